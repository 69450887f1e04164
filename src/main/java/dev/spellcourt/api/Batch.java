package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.RulingFields;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Many requests in one. Each is read on its own, so that each gets its own ruling or problem. */
record Batch(List<JsonNode> requests) {
    private static final int MAX_REQUESTS = 1_000;
    private static final int MAX_CHARACTERS = 8 << 20;

    private record Item(String action, Request request) {}

    private record Result(@Nullable Object ruling, @Nullable Problem problem) {}

    Batch {
        if (requests.size() > MAX_REQUESTS) {
            throw new BadInput("requests", "must hold 0 to %d items, not %d".formatted(MAX_REQUESTS, requests.size()));
        }
    }

    /** Each result is written at once, since text takes far less memory than a ruling. */
    List<RawValue> rule(Rulebook book, RulingFields fields, Consumer<String> requireAllowed) {
        List<RawValue> results = new ArrayList<>();
        long characters = 0;
        for (JsonNode item : requests) {
            String result =
                    Json.text(characters > MAX_CHARACTERS ? leftOver() : result(book, item, fields, requireAllowed));
            characters += result.length();
            results.add(new RawValue(result));
        }
        return results;
    }

    private static Result result(Rulebook book, JsonNode json, RulingFields fields, Consumer<String> requireAllowed) {
        try {
            Budget.check();
            Item item = Json.convert(json, Item.class);
            requireAllowed.accept(item.action());
            return new Result(
                    fields.trim(Metrics.timed("batch", () -> Judge.rule(book, item.action(), item.request(), fields))),
                    null);
        } catch (Budget.Exhausted e) {
            return leftOver();
        } catch (RuntimeException e) {
            return new Result(null, Problems.of(e));
        }
    }

    private static Result leftOver() {
        return new Result(
                null,
                Problems.of(Denied.Reason.BUSY.because(
                        "The requests before this one used up the time or the size of a batch. Send it again.")));
    }
}
