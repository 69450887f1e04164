package dev.spellcourt.table.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.spellcourt.table.Denied;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Makes the changes to one table one after another, on any number of servers. Those that wait together commit together. */
public final class WriteQueue {
    private static final int MAX_WAITING_PER_CALLER = 64;
    private static final int MAX_WAITING = 256;
    /** Enough that a few tables with slow rules hold up no others. */
    private static final int THREADS = 32;

    private static final Duration MAX_CONTENTION = Duration.ofSeconds(20);

    private final TableStore store;
    private final Runnable beforeReading;
    private final Consumer<TableTransaction> beforeJobs;
    private final Executor threads = Executors.newFixedThreadPool(
            THREADS,
            BasicThreadFactory.builder().namingPattern("table-%d").daemon(true).build());
    private final LoadingCache<String, Batcher<Job<?>>> queues = Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakValues()
            .build(table -> new Batcher<>(jobs -> runAndCommit(table, jobs, System.nanoTime()), threads));
    /** Tables as this server last left them. If another server has changed one since, the commit finds out. */
    private final Cache<String, TableTransaction> cached = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(256)
            .softValues()
            .build();

    private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();

    /** One request's work, and its result in the last attempt to commit. */
    private static final class Job<T> {
        private final String caller;
        private final Function<TableTransaction, T> work;
        private Supplier<T> result = () -> {
            throw new IllegalStateException("not run");
        };

        Job(String caller, Function<TableTransaction, T> work) {
            this.caller = caller;
            this.work = work;
        }

        void run(TableTransaction table) {
            try {
                T value = table.attempt(() -> work.apply(table));
                result = () -> value;
            } catch (RuntimeException e) {
                result = () -> {
                    throw e;
                };
            }
        }
    }

    /** The two steps run for each batch of jobs. */
    public WriteQueue(TableStore store, Runnable beforeReading, Consumer<TableTransaction> beforeJobs) {
        this.store = store;
        this.beforeReading = beforeReading;
        this.beforeJobs = beforeJobs;
    }

    /** The listener gets a table's id after this server has changed it. */
    public void onChange(Consumer<String> listener) {
        listeners.add(listener);
    }

    /** Completes once the changes are durable. The work is run again if another server committed first. */
    public <T> CompletableFuture<T> submit(String table, String caller, Function<TableTransaction, T> work) {
        Batcher<Job<?>> queue = queues.get(table);
        if (queue.waiting(job -> true) >= MAX_WAITING
                || queue.waiting(job -> job.caller.equals(caller)) >= MAX_WAITING_PER_CALLER) {
            throw Denied.Reason.BUSY.because("Too many changes are waiting at this table.");
        }
        Job<T> job = new Job<>(caller, work);
        return queue.submit(job).thenApply(done -> job.result.get());
    }

    private CompletableFuture<Boolean> runAndCommit(String id, List<Job<?>> jobs, long started) {
        if (System.nanoTime() - started > MAX_CONTENTION.toNanos()) {
            throw Denied.Reason.BUSY.because("Other servers keep changing this table.");
        }
        beforeReading.run();
        TableTransaction table = Optional.ofNullable(cached.asMap().remove(id))
                .or(() -> TableTransaction.open(store, id))
                .orElseThrow(Denied::wrongKey);
        beforeJobs.accept(table);
        jobs.forEach(job -> job.run(table));
        return table.commit().thenCompose(committed -> {
            if (committed.isEmpty()) {
                return CompletableFuture.completedFuture(jobs)
                        .thenComposeAsync(again -> runAndCommit(id, again, started), threads);
            }
            cached.put(id, committed.get());
            listeners.forEach(listener -> listener.accept(id));
            return CompletableFuture.completedFuture(true);
        });
    }
}
