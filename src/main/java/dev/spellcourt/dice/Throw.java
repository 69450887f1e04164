package dev.spellcourt.dice;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.dice.DiceExpression.Arithmetic;
import dev.spellcourt.dice.DiceExpression.Constant;
import dev.spellcourt.dice.DiceExpression.Group;
import dev.spellcourt.dice.DiceExpression.Pool;
import dev.spellcourt.dice.DiceExpression.Twice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * Dice as they fell.
 *
 * @param totals of each time that they were thrown: two with advantage, or else one
 */
public record Throw(int total, List<OneDie> dice, List<Integer> totals) implements Thrown {
    public record OneDie(Die die, Die.Progress result) {}

    /** Gives one face after another. */
    public interface FaceSource {
        /** @param wanted how many faces of this kind are thrown together, this one included */
        int next(Die.State state, int wanted);
    }

    public static Throw of(DiceExpression expression, FaceSource faces) {
        if (expression instanceof Twice twice) {
            Throw first = of(twice.once(), faces);
            Throw second = of(twice.once(), faces);
            Throw stands =
                    (twice.higherStands() ? second.total > first.total : second.total < first.total) ? second : first;
            return new Throw(stands.total, stands.dice, List.of(first.total, second.total));
        }
        List<OneDie> dice = new ArrayList<>();
        int total = totalOf(expression, faces, dice);
        return new Throw(total, dice, List.of(total));
    }

    private static int totalOf(DiceExpression expression, FaceSource faces, List<OneDie> dice) {
        if (expression instanceof Pool pool) {
            return sum(pool.keep().from(throwPool(pool, faces, dice)), pool::worth);
        } else if (expression instanceof Arithmetic arithmetic) {
            return arithmetic.apply(totalOf(arithmetic.left(), faces, dice), totalOf(arithmetic.right(), faces, dice));
        } else if (expression instanceof Group group) {
            return sum(
                    group.keep()
                            .from(group.parts().stream()
                                    .mapToInt(part -> totalOf(part, faces, dice))
                                    .toArray()),
                    value -> value);
        }
        return ((Constant) expression).value();
    }

    static int sum(int[] values, IntUnaryOperator worth) {
        long sum = 0;
        for (int value : values) {
            sum += worth.applyAsInt(value);
        }
        return Die.limited(sum);
    }

    /** Faces come in the order in which people throw: the whole pool, and then each die that goes on. */
    private static int[] throwPool(Pool pool, FaceSource faces, List<OneDie> dice) {
        Die die = pool.die();
        boolean together = die.form() != Die.Form.ONE_BY_ONE;
        Deque<Die.Progress> unfinished = new ArrayDeque<>(Collections.nCopies(pool.count(), Die.Progress.NONE));
        int[] values = new int[pool.count()];
        while (!unfinished.isEmpty()) {
            int left = unfinished.size();
            Die.Progress before = unfinished.pop();
            Die.State state = die.state(requireNonNull(before.state()));
            int face = faces.next(state, together ? left : 1);
            Die.Progress after = before.after(face, state.rangeOf(face));
            if (after.state() == null) {
                values[left - 1] = after.value();
                dice.add(new OneDie(die, after));
            } else if (together) {
                unfinished.addLast(after);
            } else {
                unfinished.addFirst(after);
            }
        }
        return values;
    }

    @Override
    public int ask(Statistic statistic, IntUnaryOperator answer) {
        if (statistic.kind() == Statistic.Kind.TOTAL) {
            return answer.applyAsInt(total);
        }
        int combined = statistic.ofNone();
        for (OneDie one : dice) {
            int alike = statistic.kind() == Statistic.Kind.LARGEST_SET
                    ? (int) dice.stream()
                            .filter(other ->
                                    other.result().value() == one.result().value())
                            .count()
                    : 1;
            combined = statistic.combine(combined, statistic.ofAlike(one.die(), one.result(), alike));
        }
        return answer.applyAsInt(statistic.reported(combined));
    }

    @Override
    public Throw shown() {
        return this;
    }
}
