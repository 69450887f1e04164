package dev.spellcourt.table.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Does jobs one batch at a time. Whoever finds it idle does all that are waiting, so that they share one slow step. */
public final class Batcher<J> {
    private final Consumer<List<J>> work;
    private Batch<J> filling = new Batch<>();
    private boolean busy;

    private static final class Batch<J> {
        final List<J> jobs = new ArrayList<>();
        final CompletableFuture<Boolean> done = new CompletableFuture<>();
        final Semaphore turn = new Semaphore(0);
    }

    public Batcher(Consumer<List<J>> work) {
        this.work = work;
    }

    public synchronized int waiting() {
        return filling.jobs.size();
    }

    /** Returns when the job's batch is done, and throws what the batch threw. */
    public void submit(J job) {
        Batch<J> batch;
        boolean leads;
        synchronized (this) {
            batch = filling;
            leads = batch.jobs.isEmpty();
            batch.jobs.add(job);
            if (!busy) {
                busy = true;
                batch.turn.release();
            }
        }
        if (leads) {
            lead(batch);
        }
        try {
            batch.done.join();
        } catch (CompletionException e) {
            throw ExceptionUtils.asRuntimeException(e.getCause());
        }
    }

    private void lead(Batch<J> batch) {
        batch.turn.acquireUninterruptibly();
        synchronized (this) {
            filling = new Batch<>();
        }
        try {
            work.accept(batch.jobs);
            batch.done.complete(true);
        } catch (RuntimeException | Error e) {
            batch.done.completeExceptionally(e);
        }
        synchronized (this) {
            busy = !filling.jobs.isEmpty();
            if (busy) {
                filling.turn.release();
            }
        }
    }
}
