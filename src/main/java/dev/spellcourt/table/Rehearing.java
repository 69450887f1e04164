package dev.spellcourt.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.Scenario;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Spelling;
import java.util.List;
import java.util.Map;

/** Rules again on a log entry, under the rules and on the sheets of its day. */
public final class Rehearing {
    private final Visit visit;
    private final LogEntry entry;
    private final Play play;
    private final JsonNode request;
    private final JsonNode ruling;

    public Rehearing(Visit visit, String id) {
        this.visit = visit.requireGm();
        entry = new Journal(visit).find(id);
        if (entry.request() == null || entry.play() == null || entry.ruling() == null) {
            throw Denied.Reason.CONFLICT.because("Entry " + id + " holds no ruling.");
        }
        play = entry.play();
        UntouchedSheets sheets = new UntouchedSheets(visit.table());
        request = sheets.putBack(entry, entry.request());
        ruling = sheets.putBack(entry, entry.ruling());
    }

    public Ruling replay() {
        return Judge.rule(visit.editions().book(entry.rulesVersion()), play.action(), Request.read(request));
    }

    public String scenario() {
        return Scenario.write(play.action(), request, ruling);
    }

    /** Records what the GM chose where the ruling left it open. The sheets follow only while nothing else has changed them. */
    public ObjectNode choose(JsonNode body) {
        Map<String, String> choices = Envelope.of(body, List.of("choices")).required("choices", Request.CHOICES);
        List<String> open = ruling.path("openChoices").findValuesAsText("choice");
        if (choices.isEmpty() || !open.containsAll(choices.keySet())) {
            throw new BadInput("choices", "must answer what the ruling left open; " + Spelling.choices("", open));
        }
        ObjectNode answered = request.deepCopy();
        choices.forEach((name, answer) -> answered.withObjectProperty("choices").put(name, answer));
        Rulebook book = visit.editions().book(entry.rulesVersion());
        Request read = Request.read(answered);
        Ruling again = Judge.rule(book, play.action(), read.withDice(requireNonNull(read.rolls()), true, null));
        if (again.status() != Ruling.Status.RESOLVED) {
            throw Denied.Reason.CONFLICT.because("With this choice the ruling would not complete: " + again.summary());
        }
        Journal journal = new Journal(visit);
        ObjectNode json = Json.tree(again);
        Stage stage = entry.id().equals(visit.table().header().lastChange()) ? new Stage(visit, book, play) : null;
        if (stage != null && stage.seats().equals(entry.seats())) {
            stage.apply(again, journal);
        } else {
            Plays.tellGm(json, "The choice is recorded. Play has moved on since, so the sheets stay as they are.");
        }
        return new View(visit)
                .answer(journal.ruling(
                        "choice",
                        entry.audience(),
                        entry.id(),
                        new Journal.Case(
                                play,
                                requireNonNull(entry.seats()),
                                View.disclosure(book.action(play.action()), again),
                                answered.set("rolls", json.get("rolls")),
                                json)));
    }
}
