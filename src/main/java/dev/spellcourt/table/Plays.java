package dev.spellcourt.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Property;
import dev.spellcourt.table.store.Receipts;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Actions at a table: ruling on them, letting them wait, and finishing them. */
public record Plays(Visit visit, @Nullable String idempotencyKey) {
    /** By the character who waits, the log entry that it waits in. */
    static final String WAITING = "waiting";

    private static final String EVERYONE = "everyone";

    public ObjectNode act(String actionName, JsonNode body) {
        return new View(visit).answer(once(actionName, body, () -> {
            Rulebook book = visit.book();
            Action action = book.action(actionName);
            Play play = Play.read(visit, action, body);
            new Limits(visit, action).onStarting(play, body);
            requireFree(visit, waiter(play));
            return hear(book, play, null);
        }));
    }

    /** On the sheets as they are now, under the rules that it began with. */
    public ObjectNode resume(String character, JsonNode body) {
        return new View(visit).answer(once(WAITING + "/" + character, body, () -> {
            LogEntry waiting = waitingOf(character);
            Play play = requireNonNull(waiting.play());
            Rulebook book = visit.editions().book(waiting.rulesVersion());
            Action action = book.action(play.action());
            new Limits(visit, action)
                    .onAnswering(play, requireNonNull(waiting.ruling()).path("needs"), body);
            return hear(book, play.answered(body, action), waiting.id());
        }));
    }

    public ObjectNode cancel(String character) {
        visit.requireGm();
        LogEntry waiting = waitingOf(character);
        visit.table().remove(WAITING, character);
        return new View(visit)
                .entry(new Journal(visit)
                        .note(
                                "cancelled",
                                waiting.audience(),
                                "The GM cancels entry " + waiting.id() + ".",
                                waiting.id()));
    }

    public ObjectNode undo(JsonNode body) {
        return new View(visit).entry(once(LogEntry.UNDO, body, () -> new Journal(visit).undo(body)));
    }

    /** Gives the odds when asked, so that the slow part can be done away from the table. */
    public Supplier<Odds> odds(String actionName, JsonNode body) {
        Rulebook book = visit.book();
        Play play = Play.read(visit, book.action(actionName), body);
        new Limits(visit, book.action(actionName)).onOdds(play);
        Request request = Request.read(new Stage(visit, book, play).request().set("rolls", body.get("rolls")));
        return () -> Odds.of(book, actionName, request);
    }

    static void requireFree(Visit visit, String character) {
        if (visit.table().get(WAITING, character).isPresent()) {
            throw Denied.Reason.CONFLICT.because("An earlier action is still waiting. Finish it at waiting/" + character
                    + ", or let the GM cancel it.");
        }
    }

    static String waiter(Play play) {
        return requireNonNullElse(play.actor(), EVERYONE);
    }

    private LogEntry waitingOf(String character) {
        return visit.table()
                .get(WAITING, character)
                .filter(any -> visit.isGm() || visit.viewer().equals(character))
                .map(entry -> new Journal(visit).find(entry.asText()))
                .orElseThrow(() -> Denied.Reason.NOT_FOUND.because("No ruling is waiting for this character."));
    }

    private LogEntry hear(Rulebook book, Play play, @Nullable String resumed) {
        Action action = book.action(play.action());
        Stage stage = new Stage(visit, book, play);
        Journal journal = new Journal(visit);
        Journal.Case heard = play.lacking(action)
                .map(input -> new Journal.Case(
                        play, stage.seats(), LogEntry.Disclosure.SUMMARY, null, askingFor(input, play, book)))
                .orElseGet(() -> judge(book, play, stage, journal));
        LogEntry entry = journal.ruling("action", View.audience(action, play), resumed, heard);
        if (heard.ruling().has("needs") || resumed != null) {
            visit.table().put(WAITING, waiter(play), heard.ruling().has("needs") ? TextNode.valueOf(entry.id()) : null);
        }
        return entry;
    }

    private Journal.Case judge(Rulebook book, Play play, Stage stage, Journal journal) {
        Action action = book.action(play.action());
        ObjectNode request = stage.request();
        Ruling ruling;
        try {
            ruling = Judge.rule(
                    book, action, Request.read(request).withDice(play.rolls(), play.rollRest(), play.seed()));
        } catch (BadInput | RuleFailure e) {
            throw new View(visit).failure(e, action);
        }
        if (ruling.status() == Ruling.Status.RESOLVED) {
            stage.apply(ruling, journal);
        }
        ObjectNode json = Json.tree(ruling);
        stage.warnings(book).forEach(warning -> tellGm(json, warning));
        return new Journal.Case(
                play.after(ruling),
                stage.seats(),
                View.disclosure(action, ruling),
                request.set("rolls", json.get("rolls")),
                json);
    }

    /** Adds a note that comes from the table, and not from a rule. */
    static void tellGm(ObjectNode ruling, String text) {
        ruling.withArrayProperty("notes")
                .addObject()
                .put("kind", Visit.GM)
                .put("text", text)
                .put("rule", "");
    }

    private static ObjectNode askingFor(Property input, Play play, Rulebook book) {
        ObjectNode ruling = Json.object()
                .put("status", Ruling.Status.AWAITING_CHOICE.word())
                .put("summary", "The GM must give \"%s\" for %s.".formatted(input.name(), play.action()))
                .put("rulesVersion", book.version());
        ruling.putObject("needs")
                .put("choice", input.name())
                .put("question", input.doc())
                .put("who", Visit.GM)
                .put("input", true)
                .putArray("answers");
        return ruling;
    }

    /** Does the work unless this caller has already had it done under the same key. */
    private LogEntry once(String route, JsonNode body, Supplier<LogEntry> work) {
        if (idempotencyKey == null) {
            return work.get();
        }
        String id = Hash.of(List.of(visit.viewer(), StringUtils.unwrap(idempotencyKey, '"')));
        String request = Hash.of(List.of(route, Json.canonical(body)));
        JsonNode receipt = visit.table().get(Receipts.KIND, id).orElse(null);
        if (receipt == null) {
            LogEntry entry = work.get();
            visit.table()
                    .put(
                            Receipts.KIND,
                            id,
                            Json.object().put("request", request).put("entry", entry.id()));
            return entry;
        } else if (!receipt.path("request").asText().equals(request)) {
            throw new BadInput("Idempotency-Key", "was already used for another request");
        }
        return new Journal(visit).find(receipt.path("entry").asText());
    }
}
