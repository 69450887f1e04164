package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * That roll, or that chart's die, is thrown twice, and the higher stands.
 *
 * @param who null for every roll of that name
 */
public record Advantage(String name, @Nullable Sheet who) implements RollModifier {
    public Advantage(String name) {
        this(name, null);
    }

    public Advantage by(Sheet character) {
        return new Advantage(name, character);
    }
}
