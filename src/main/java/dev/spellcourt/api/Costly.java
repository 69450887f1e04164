package dev.spellcourt.api;

import dev.spellcourt.table.Denied;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets only a few slow jobs run at once, and a few more wait, so that a flood of them leaves room for plain rulings. */
@Singleton
public final class Costly {
    private static final int RUNNING = Math.max(2, Runtime.getRuntime().availableProcessors() / 2);
    private static final int WAITING = 16;
    private static final Duration MAX_WAIT = Duration.ofSeconds(15);

    private final Semaphore admitted = new Semaphore(RUNNING + WAITING);
    private final Semaphore running = new Semaphore(RUNNING, true);

    <T> T run(Supplier<T> job) {
        return holding(admitted, Duration.ZERO, () -> holding(running, MAX_WAIT, job));
    }

    private static <T> T holding(Semaphore permits, Duration patience, Supplier<T> job) {
        try {
            if (permits.tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS)) {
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

    static Denied busy() {
        return Denied.Reason.BUSY.because("The server is busy with odds, batches or compiling. Try again shortly.");
    }
}
