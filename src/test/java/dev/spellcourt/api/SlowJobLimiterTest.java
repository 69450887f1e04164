package dev.spellcourt.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.spellcourt.Books;
import dev.spellcourt.authoring.Audit;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.table.Denied;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SlowJobLimiterTest {
    private final SlowJobLimiter limiter = new SlowJobLimiter();

    @Test
    void aClientThatFloodsItLeavesSlotsForOthers() {
        CompletableFuture<String> release = new CompletableFuture<>();
        AtomicInteger refused = new AtomicInteger();
        for (int i = 0; i < 100; i++) {
            new Thread(() -> {
                        try {
                            limiter.run(client("greedy"), release::join);
                        } catch (Denied busy) {
                            refused.incrementAndGet();
                        }
                    })
                    .start();
        }
        await().until(() -> refused.get() > 50);
        assertThat(limiter.run(client("modest"), () -> "done")).isEqualTo("done");
        release.complete("done");
    }

    @Test
    void aJobEndsWhenItsCallerHasGone() {
        AtomicBoolean gone = new AtomicBoolean();
        assertThatThrownBy(() -> limiter.run(new SlowJobLimiter.Client("a", gone::get), () -> {
                    gone.set(true);
                    return Odds.of(
                            Books.AMAR,
                            "cast",
                            Request.read(Books.AMAR.about().examples().get("cast")));
                }))
                .hasMessage("The caller has gone.");
    }

    @Test
    void allScenariosOfASaveShareOneBudget() {
        Rulebook book = Books.coinWith(
                        "loop.drl", "rule \"Loop\" when $t : Toss() then while ( $t.getCalls() == 0 ) { } end")
                .under(Books.house(
                        "scenarios/many.yaml", "- {name: A, action: toss, expect: {outcome: success}}\n".repeat(25)));
        assertThatThrownBy(
                        () -> limiter.run(client("a"), Duration.ofMillis(1_500), () -> Audit.ofHouseRules(book, book)))
                .isInstanceOf(BrokenRules.class)
                .hasMessageContainingAll("many.yaml:2: Checking stopped", "\"Loop\"");
    }

    private static SlowJobLimiter.Client client(String name) {
        return new SlowJobLimiter.Client(name, () -> false);
    }
}
