package dev.spellcourt.dice;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/** What some faces have added up to. The faces themselves are left out, so that rules never see them. */
public record Throw(int value, Set<String> marks) implements Thrown {
    /** Before the die's first face. */
    public static Throw startOf(Die die) {
        return new Throw(die.plus(), Set.of());
    }

    public Throw after(int face, Die.Faces range) {
        return new Throw(value + range.addedBy(face), union(marks, range.marks()));
    }

    static Set<String> union(Set<String> marks, Set<String> more) {
        if (marks.containsAll(more)) {
            return marks;
        }
        Set<String> all = new TreeSet<>(marks);
        all.addAll(more);
        return Collections.unmodifiableSet(all);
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
