package dev.spellcourt.table.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs jobs in batches, for group commit: each batch holds all that were submitted while the last one ran. */
public final class Batcher<J> {
    private final Function<List<J>, CompletionStage<?>> work;
    private final Executor executor;
    private Batch<J> nextBatch = new Batch<>();
    private boolean busy;

    private static final class Batch<J> {
        final List<J> jobs = new ArrayList<>();
        final CompletableFuture<Boolean> done = new CompletableFuture<>();
    }

    public Batcher(Function<List<J>, CompletionStage<?>> work, Executor executor) {
        this.work = work;
        this.executor = executor;
    }

    /** Waits for a result, and throws what its work threw. */
    public static <T> T await(CompletableFuture<T> result) {
        try {
            return result.join();
        } catch (CompletionException e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        }
    }

    public synchronized long waiting(Predicate<J> which) {
        return nextBatch.jobs.stream().filter(which).count();
    }

    /** Completes, or fails, when the job's batch does. */
    public CompletableFuture<?> submit(J job) {
        Batch<J> batch;
        boolean wasBusy;
        synchronized (this) {
            batch = nextBatch;
            batch.jobs.add(job);
            wasBusy = busy;
            busy = true;
        }
        if (!wasBusy) {
            executor.execute(this::runBatch);
        }
        return batch.done;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The batch's own future carries any failure.
    private void runBatch() {
        Batch<J> batch = take();
        CompletableFuture.completedFuture(batch.jobs).thenCompose(work::apply).whenComplete((any, failure) -> {
            if (staysBusy()) {
                executor.execute(this::runBatch);
            }
            if (failure == null) {
                batch.done.complete(true);
            } else {
                batch.done.completeExceptionally(failure);
            }
        });
    }

    private synchronized Batch<J> take() {
        Batch<J> full = nextBatch;
        nextBatch = new Batch<>();
        return full;
    }

    private synchronized boolean staysBusy() {
        busy = !nextBatch.jobs.isEmpty();
        return busy;
    }
}
