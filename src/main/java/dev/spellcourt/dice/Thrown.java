package dev.spellcourt.dice;

import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * A finished throw, known only by the questions that are put to it. Odds branch on the answers, so they tell two throws apart
 * exactly when the rules can.
 */
public interface Thrown {
    /** Gives what the function makes of the statistic. */
    int ask(Statistic statistic, IntUnaryOperator answer);

    /** A throw that fits every answer so far. It is for showing in the ruling, and no rule may act on it. */
    Throw shown();

    default int get(Statistic statistic) {
        return ask(statistic, value -> value);
    }

    default boolean totalIs(IntPredicate test) {
        return ask(Statistic.TOTAL, total -> test.test(total) ? 1 : 0) == 1;
    }
}
