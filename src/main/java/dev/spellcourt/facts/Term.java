package dev.spellcourt.facts;

/** One addend of the check: on the side of the roll, or of the number that it is rolled against. */
public record Term(String side, int amount, String reason) implements Finding {
    public static final String ROLL = "roll";
    public static final String AGAINST = "against";

    public static Term toRoll(int amount, String reason) {
        return new Term(ROLL, amount, reason);
    }

    public static Term against(int amount, String reason) {
        return new Term(AGAINST, amount, reason);
    }
}
