package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/** Asks for the row at a known number, with no die. */
public record ReadChart(String chart, int number, @Nullable Sheet who) implements Ask {
    public ReadChart(String chart, int number) {
        this(chart, number, null);
    }

    public ReadChart by(Sheet character) {
        return new ReadChart(chart, number, character);
    }
}
