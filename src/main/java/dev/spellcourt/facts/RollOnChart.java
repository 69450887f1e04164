package dev.spellcourt.facts;

/** Asks for a die plus a number to be read on a chart. A {@link Landing} follows, and then the {@link Row}. */
public record RollOnChart(String chart, String die, int plus, String reason) implements Ask {
    public RollOnChart(String chart, String die) {
        this(chart, die, 0, "");
    }
}
