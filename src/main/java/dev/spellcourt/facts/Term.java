package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/** One addend of a check, on the side of the roll or of the number that it is rolled against; or of the rolls on a chart. */
public record Term(
        String side,
        int amount,
        String reason,
        String name,
        @Nullable Sheet who) implements RollModifier {
    public static final String ROLL = "roll";
    public static final String AGAINST = "against";
    /** The side of the number, in a check whose total must stay at or under it. */
    public static final String UNDER = "under";

    public static final String CHART = "chart";

    public static Term toRoll(int amount, String reason) {
        return new Term(ROLL, amount, reason, RollDie.CHECK, null);
    }

    public static Term against(int amount, String reason) {
        return new Term(AGAINST, amount, reason, RollDie.CHECK, null);
    }

    public static Term under(int amount, String reason) {
        return new Term(UNDER, amount, reason, RollDie.CHECK, null);
    }

    public static Term onChart(String chart, int amount, String reason) {
        return new Term(CHART, amount, reason, chart, null);
    }

    /** For another roll than {@code check}, which thereby becomes a {@link CheckOf}. */
    public Term of(String roll) {
        return new Term(side, amount, reason, roll, who);
    }

    public Term by(Sheet character) {
        return new Term(side, amount, reason, name, character);
    }
}
