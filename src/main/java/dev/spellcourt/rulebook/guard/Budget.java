package dev.spellcourt.rulebook.guard;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The processor time that one request may use over all its rulings and threads. {@link Fuel} bounds a single ruling,
 * and checks the budget of its thread as it goes.
 */
public final class Budget {
    private static final ThreadLocal<@Nullable ThreadUsage> CURRENT = new ThreadLocal<>();

    private final Duration limit;
    private final BooleanSupplier cancelled;
    private final AtomicLong usedNanos = new AtomicLong();

    /** The request has used up its time, or its caller has gone. No one rule is at fault. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Exhausted(String message) {
            super(message, null, false, false);
        }
    }

    /** One thread's work under a budget. */
    private final class ThreadUsage {
        private long checkedAt = System.nanoTime();
        private long cpuBefore = -1;
        private boolean paused;

        void check() {
            long now = System.nanoTime();
            if (now - checkedAt < Fuel.GRACE_NANOS) {
                return;
            }
            checkedAt = now;
            recordCpuTime();
            if (cancelled.getAsBoolean()) {
                throw new Exhausted("The caller has gone.");
            } else if (usedNanos.get() > limit.toNanos()) {
                throw new Exhausted("This needs more than the %d seconds of work that one request may take."
                        .formatted(limit.toSeconds()));
            }
        }

        void recordCpuTime() {
            long cpu = Fuel.cpuTime();
            usedNanos.addAndGet(cpuBefore < 0 || paused ? 0 : cpu - cpuBefore);
            cpuBefore = cpu;
        }

        Budget budget() {
            return Budget.this;
        }
    }

    public Budget(Duration limit, BooleanSupplier cancelled) {
        this.limit = limit;
        this.cancelled = cancelled;
    }

    /** The budget of this thread, to run work on other threads under. Without one, it has no limit. */
    public static Budget current() {
        ThreadUsage usage = CURRENT.get();
        return usage == null ? new Budget(Duration.ofDays(365), () -> false) : usage.budget();
    }

    /** @throws Exhausted if the work passes the limit, or is cancelled */
    public <T> T run(Supplier<T> work) {
        ThreadUsage outer = CURRENT.get();
        if (outer != null && outer.budget() == this) {
            return work.get();
        }
        ThreadUsage usage = new ThreadUsage();
        CURRENT.set(usage);
        try {
            return work.get();
        } finally {
            CURRENT.set(outer);
            if (usage.cpuBefore >= 0) {
                usage.recordCpuTime();
            }
        }
    }

    /** Does not count the work's time. For compiling and linking, which size limits bound, and which a cold JVM does many times slower. */
    public static <T> T uncounted(Supplier<T> work) {
        ThreadUsage usage = CURRENT.get();
        if (usage == null || usage.paused) {
            return work.get();
        }
        usage.recordCpuTime();
        usage.paused = true;
        try {
            return work.get();
        } finally {
            usage.recordCpuTime();
            usage.paused = false;
        }
    }

    /** @throws Exhausted if this thread's budget is used up or cancelled */
    public static void check() {
        ThreadUsage usage = CURRENT.get();
        if (usage != null) {
            usage.check();
        }
    }

    /** From 0 to 1, as of the last check. */
    public double usedShare() {
        return (double) usedNanos.get() / Math.max(1, limit.toNanos());
    }
}
