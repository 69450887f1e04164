package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * Asks for the sheets and effects of bystanders, which rules do not see until then.
 *
 * @param identity null for all who are in the place of the action
 */
public record Involve(@Nullable String identity) implements Ask {
    public static Involve everyoneHere() {
        return new Involve(null);
    }

    public static Involve character(String identity) {
        return new Involve(identity);
    }
}
