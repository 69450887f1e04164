package dev.spellcourt.rulebook.drl;

import java.util.Locale;

/** The order in which rules fire. Once a phase is over, its rules fire no more. */
public enum Phase {
    PREPARE,
    PERMIT,
    MODIFY,
    ROLL,
    REACT,
    DRAW,
    RESOLVE,
    CONCLUDE,
    APPLY,
    REPORT;

    private final String word = name().toLowerCase(Locale.ROOT);

    /** As DRL spells it; also the name of its agenda group. */
    public String word() {
        return word;
    }
}
