package dev.spellcourt.table;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.table.store.TableStore;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that a table shows. The GM sees everything. A player's view is built up from what is allowed, never by taking
 * away, and this is the only place that builds one.
 */
public record View(Visit visit) {
    private static final List<String> OF_OWN_RULING = List.of(
            "check", "draws", "values", "openChoices", "rolls", "choices", "unusedRolls", "houseRules", "trace");

    /** Who sees that an action took place. What the GM does to one character is that character's business. */
    static String audience(Action action, Play play) {
        if (play.hidden()
                || (action.readsSecrets()
                        && !action.isForPlayers()
                        && action.roleOfTheRest().isEmpty())) {
            return Visit.GM;
        }
        return action.isForPlayers() || !action.roles().isEmpty() || play.actor() == null ? LogEntry.ALL : play.actor();
    }

    /** A refusal that came before any rule could look at a secret may give its reason. */
    static LogEntry.Disclosure disclosure(Action action, Ruling ruling) {
        return action.firstSecretPhase()
                .map(secret -> ruling.status() == Ruling.Status.REFUSED
                                && ruling.trace().stream()
                                        .map(fired -> requireNonNullElse(
                                                action.rule(fired.rule()).phase(), Phase.PREPARE))
                                        .allMatch(phase -> phase.compareTo(secret) < 0)
                        ? LogEntry.Disclosure.SUMMARY
                        : LogEntry.Disclosure.OUTCOME)
                .orElse(LogEntry.Disclosure.OPEN);
    }

    /** An error may quote a sheet, or the source of a house rule. */
    RuntimeException failure(RuntimeException error, Action action) {
        boolean ownMistake = error instanceof BadInput bad
                && bad.field().matches("(input|rolls|choices)\\b.*")
                && (bad.rules().isEmpty() || !action.readsSecrets());
        return visit.isGm() || ownMistake
                ? error
                : Denied.Reason.CONFLICT.because("The rules cannot decide this as it stands. Ask the GM to try it.");
    }

    public ObjectNode table() {
        Sitting table = visit.table();
        ObjectNode view = Json.object()
                .put("id", table.row().id())
                .put("name", table.header().name())
                .put("system", table.row().system())
                .put("rulesVersion", visit.rulesVersion())
                .put("playersThrow", table.header().playersThrow())
                .put("you", visit.viewer());
        view.setAll(world());
        view.putArray("characters")
                .addAll(table.all(Characters.KIND).keySet().stream()
                        .map(this::character)
                        .toList());
        view.set("waiting", waiting());
        if (visit.isGm()) {
            Optional.ofNullable(table.header().lastChange())
                    .flatMap(table::entry)
                    .ifPresent(last ->
                            view.putObject("lastChange").put("id", last.id()).put("summary", last.summary()));
            view.set("faults", new TableRules(visit).faults());
        }
        return view;
    }

    /** Past the size of a page, an entry gives only what it waits for. The log has the rest. */
    private ArrayNode waiting() {
        ArrayNode entries = Json.array();
        long characters = 0;
        for (Map.Entry<String, JsonNode> waiting :
                visit.table().all(Plays.WAITING).entrySet()) {
            Optional<LogEntry> found = visit.isGm() || waiting.getKey().equals(visit.viewer())
                    ? visit.table().entry(waiting.getValue().asText()).filter(entry -> entry.isFor(visit.viewer()))
                    : Optional.empty();
            if (found.isPresent()) {
                ObjectNode entry = entry(found.get());
                characters += Json.write(entry).length();
                if (characters > Page.MAX_CHARACTERS) {
                    entry.remove(List.of("request", "seats"));
                    entry.withObjectProperty("ruling").retain("status", "summary", "needs", "rolls", "rulesVersion");
                }
                entries.add(entry);
            }
        }
        return entries;
    }

    ObjectNode character(String id) {
        Characters characters = new Characters(visit);
        ObjectNode view = Json.object().put("id", id).put("name", characters.nameOf(id));
        return visit.isGm() || visit.viewer().equals(id)
                ? with(
                        view,
                        "sheet",
                        characters.sheet(id, visit.book()),
                        visit.book().sheet())
                : view;
    }

    ObjectNode world() {
        return with(
                Json.object(),
                Characters.WORLD,
                new Characters(visit).world(visit.book()),
                visit.book().world());
    }

    private ObjectNode with(ObjectNode view, String name, Kept kept, Struct shape) {
        JsonNode fields = shape.filled(kept.fields());
        view.set(name, visit.isGm() ? fields : shape.withoutSecrets(fields));
        return visit.isGm() && !kept.setAside().isEmpty() ? view.set("setAside", Json.tree(kept.setAside())) : view;
    }

