package dev.spellcourt.rulebook.compile;

/** Bounds the work that rule code does on this thread. {@link Metering} makes every loop and call burn some. */
public final class Fuel {
    /** A cast burns a few dozen. */
    public static final int TANK = 20_000_000;

    private static final ThreadLocal<int[]> LEFT = ThreadLocal.withInitial(() -> new int[] {TANK});

    private Fuel() {}

    /** Rule code has done more than any ruling needs. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        Spent() {
            super("it was still working after " + TANK + " steps", null, false, false);
        }
    }

    public static void refill() {
        LEFT.get()[0] = TANK;
    }

    public static void burn() {
        int[] left = LEFT.get();
        if (left[0] == 0) {
            throw new Spent();
        }
        left[0]--;
    }
}
