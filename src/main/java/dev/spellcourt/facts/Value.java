package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * A named figure of the ruling, or of one of the others. A null value is left out.
 *
 * @param listed whether it joins a list of that name instead of standing alone
 * @param label what readers see in place of the name; empty to show them nothing
 */
public record Value(
        @Nullable Sheet who,
        String name,
        @Nullable Object value,
        boolean listed,
        @Nullable String label) implements Finding {
    public Value(String name, @Nullable Object value) {
        this(null, name, value, false, null);
    }

    public static Value of(Sheet who, String name, @Nullable Object value) {
        return new Value(who, name, value, false, null);
    }

    public static Value among(String name, @Nullable Object value) {
        return new Value(null, name, value, true, null);
    }

    public Value about(Sheet character) {
        return new Value(character, name, value, listed, label);
    }

    public Value labelled(String words) {
        return new Value(who, name, value, listed, words);
    }
}
