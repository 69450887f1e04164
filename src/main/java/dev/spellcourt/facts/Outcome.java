package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * How the action went, and the words that open the summary. A resolved ruling has exactly one.
 *
 * @param check if given, the summary goes on with its figures: "13 against 12"
 */
public record Outcome(String name, String phrase, @Nullable CheckTotal check) implements Finding {
    public Outcome(String name, String phrase) {
        this(name, phrase, null);
    }
}
