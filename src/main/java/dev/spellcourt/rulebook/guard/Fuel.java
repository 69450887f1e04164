package dev.spellcourt.rulebook.guard;

import com.sun.management.ThreadMXBean;
import dev.spellcourt.facts.Printed;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Collection;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Bounds the time and memory that rules use on this thread. Rule code and joins call it at every step that can repeat. */
public final class Fuel {
    /** What an ordinary ruling may take: thousands of times what one needs. */
    private static final Duration MAX_TIME = Duration.ofMillis(1_200);

    private static final long MAX_BYTES = 128L << 20;
    /** Past this a ruling needs a permit, so that a few runaway ones cannot fill the heap together. */
    private static final long UNPERMITTED_BYTES = 8L << 20;

    private static final Semaphore LARGE_RULINGS =
            new Semaphore((int) Math.max(1, Runtime.getRuntime().maxMemory() / MAX_BYTES / 3), true);
    private static final int MAX_ARRAY = 1_000;
    private static final int STEPS_PER_CHECK = 256;
    /** Until then the clock alone is read, which is cheap. */
    static final long GRACE_NANOS = 2_000_000;

    private static final ThreadLocal<Fuel> CURRENT = ThreadLocal.withInitial(Fuel::new);

    private int steps;
    private long started;

    private long cpuBefore;
    private long bytesBefore;
    private boolean permitted;

    private Fuel() {}

    /** Rules have done more than any ruling needs. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final @Nullable String rule;

        Spent(@Nullable String reason, @Nullable String rule) {
            super(reason, null, false, false);
            this.rule = rule;
        }

        /** The rule whose conditions were being matched, or null if a consequence passed the limit. */
        public @Nullable String rule() {
            return rule;
        }
    }

    private static final class Meter {
        static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    }

    static long cpuTime() {
        return Meter.THREADS.getCurrentThreadCpuTime();
    }

    public static void refill() {
        Budget.check();
        Fuel fuel = CURRENT.get();
        fuel.steps = 0;
        fuel.started = System.nanoTime();

        fuel.cpuBefore = -1;
    }

    /** Call when the ruling has ended, however it did. */
    public static void release() {
        Fuel fuel = CURRENT.get();
        if (fuel.permitted) {
            fuel.permitted = false;
            LARGE_RULINGS.release();
        }
    }

    public static void burn() {
        CURRENT.get().addSteps(1);
    }

    public static void burnMuch() {
        CURRENT.get().addSteps(STEPS_PER_CHECK / 8);
    }

    private void addSteps(int more) {
        steps += more;
        if (steps >= STEPS_PER_CHECK) {
            steps = 0;
            if (System.nanoTime() - started > GRACE_NANOS) {
                checkLimits();
            }
        }
    }

    /** Counts the thread's own time, so that a busy server does not fail an ordinary ruling. */
    private void checkLimits() {
        Budget.check();
        long cpu = cpuTime();
        long bytes = Meter.THREADS.getCurrentThreadAllocatedBytes();
        if (cpuBefore < 0) {
            cpuBefore = cpu;
            bytesBefore = bytes;
        } else if (cpu - cpuBefore > MAX_TIME.toNanos()) {
            throw new Spent("it was still working after " + MAX_TIME.toMillis() + " ms", null);
        } else if (bytes - bytesBefore > MAX_BYTES) {
            throw new Spent("it was still working after using " + (MAX_BYTES >> 20) + " MB", null);
        } else if (bytes - bytesBefore > UNPERMITTED_BYTES && !permitted) {
            awaitPermit();
        }
    }

    private void awaitPermit() {
        try {
            while (!LARGE_RULINGS.tryAcquire(10, TimeUnit.MILLISECONDS)) {
                Budget.check();
            }
            permitted = true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Spent("the server is stopping", null);
        }
    }

    public static String text(String text) {
        burn();
        return Printed.limited(text);
    }

    public static String print(@Nullable Object value) {
        MissingValue.check(value, "to put in a text");
        return text(Printed.of(value));
    }

    public static int arraySize(int size) {
        if (size > MAX_ARRAY) {
            throw new Spent("it made an array of more than " + MAX_ARRAY + " items", null);
        }
        return size;
    }

    /** Comparing lists of lists can take for ever, in code that is not metered. */
    public static @Nullable Object listItem(@Nullable Object item) {
        if (item instanceof Collection<?>) {
            throw new Spent("it put a list into a list", null);
        }
        return item;
    }
}
