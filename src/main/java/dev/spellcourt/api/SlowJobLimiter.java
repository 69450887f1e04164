package dev.spellcourt.api;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.access.SystemAccess;
import dev.spellcourt.table.access.TableAccess;
import dev.spellcourt.table.access.TableView;
import jakarta.inject.Singleton;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Limits odds, batches and compiling, so that a flood of them leaves room for plain rulings. Each client may hold only
 * a share of the slots, and each job runs under a {@link Budget} that ends when its caller has gone.
 */
@Singleton
public final class SlowJobLimiter {
    static final Duration BUDGET = Duration.ofSeconds(5);

    /** A sweep is up to 400 odds, spread over the cores. */
    static final Duration SWEEP_BUDGET = Duration.ofSeconds(30);

    private static final int RUNNING = Math.max(6, Runtime.getRuntime().availableProcessors());
    private static final int WAITING = 64;
    private static final int WAITING_PER_CLIENT = 16;
    private static final Duration MAX_WAIT = Duration.ofSeconds(10);

    private final Slots all = new Slots(RUNNING, WAITING);
    private final LoadingCache<String, Slots> byClient = Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakValues()
            .build(client -> new Slots(RUNNING / 3, WAITING_PER_CLIENT));

    private record Slots(Semaphore admitted, Semaphore running) {
        Slots(int running, int waiting) {
            this(new Semaphore(running + waiting), new Semaphore(running, true));
        }
    }

    /** Whose share a job takes, and how to tell that its caller has gone. */
    public record Client(String name, BooleanSupplier gone) {
        /** A table's players share slots, and its GM has others, so that neither can crowd the other out. */
        public static Client at(String table, TableAccess access, BooleanSupplier gone) {
            return new Client(table + (access.view(TableView::viewer).isGm() ? "/gm" : "/players"), gone);
        }

        public static Client of(SystemAccess access, BooleanSupplier gone) {
            return new Client(access.isOwner() ? "owner" : "anyone", gone);
        }
    }

    public <T> T run(Client client, Supplier<T> job) {
        return run(client, BUDGET, job);
    }

    <T> T run(Client client, Duration budget, Supplier<T> job) {
        Slots own = byClient.get(client.name());
        long now = System.nanoTime();
        long deadline = now + MAX_WAIT.toNanos();
        Supplier<T> running = () -> holding(
                own.running(),
                deadline,
                () -> holding(all.running(), deadline, () -> {
                    if (client.gone().getAsBoolean()) {
                        throw busy();
                    }
                    return new Budget(budget, client.gone()).run(job);
                }));
        try {
            return holding(own.admitted(), now, () -> holding(all.admitted(), now, running));
        } finally {
            Reference.reachabilityFence(own);
        }
    }

    private static <T> T holding(Semaphore permits, long deadline, Supplier<T> job) {
        try {
            if (permits.tryAcquire(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
                try {
                    return job.get();
                } finally {
                    permits.release();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw busy();
    }

    private static Denied busy() {
        return Denied.Reason.BUSY.because("The server is busy with odds, batches or compiling. Try again shortly.");
    }
}
