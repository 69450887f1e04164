package dev.spellcourt.facts;

/** Moves a {@link Landing} to the next row, {@code "lower"} or {@code "higher"}. */
public record Step(String chart, String direction, String reason) implements Ask {
    public Step {
        if (!direction.equals("lower") && !direction.equals("higher")) {
            throw new IllegalArgumentException("a step goes \"lower\" or \"higher\", not \"" + direction + "\"");
        }
    }
}
