package dev.spellcourt.dice;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/**
 * All that rules may know of a finished throw. The faces are left out on purpose: odds branch on results, so rules must
 * not be able to tell two throws with one result apart.
 */
public record Throw(int value, Set<String> marks) {
    public static final Throw NOTHING = new Throw(0, Set.of());

    public Throw after(Die.Step step) {
        if (marks.containsAll(step.marks())) {
            return new Throw(value + step.add(), marks);
        }
        Set<String> all = new TreeSet<>(marks);
        all.addAll(step.marks());
        return new Throw(value + step.add(), Collections.unmodifiableSet(all));
    }
}
