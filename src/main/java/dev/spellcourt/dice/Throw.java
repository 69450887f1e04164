package dev.spellcourt.dice;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/** What some faces have added up to. The faces themselves are left out, so that rules never see them. */
public record Throw(int value, Set<String> marks) implements Thrown {
    public static final Throw NOTHING = new Throw(0, Set.of());

    public Throw after(Die.Step step) {
        if (marks.containsAll(step.marks())) {
            return new Throw(value + step.add(), marks);
        }
        Set<String> all = new TreeSet<>(marks);
        all.addAll(step.marks());
        return new Throw(value + step.add(), Collections.unmodifiableSet(all));
    }

    @Override
    public int within(int least, int most) {
        return Math.max(least, Math.min(value, most));
    }

    @Override
    public boolean marked(String mark) {
        return marks.contains(mark);
    }

    @Override
    public int shown() {
        return value;
    }
}
