package dev.spellcourt.dice;

import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** Where a ruling's throws come from: the faces of a request, chance, or every result in turn. */
public interface Dice {
    /**
     * Throws the die for the named roll, or says what is missing.
     *
     * @param seen as much of a value as rules will be shown; odds need not tell apart values that look the same
     */
    Attempt roll(String name, Die die, IntUnaryOperator seen);

    /** The faces used so far, by roll. */
    Map<String, List<Integer>> faces();

    /** A finished throw, or the need for another face. */
    sealed interface Attempt {}

    /** Marks are asked for one by one, so that odds branch only on those that rules look at. */
    record Thrown(int value, Predicate<String> marks) implements Attempt {}

    record FaceNeeded(int sides) implements Attempt {}

    /** The dice will give no more throws, through no fault of the rules. */
    class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        protected Exhausted(String message) {
            super(message, null, false, false);
        }
    }
}
