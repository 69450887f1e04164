package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * That roll, or that chart's die, is thrown twice, and the lower stands.
 *
 * @param who null for every roll of that name
 */
public record Disadvantage(String name, @Nullable Sheet who) implements RollModifier {
    public Disadvantage(String name) {
        this(name, null);
    }

    public Disadvantage by(Sheet character) {
        return new Disadvantage(name, character);
    }
}
