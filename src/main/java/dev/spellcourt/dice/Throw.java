package dev.spellcourt.dice;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/** A throw so far. The faces are left out on purpose: odds branch on results, so rules never see more than this. */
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
