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
    private static final ThreadLocal<@Nullable Charge> CURRENT = new ThreadLocal<>();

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
    private final class Charge {
        private long lookedAt = System.nanoTime();
        private long cpuBefore = -1;
        private boolean paused;

        void check() {
            long now = System.nanoTime();
            if (now - lookedAt < Fuel.GRACE_NANOS) {
                return;
            }
            lookedAt = now;
            settle();
            if (cancelled.getAsBoolean()) {
                throw new Exhausted("The caller has gone.");
            } else if (usedNanos.get() > limit.toNanos()) {
                throw new Exhausted("This needs more than the %d seconds of work that one request may take."
                        .formatted(limit.toSeconds()));
            }
        }

        void settle() {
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
        Charge charge = CURRENT.get();
        return charge == null ? new Budget(Duration.ofDays(365), () -> false) : charge.budget();
    }

    /** @throws Exhausted if the work passes the limit, or is cancelled */
    public <T> T run(Supplier<T> work) {
        Charge outer = CURRENT.get();
        if (outer != null && outer.budget() == this) {
            return work.get();
        }
        Charge charge = new Charge();
        CURRENT.set(charge);
        try {
            return work.get();
        } finally {
            CURRENT.set(outer);
            if (charge.cpuBefore >= 0) {
                charge.settle();
            }
        }
    }

    /** For compiling and linking, which sizes bound, and which a cold JVM does many times slower than a warm one. */
    public static <T> T uncounted(Supplier<T> work) {
        Charge charge = CURRENT.get();
        if (charge == null || charge.paused) {
            return work.get();
        }
        charge.settle();
        charge.paused = true;
        try {
            return work.get();
        } finally {
            charge.settle();
            charge.paused = false;
        }
    }

    /** @throws Exhausted if this thread's budget is used up or cancelled */
    public static void check() {
        Charge charge = CURRENT.get();
        if (charge != null) {
            charge.check();
        }
    }
}
