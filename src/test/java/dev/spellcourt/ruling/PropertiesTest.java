package dev.spellcourt.ruling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class PropertiesTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 200);

    @TestFactory
    Stream<DynamicTest> anyRequestGivesARulingThatReplaysOrNamesItsFault() {
        return Books.shipped()
                .flatMap(book -> book.actions().values().stream()
                        .map(action -> dynamicTest(book.id() + "/" + action.name(), () -> {
                            RandomRequests requests = new RandomRequests(
                                    book, new SplittableRandom(action.name().hashCode()));
                            long ruled = Stream.generate(() -> requests.next(action))
                                    .limit(ROUNDS)
                                    .filter(request -> holds(book, action, request))
                                    .count();
                            assertThat(ruled).isGreaterThan(ROUNDS / 10);
                        })));
    }

    private static boolean holds(Rulebook book, Action action, ObjectNode request) {
        Ruling first;
        try {
            first = Books.rule(book, action.name(), request);
        } catch (BadInput e) {
            assertThat(e.field()).as("%s", request).isNotEmpty();
            return false;
        } catch (RuleFailure e) {
            throw new AssertionError(request.toString(), e);
        }
        request.remove("seed");
        request.set("rolls", Json.tree(first.rolls()));
        assertThat(Books.rule(book, action.name(), request))
                .as("replay of %s", request)
                .isEqualTo(first);
        assertThat(book.sheet().write(book.sheet().read(first.actor()))).isEqualTo(first.actor());
        return true;
    }
}
