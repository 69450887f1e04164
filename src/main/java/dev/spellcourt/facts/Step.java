package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * Moves a {@link Landing} to the next row, {@code "lower"} or {@code "higher"}.
 *
 * @param landing null for the one that led to the rule's firing
 */
public record Step(
        String chart,
        String direction,
        String reason,
        @Nullable Landing landing) implements Ask {
    public Step {
        if (!direction.equals("lower") && !direction.equals("higher")) {
            throw new IllegalArgumentException("a step goes \"lower\" or \"higher\", not \"" + direction + "\"");
        }
    }

    public Step(String chart, String direction, String reason) {
        this(chart, direction, reason, null);
    }

    public Step(Landing landing, String direction, String reason) {
        this(landing.chart(), direction, reason, landing);
    }
}