    ObjectNode entry(TableStore.EntryRow row) {
        return visit.isGm() ? (ObjectNode) Json.stored(row.body()) : entry(LogEntry.of(row));
    }

    ObjectNode entry(LogEntry entry) {
        if (visit.isGm()) {
            return Json.tree(entry);
        }
        ObjectNode view = Json.object()
                .put("id", entry.id())
                .put("at", entry.at())
                .put("kind", entry.kind())
                .put("by", entry.by())
                .put("rulesVersion", entry.rulesVersion());
        Optional.ofNullable(entry.about()).ifPresent(about -> view.put("about", about));
        Play play = entry.play();
        if (play == null) {
            return view.put("summary", entry.summary());
        }
        ObjectNode ruling = ruling(entry, play);
        ObjectNode played = view.put("summary", ruling.path("summary").asText())
                .putObject("play")
                .put("action", play.action());
        Optional.ofNullable(play.actor()).ifPresent(actor -> played.put("actor", actor));
        played.set("byHand", Json.array(entry.disclosure() == LogEntry.Disclosure.OPEN ? play.byHand() : List.of()));
        return view.set("ruling", ruling);
    }

    /** The answer to an action: its ruling, with the entry that holds it. */
    ObjectNode answer(LogEntry entry) {
        JsonNode whole = new UntouchedSheets(visit.table()).putBack(entry, requireNonNull(entry.ruling()));
        ObjectNode view =
                Json.object().setAll(visit.isGm() ? (ObjectNode) whole : ruling(entry, requireNonNull(entry.play())));
        if (!visit.isGm() && whole.has("actor")) {
            view.set("actor", visit.book().sheet().withoutSecrets(whole.get("actor")));
            view.set(Characters.WORLD, visit.book().world().withoutSecrets(whole.get(Characters.WORLD)));
        }
        return view.put("entry", entry.id());
    }

    private ObjectNode ruling(LogEntry entry, Play play) {
        JsonNode whole = requireNonNull(entry.ruling());
        boolean own = visit.viewer().equals(play.actor());
        ObjectNode view = only(whole, "status", "outcome", "summary", "rulesVersion");
        view.putArray("tags");
        view.putArray("draws");
        if (own && whole.has("needs")) {
            boolean plain = entry.disclosure() != LogEntry.Disclosure.OUTCOME
                    || whole.at("/needs/who").asText().equals("player");
            view.set("needs", plain ? whole.get("needs") : Json.object().put("who", Visit.GM));
        }
        if (entry.disclosure() == LogEntry.Disclosure.OUTCOME) {
            view.put(
                    "summary",
                    "The action \"%s\" %s."
                            .formatted(
                                    play.action(),
                                    whole.has("needs")
                                            ? "is waiting"
                                            : "ends in " + whole.path("outcome").asText("a refusal")));
        } else if (entry.disclosure() == LogEntry.Disclosure.OPEN) {
            addOpen(view, whole, requireNonNull(entry.seats()), own);
            if (own) {
                view.setAll(only(whole, OF_OWN_RULING.toArray(String[]::new)));
            }
        }
        // Why another character cannot act is a fact of that character's sheet.
        return !own && whole.path("status").asText().equals(Ruling.Status.REFUSED.word())
                ? view.put("summary", "The action \"" + play.action() + "\" is refused.")
                : view;
    }

    private void addOpen(ObjectNode view, JsonNode whole, List<String> seats, boolean own) {
        view.set("tags", whole.get("tags"));
        whole.path("draws")
                .forEach(draw -> view.withArrayProperty("draws").add(only(draw, "chart", "row", "key", "text")));
        view.putArray("notes")
                .addAll(whole.path("notes")
                        .valueStream()
                        .filter(note -> own && note.path("kind").asText().equals("ruling"))
                        .toList());
        view.putArray("ended")
                .addAll(whole.path("ended")
                        .valueStream()
                        .filter(ended -> !ended.has("seat")
                                || seats.get(ended.get("seat").asInt()).equals(visit.viewer()))
                        .toList());
        ArrayNode others = view.putArray("others");
        for (int seat = 1; seat < seats.size(); seat++) {
            others.add(
                    only(whole.path("others").path(seat - 1), "as", "outcome").put("character", seats.get(seat)));
        }
    }

    private static ObjectNode only(JsonNode whole, String... fields) {
        ObjectNode part = Json.object();
        Stream.of(fields).filter(whole::has).forEach(field -> part.set(field, whole.get(field)));
        return part;
    }
}
