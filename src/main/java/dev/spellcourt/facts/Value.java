package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * A named figure of the ruling, or of one of the others. A null value is left out.
 *
 * @param listed whether it joins a list of that name instead of standing alone
 */
public record Value(
        @Nullable Sheet who, String name, @Nullable Object value, boolean listed) implements Finding {
    public Value(String name, @Nullable Object value) {
        this(null, name, value, false);
    }

    public static Value of(Sheet who, String name, @Nullable Object value) {
        return new Value(who, name, value, false);
    }

    public static Value among(String name, @Nullable Object value) {
        return new Value(null, name, value, true);
    }
}
