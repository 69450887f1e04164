package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * How the action went, and the words that open the summary. A resolved ruling has exactly one.
 *
 * @param check if given, the summary goes on with its figures: "13 against 12"
 * @param open whether players hear the words even if the action read a secret
 * @param early whether the ruling ends with this phase
 */
public record Outcome(String name, String phrase, @Nullable CheckTotal check, boolean open, boolean early)
        implements Finding {
    public Outcome(String name, String phrase) {
        this(name, phrase, null);
    }

    public Outcome(String name, String phrase, @Nullable CheckTotal check) {
        this(name, phrase, check, false, false);
    }

    public Outcome toldOpenly() {
        return new Outcome(name, phrase, check, true, early);
    }

    public Outcome endingNow() {
        return new Outcome(name, phrase, check, open, true);
    }
}
