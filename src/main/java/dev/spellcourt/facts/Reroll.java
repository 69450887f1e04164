package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * In {@code @phase(react)}: the roll is thrown again, and the new throw stands.
 *
 * @param who null for every roll of that name
 */
public record Reroll(String name, @Nullable Sheet who) {
    public Reroll(String name) {
        this(name, null);
    }

    public Reroll by(Sheet character) {
        return new Reroll(name, character);
    }
}
