package dev.spellcourt.rulebook.drl;

import java.util.List;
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

    /** So many phases later, or earlier; at most the last, or the first. */
    public Phase plus(int steps) {
        List<Phase> all = List.of(values());
        return all.get(Math.max(0, Math.min(all.indexOf(this) + steps, all.size() - 1)));
    }
}
