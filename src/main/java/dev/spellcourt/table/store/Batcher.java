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

/** Does jobs one batch at a time: all that came while the last one ran, so that they share one slow step. */
public final class Batcher<J> {
    private final Function<List<J>, CompletionStage<?>> work;
    private final Executor threads;
    private Batch<J> filling = new Batch<>();
    private boolean busy;

    private static final class Batch<J> {
        final List<J> jobs = new ArrayList<>();
        final CompletableFuture<Boolean> done = new CompletableFuture<>();
    }

    public Batcher(Function<List<J>, CompletionStage<?>> work, Executor threads) {
        this.work = work;
        this.threads = threads;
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
        return filling.jobs.stream().filter(which).count();
    }

    /** Completes, or fails, when the job's batch does. */
    public CompletableFuture<?> submit(J job) {
        Batch<J> batch;
        boolean wasBusy;
        synchronized (this) {
            batch = filling;
            batch.jobs.add(job);
            wasBusy = busy;
            busy = true;
        }
        if (!wasBusy) {
            threads.execute(this::runBatch);
        }
        return batch.done;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The batch's own future carries any failure.
    private void runBatch() {
        Batch<J> batch = take();
        CompletableFuture.completedFuture(batch.jobs).thenCompose(work::apply).whenComplete((any, failure) -> {
            if (staysBusy()) {
                threads.execute(this::runBatch);
            }
            if (failure == null) {
                batch.done.complete(true);
            } else {
                batch.done.completeExceptionally(failure);
            }
        });
    }

    private synchronized Batch<J> take() {
        Batch<J> full = filling;
        filling = new Batch<>();
        return full;
    }

    private synchronized boolean staysBusy() {
        busy = !filling.jobs.isEmpty();
        return busy;
    }
}
