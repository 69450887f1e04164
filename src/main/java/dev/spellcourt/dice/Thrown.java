package dev.spellcourt.dice;

/**
 * A finished throw, which rules can only query. Odds branch on the answers, so they tell two throws
 * apart exactly when the rules can, and the less a rule asks, the quicker they are.
 */
public interface Thrown {
    /** The value, or the nearer limit if it lies beyond. */
    int within(int least, int most);

    boolean marked(String mark);

    /** A value that fits every answer so far. It is for showing in the ruling, and no rule may see it. */
    int shown();

    default int value() {
        return within(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    default boolean reaches(long number) {
        int wanted = (int) Math.max(Integer.MIN_VALUE + 1L, Math.min(number, Integer.MAX_VALUE));
        return within(wanted - 1, wanted) == wanted;
    }
}
