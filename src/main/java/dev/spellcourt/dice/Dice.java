package dev.spellcourt.dice;

import java.util.List;
import java.util.Map;

/** Where a ruling's throws come from: the faces of a request, chance, or every result in turn. */
public interface Dice {
    /** Throws the dice, or says what is missing. */
    Attempt roll(Wanted wanted);

    /** The faces used so far, by roll. */
    Map<String, List<Integer>> faces();

    /** Call when no roll can be thrown again. It throws if one was given more faces than it used. */
    default void requireNoFacesLeftOver() {}

    /**
     * @param name what its faces go under
     * @param nth 0, or more if the roll is thrown again; its faces then follow the earlier ones
     * @param seat whose dice they are
     */
    record Wanted(String name, int nth, Notation dice, int seat) {}

    /** A finished throw, or the need for more faces. */
    sealed interface Attempt {}

    record Landed(Thrown result) implements Attempt {}

    record FacesNeeded(Die.State die, int count) implements Attempt {}

    /** The dice will give no more throws, through no fault of the rules. */
    class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        protected Exhausted(String message) {
            super(message, null, false, false);
        }
    }
}
