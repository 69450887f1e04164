package dev.spellcourt.facts;

/** The roll named {@code check} and every {@link Term}, added up. */
public record Check(int total, int against) {
    /** For a summary: "13 against 12". */
    @Override
    public String toString() {
        return total + " against " + against;
    }
}
