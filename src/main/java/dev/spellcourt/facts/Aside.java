package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * A clause that is added to the summary, after the outcome. Those that differ only in their character are joined into one.
 *
 * @param plural the verb for several characters; null if the words come before the name
 *
 */
public record Aside(
        String text, @Nullable Sheet who, @Nullable String plural, Heard heard) implements Finding {
    /** When players hear it. */
    public enum Heard {
        ALWAYS,
        IF_THEY_KNOW_THE_FIGURES,
        NEVER
    }

    public Aside(String text) {
        this(text, null, null, Heard.ALWAYS);
    }

    /** "Bo resists", or "Bo and Kai resist". */
    public static Aside of(Sheet who, String singular, String plural) {
        return new Aside(singular, who, plural, Heard.ALWAYS);
    }

    /** "It falls on Bo", or "it falls on Bo and Kai". */
    public static Aside naming(String words, Sheet who) {
        return new Aside(words, who, null, Heard.ALWAYS);
    }

    /** It tells of the number to beat, or of what another has rolled. */
    public static Aside ofFigures(String text) {
        return new Aside(text, null, null, Heard.IF_THEY_KNOW_THE_FIGURES);
    }

    public Aside forGm() {
        return new Aside(text, who, plural, Heard.NEVER);
    }
}
