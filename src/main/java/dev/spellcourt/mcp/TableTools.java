package dev.spellcourt.mcp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.ruling.RulingFields;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.WholeNumber;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.access.TableAccess;
import dev.spellcourt.table.access.Views;
import dev.spellcourt.table.play.TableActions;
import dev.spellcourt.table.store.Batcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools that read a table and play at it. */
record TableTools(ToolCall call) {
    private static final int USUAL_ENTRIES = 10;

    record Read(@Nullable String table, @Nullable Integer entries) {
        Read {
            new WholeNumber(0, 100).asInt().require("entries", entries);
        }
    }

    record Act(
            @Nullable String table,
            String action,
            @Nullable String actor,
            @Nullable JsonNode input,
            @Nullable JsonNode others,
            @Nullable JsonNode rolls,
            @Nullable JsonNode choices,
            @JsonProperty("private") @Nullable Boolean hidden,
            @Nullable String once) {}

    record Answer(
            @Nullable String table,
            String waiting,
            @Nullable JsonNode rolls,
            @Nullable Boolean rollRest,
            @Nullable JsonNode choices,
            @Nullable String once) {
        Answer {
            if (rolls == null && choices == null && rollRest == null) {
                throw new BadInput("rolls", "or choices is required; or give rollRest: true, and the server throws");
            }
        }
    }

    /** An entry in words, since a whole one repeats the sheets. */
    private record Told(String id, String message, Ruling.@Nullable Needs needs) {}

    Object read(Read given) {
        int count = requireNonNullElse(given.entries(), USUAL_ENTRIES);
        return call.table(given.table()).view(view -> {
            Views.Table table = view.table();
            List<Told> log = new ArrayList<>(view.log(Optional.empty(), true, count + 1)
                    .limit(count)
                    .map(entry -> new Told(entry.id(), view.message(entry, false), null))
                    .toList());
            Collections.reverse(log);
            return Json.<ObjectNode>tree(table)
                    .putPOJO(
                            "waiting",
                            table.waiting().stream()
                                    .map(entry -> new Told(entry.id(), view.message(entry, false), entry.needs()))
                                    .toList())
                    .putPOJO("log", log);
        });
    }

    Object act(Act given) {
        Commands.StartAction command = Json.convert(
                Json.<ObjectNode>tree(given).remove(List.of("table", "action", "once")), Commands.StartAction.class);
        return play(call.table(given.table(), given.once(), given), actions -> actions.start(given.action(), command));
    }

    Object answer(Answer given) {
        if (given.once() == null && given.rolls() != null) {
            requireAwaited(given.table(), given.rolls());
        }
        Commands.Answers answers = Json.convert(
                Json.<ObjectNode>tree(given).remove(List.of("table", "waiting", "once")), Commands.Answers.class);
        return play(
                call.table(given.table(), given.once(), given), actions -> actions.resume(given.waiting(), answers));
    }

    /** The table would keep faces under another name for a later roll, and go on waiting. */
    private void requireAwaited(@Nullable String table, JsonNode rolls) {
        List<String> awaited = call.table(table)
                .view(view -> view.table().waiting().stream()
                        .map(Views.Entry::needs)
                        .flatMap(needs -> needs instanceof Ruling.Face face ? Stream.of(face.roll()) : Stream.empty())
                        .toList());
        if (!awaited.isEmpty() && awaited.stream().noneMatch(rolls::has)) {
            throw new BadInput(
                    "rolls",
                    "must have the faces under the name of the roll that waits: " + String.join(" or ", awaited));
        }
    }

    private static Object play(TableAccess table, Function<TableActions, LogEntry.OfAction> work) {
        Views.ActionAnswer answer = Batcher.await(table.play(context -> work.apply(new TableActions(context))));
        return Json.<ObjectNode>tree(RulingFields.ALL.without("trace").trim(answer))
                .put("message", answer.message(false));
    }
}
