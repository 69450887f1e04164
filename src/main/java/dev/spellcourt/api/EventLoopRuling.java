package dev.spellcourt.api;

import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.ruling.RulingFields;
import dev.spellcourt.ruling.TableDice;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** Rules on the event loop, which spares a thread switch, unless that takes too long. */
final class EventLoopRuling {
    private static final Duration MAX_TIME = Duration.ofMillis(3);

    private static final Duration MAX_WAIT = Duration.ofMillis(20);

    private EventLoopRuling() {}

    /** If time runs out, the ruling starts over on a worker with the faces already thrown. A failure is final. */
    static CompletableFuture<Ruling> rule(
            Rulebook book, Action action, Request request, RulingFields fields, Executor workers) {
        TableDice dice = new TableDice(request);
        // Waiting, as for memory, takes no processor time, and must not hold the event loop either.
        long deadline = System.nanoTime() + MAX_WAIT.toNanos();
        try {
            return CompletableFuture.completedFuture(new Budget(MAX_TIME, () -> System.nanoTime() > deadline)
                    .run(() -> Judge.rule(book, action, request, dice, fields)));
        } catch (Budget.Exhausted tooSlow) {
            return CompletableFuture.supplyAsync(
                    () -> Judge.rule(book, action.name(), dice.requestWithFaces(), fields), workers);
        }
    }
}
