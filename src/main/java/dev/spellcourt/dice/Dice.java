package dev.spellcourt.dice;

import java.util.List;
import java.util.Map;

/** Where a ruling's throws come from: the faces of a request, a random generator, or every result in turn. */
public interface Dice {
    /** Throws the die for the named roll, or says what is missing. */
    Attempt roll(String name, Die die);

    /** The faces used so far, by roll. */
    Map<String, List<Integer>> faces();

    /** A finished throw, or the need for another face. */
    sealed interface Attempt {}

    record Landed(Thrown result) implements Attempt {}

    record FaceNeeded(int sides) implements Attempt {}

    /** The dice will give no more throws, through no fault of the rules. */
    class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        protected Exhausted(String message) {
            super(message, null, false, false);
        }
    }
}
