package dev.spellcourt.dice;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dice notation, parsed. */
public sealed interface DiceExpression {
    /** The pools in it, from left to right. */
    Stream<Pool> pools();

    record Constant(int value) implements DiceExpression {
        @Override
        public Stream<Pool> pools() {
            return Stream.empty();
        }
    }

    /** Division rounds down. */
    record Arithmetic(DiceExpression left, char operator, DiceExpression right) implements DiceExpression {
        int apply(long one, long other) {
            return Die.limited(
                    switch (operator) {
                        case '+' -> one + other;
                        case '-' -> one - other;
                        case '*' -> one * other;
                        default -> Math.floorDiv(one, other);
                    });
        }

        @Override
        public Stream<Pool> pools() {
            return Stream.concat(left.pools(), right.pools());
        }
    }

    /** @param hits if given, the pool is worth the number of kept dice that lie in it, and not their sum */
    record Pool(int count, Die die, Keep keep, @Nullable Hits hits) implements DiceExpression {
        int worth(int value) {
            return hits == null ? value : die.count(value, hits.from(), hits.to());
        }

        @Override
        public Stream<Pool> pools() {
            return Stream.of(this);
        }
    }

    /** The sum of the kept parts. */
    record Group(List<DiceExpression> parts, Keep keep) implements DiceExpression {
        @Override
        public Stream<Pool> pools() {
            return parts.stream().flatMap(DiceExpression::pools);
        }
    }

    /** Thrown twice. One throw stands, with all its dice; on a tie, the first. */
    record Twice(DiceExpression once, boolean higherStands) implements DiceExpression {
        @Override
        public Stream<Pool> pools() {
            return once.pools();
        }
    }

    record Keep(int count, boolean highest) {
        /** The values that are kept, in rising order. */
        int[] from(int[] values) {
            int[] sorted = values.clone();
            Arrays.sort(sorted);
            int kept = Math.min(count, sorted.length);
            return highest
                    ? Arrays.copyOfRange(sorted, sorted.length - kept, sorted.length)
                    : Arrays.copyOf(sorted, kept);
        }
    }

    record Hits(int from, int to) {
        boolean has(int face) {
            return from <= face && face <= to;
        }
    }
}
