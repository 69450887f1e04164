package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * What was chosen for a {@link Question}.
 *
 * @param row the row that the rule which asked had matched, if any
 */
public record Answer(
        String name,
        String value,
        @Nullable Sheet who,
        @Nullable Row row) {
    public Answer(String name, String value) {
        this(name, value, null, null);
    }

    /** For a question that asked for a number. */
    public int getNumber() {
        return Integer.parseInt(value);
    }
}
