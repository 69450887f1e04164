package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.ListOf;
import dev.spellcourt.schema.Parsed;
import dev.spellcourt.schema.Text;
import dev.spellcourt.table.Denied;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Many requests in one, each with its own ruling or problem. */
final class Batch {
    private static final int MAX_REQUESTS = 1_000;
    private static final int MAX_CHARACTERS = 8 << 20;

    private Batch() {}

    /** Each result is written at once, since text takes far less memory than a ruling. */
    static List<RawValue> rule(Rulebook book, JsonNode body) {
        List<RawValue> results = new ArrayList<>();
        long characters = 0;
        for (JsonNode item : Envelope.of(body, List.of("requests"))
                .required("requests", new ListOf<>(new Parsed<>(request -> request), 0, MAX_REQUESTS))) {
            String result = Json.text(characters > MAX_CHARACTERS ? leftOver() : result(book, item));
            characters += result.length();
            results.add(new RawValue(result));
        }
        return results;
    }

    private static Map<String, Object> result(Rulebook book, JsonNode item) {
        try {
            Budget.check();
            Envelope one = Envelope.of(item, List.of("action", "request"));
            return Map.of(
                    "ruling",
                    Metrics.timed(
                            "batch",
                            () -> Judge.rule(
                                    book,
                                    one.required("action", Text.SHORT),
                                    one.required("request", new Parsed<>(Request::read)))));
        } catch (Budget.Exhausted e) {
            return leftOver();
        } catch (RuntimeException e) {
            return Map.of("problem", Problems.of(e));
        }
    }

    private static Map<String, Object> leftOver() {
        return Map.of(
                "problem",
                Problems.of(Denied.Reason.BUSY.because(
                        "The requests before this one used up the time or the size of a batch. Send it again.")));
    }
}
