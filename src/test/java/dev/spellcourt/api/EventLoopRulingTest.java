package dev.spellcourt.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.ruling.RulingFields;
import dev.spellcourt.ruling.TableDice;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.store.Batcher;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class EventLoopRulingTest {
    private static final String THROW = """
            rule "Throw" @phase(roll) when Toss() then insert( new RollDie( "coin", "d1000" ) ); end
            """;

    private final AtomicInteger restarts = new AtomicInteger();

    @Test
    void aFailureIsNotRuledAgainWithOtherDice() {
        Rulebook book = Books.coinWith(
                "a.drl", THROW + "rule \"Fail\" when Roll( $v : value ) then int x = $v / ( $v - $v ); end");
        for (int i = 0; i < 300; i++) {

            assertThatThrownBy(() -> Batcher.await(rule(book))).isInstanceOf(RuleFailure.class);
        }
        assertThat(restarts).as("only a few cold runs start over").hasValueLessThan(30);
    }

    @Test
    void aSlowRulingStartsOverWithTheFacesThatItHad() {
        Rulebook book = Books.coinWith(
                "a.drl", THROW + "rule \"Dawdle\" when $r : Roll() then while ( $r.getValue() > 0 ) { } end");
        Request request = Request.read(Json.object());
        TableDice dice = new TableDice(request);
        book.action("toss").network();
        assertThatThrownBy(() -> new Budget(Duration.ofMillis(200), () -> false)
                        .run(() -> Judge.rule(book, book.action("toss"), request, dice)))
                .isInstanceOf(Budget.Exhausted.class);
        assertThat(Judge.rule(Books.coinWith("a.drl", THROW), "toss", dice.requestWithFaces())
                        .rolls())
                .containsKey("coin")
                .isEqualTo(dice.faces());

        assertThatThrownBy(() -> rule(book).join()).hasCauseInstanceOf(RuleFailure.class);
        assertThat(restarts).hasValue(1);
    }

    private CompletableFuture<Ruling> rule(Rulebook book) {
        return EventLoopRuling.rule(book, book.action("toss"), Request.read(Json.object()), RulingFields.ALL, job -> {
            restarts.incrementAndGet();
            job.run();
        });
    }
}
