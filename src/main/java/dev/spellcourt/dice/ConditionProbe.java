package dev.spellcourt.dice;

import org.jspecify.annotations.Nullable;

/**
 * Lets the odds branch on whether a rule's condition holds, and not on each value that it reads. The guard wraps each condition
 * that reads dice in a loop, which runs once outside the odds, and within them once for each case that is still possible.
 */
public final class ConditionProbe {
    /** From {@link #verdict}: test the condition once more. */
    public static final int AGAIN = -1;

    private static final ThreadLocal<@Nullable Listener> LISTENER = new ThreadLocal<>();

    /** The dice of the odds. */
    public interface Listener {
        void begin();

        /** Gives 1 if the condition holds, 0 if not, or {@link #AGAIN}. */
        int verdict(boolean held);
    }

    private ConditionProbe() {}

    public static void during(Listener listener, Runnable rulings) {
        LISTENER.set(listener);
        try {
            rulings.run();
        } finally {
            LISTENER.remove();
        }
    }

    public static void begin() {
        Listener listener = LISTENER.get();
        if (listener != null) {
            listener.begin();
        }
    }

    public static int verdict(boolean held) {
        Listener listener = LISTENER.get();
        return listener != null ? listener.verdict(held) : held ? 1 : 0;
    }
}
