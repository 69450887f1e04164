package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Seat;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import java.util.ArrayList;
import java.util.List;

/** Turns a play into a request that needs no table, and writes a ruling's sheets and world back. */
final class Stage {
    /** The seat of an action for everyone at a table that has nobody. */
    private static final String NOBODY = "";

    private final Play play;
    private final List<String> seats = new ArrayList<>();
    private final List<String> roles = new ArrayList<>();
    private final List<Kept> sheets = new ArrayList<>();
    private final Kept world;

    Stage(Visit visit, Rulebook book, Play play) {
        this.play = play;
        Action action = book.action(play.action());
        if (play.actor() != null) {
            seat(play.actor(), Seat.ACTOR);
        }
        play.others().forEach(other -> seat(other.character(), other.as()));
        action.roleOfTheRest()
                .ifPresent(role -> visit.table().all(Characters.KIND).keySet().stream()
                        .filter(id -> !seats.contains(id))
                        .toList()
                        .forEach(id ->
                                seat(id, play.actor() == null ? action.roles().get(0) : role)));
        Characters characters = new Characters(visit);
        seats.forEach(id -> sheets.add(characters.sheet(id, book)));
        if (seats.isEmpty()) {
            seat(NOBODY, Seat.ACTOR);
            sheets.add(new Kept(Json.object(), List.of()));
        }
        world = characters.world(book);
    }

    private void seat(String character, String role) {
        seats.add(character);
        roles.add(role);
    }

    /** The characters' ids, the actor's first. */
    List<String> seats() {
        return seats;
    }

    /** Without dice. */
    ObjectNode request() {
        ObjectNode request =
                Json.object().<ObjectNode>set("actor", sheets.get(0).fields()).set("input", play.input());
        for (int seat = 1; seat < seats.size(); seat++) {
            request.withArrayProperty("others")
                    .addObject()
                    .put("as", roles.get(seat))
                    .set("sheet", sheets.get(seat).fields());
        }
        request.set(
                "world",
                play.place() == null
                        ? world.fields()
                        : world.fields().deepCopy().put("place", play.place()));
        play.choices()
                .forEach((name, answer) -> request.withObjectProperty("choices").put(name, answer));
        return request;
    }

    /** Tells the GM of values that had no part in the ruling. */
    List<String> warnings(Rulebook book) {
        return sheets.stream()
                .flatMap(sheet -> sheet.setAside().stream()
                        .filter(item -> book.sheet().properties().containsKey(item.field()))
                        .map(item ->
                                "The %s of %s was %s, which no longer fits the rules. It is set aside; edit the sheet."
                                        .formatted(
                                                item.field(),
                                                sheet.fields().path("name").asText("a character"),
                                                BadInput.shorten(item.value().toString()))))
                .toList();
    }

    void apply(Ruling ruling, Journal journal) {
        for (int seat = 0; seat < seats.size(); seat++) {
            if (!seats.get(seat).equals(NOBODY)) {
                journal.change(
                        Characters.KIND,
                        seats.get(seat),
                        sheets.get(seat)
                                .with(
                                        seat == 0
                                                ? ruling.actor()
                                                : ruling.others().get(seat - 1).sheet())
                                .document());
            }
        }
        JsonNode after = play.place() == null
                ? ruling.world()
                : ruling.world()
                        .deepCopy()
                        .put("place", world.fields().path("place").asText());
        journal.change(Characters.WORLD, Characters.WORLD, world.with(after).document());
    }
}
