package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * Asks for a die plus a number to be read on a chart. A {@link Landing} follows, and then the {@link Row}.
 *
 * @param die empty for the chart's own
 * @param who null for the actor
 */
public record RollOnChart(
        String chart,
        String die,
        int plus,
        String reason,
        @Nullable Sheet who) implements Ask {
    public RollOnChart(String chart) {
        this(chart, "");
    }

    public RollOnChart(String chart, String die) {
        this(chart, die, 0, "");
    }

    public RollOnChart(String chart, int plus, String reason) {
        this(chart, "", plus, reason);
    }

    public RollOnChart(String chart, String die, int plus, String reason) {
        this(chart, die, plus, reason, null);
    }

    public RollOnChart by(Sheet character) {
        return new RollOnChart(chart, die, plus, reason, character);
    }
}
