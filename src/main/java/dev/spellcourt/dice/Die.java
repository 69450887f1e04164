package dev.spellcourt.dice;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One die, which may be thrown several times for one result: a state machine over its faces. */
public final class Die {
    public static final String START = "start";
    public static final int MAX_SIDES = 10_000;
    /** Results stop growing here, so that two of them can be added. */
    static final int MAX_VALUE = 1_000_000_000;

    private final Map<String, State> states;
    private final Form form;
    private final int hash;

    /** How a pool of such dice is thrown and counted. */
    public enum Form {
        /** A game's own die, or a d66: each is thrown to its end before the next. */
        ONE_BY_ONE,
        /** All are thrown at once, and then those that go on. */
        TOGETHER,
        /** The same, and each face of a die counts on its own. */
        EXPLODING
    }

    /**
     * What a range of faces does.
     *
     * @param add null if the face itself is added
     * @param times multiplies all that later faces add
     * @param next null if the throw ends
     */
    public record Faces(
            int from,
            int to,
            @Nullable Integer add,
            int times,
            Set<String> marks,
            @Nullable String next) {
        static Faces plain(int from, int to, @Nullable Integer add, @Nullable String next) {
            return new Faces(from, to, add, 1, Set.of(), next);
        }
    }

    /** The ranges cover each face once, in rising order. */
    public record State(List<Faces> ranges) {
        public int lowest() {
            return ranges.get(0).from();
        }

        public int highest() {
            return ranges.get(ranges.size() - 1).to();
        }

        public int sides() {
            return highest() - lowest() + 1;
        }

        public Faces rangeOf(int face) {
            int index = 0;
            while (ranges.get(index).to() < face) {
                index++;
            }
            return ranges.get(index);
        }
    }

    /** @param state null once the throw has ended */
    public record Progress(@Nullable String state, int value, int factor, Set<String> marks) {
        static final Progress NONE = new Progress(START, 0, 1, Set.of());

        Progress after(int face, Faces range) {
            return new Progress(
                    range.next(),
                    limited(value + (long) factor * requireNonNullElse(range.add(), face)),
                    range.next() == null ? 1 : limited((long) factor * range.times()),
                    union(marks, range.marks()));
        }
    }

    public Die(Map<String, State> states, Form form) {
        this.states = Map.copyOf(states);
        this.form = form;
        this.hash = this.states.hashCode();
    }

    /** @param rerolled the faces that are thrown again, once */
    static Die numbered(int lowest, int highest, boolean explodes, IntPredicate rerolled) {
        String again = "again";
        IntFunction<Faces> standing = face -> Faces.plain(face, face, null, explodes && face == highest ? again : null);
        return new Die(
                Map.of(
                        START,
                                stateOf(
                                        lowest,
                                        highest,
                                        face -> rerolled.test(face)
                                                ? Faces.plain(face, face, 0, again)
                                                : standing.apply(face)),
                        again, stateOf(lowest, highest, standing)),
                explodes ? Form.EXPLODING : Form.TOGETHER);
    }

    /** Several d6, read as the digits of one number. */
    static Die digits(int count) {
        Map<String, State> states = new HashMap<>();
        for (int digit = 0; digit < count; digit++) {
            int worth = (int) Math.pow(10, count - 1 - digit);
            String next = digit + 1 == count ? null : "digit " + (digit + 1);
            states.put(
                    digit == 0 ? START : "digit " + digit,
                    stateOf(1, 6, face -> Faces.plain(face, face, face * worth, next)));
        }
        return new Die(states, Form.ONE_BY_ONE);
    }

    private static State stateOf(int lowest, int highest, IntFunction<Faces> each) {
        List<Faces> ranges = new ArrayList<>();
        for (int face = lowest; face <= highest; face++) {
            Faces one = each.apply(face);
            Faces last = ranges.isEmpty() ? null : ranges.get(ranges.size() - 1);
            boolean alike =
                    last != null && Objects.equals(last.add(), one.add()) && Objects.equals(last.next(), one.next());
            ranges.add(alike ? Faces.plain(ranges.remove(ranges.size() - 1).from(), face, one.add(), one.next()) : one);
        }
        return new State(List.copyOf(ranges));
    }

    public Map<String, State> states() {
        return states;
    }

    public State state(String name) {
        return requireNonNull(states.get(name), name);
    }

    Form form() {
        return form;
    }

    /** How many faces of one such die with this result lie in the range: one at most, unless it explodes. */
    int count(int value, int from, int to) {
        int top = state(START).highest();
        int tops = form == Form.EXPLODING ? value / top : 0;
        int last = value - tops * top;
        return (from <= top && top <= to ? tops : 0) + (from <= last && last <= to ? 1 : 0);
    }

    static int limited(long value) {
        return (int) Math.max(-MAX_VALUE, Math.min(value, MAX_VALUE));
    }

    private static Set<String> union(Set<String> marks, Set<String> more) {
        if (marks.containsAll(more)) {
            return marks;
        }
        Set<String> all = new TreeSet<>(marks);
        all.addAll(more);
        return Collections.unmodifiableSet(all);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Die die && hash == die.hash && form == die.form && states.equals(die.states));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
