package dev.spellcourt.facts;

/** What was chosen for a {@link Question}. */
public record Answer(String name, String value) {
    /** For a question that asked for a number. */
    public int getNumber() {
        return Integer.parseInt(value);
    }
}
