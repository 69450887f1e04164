package dev.spellcourt.facts;

import java.util.function.IntSupplier;

/** Where a roll has come to on its chart. The row takes effect unless a rule answers with a {@link Step}. */
public final class Landing {
    private final String chart;
    private final String key;
    private final IntSupplier number;

    /** The number is worked out only if a rule asks, so that the odds can branch by row. */
    public Landing(String chart, String key, IntSupplier number) {
        this.chart = chart;
        this.key = key;
        this.number = number;
    }

    public String chart() {
        return chart;
    }

    /** Empty where the chart has a gap. */
    public String key() {
        return key;
    }

    /** Held within the chart; in an open row, the number that it starts or ends with. */
    public int number() {
        return number.getAsInt();
    }
}
