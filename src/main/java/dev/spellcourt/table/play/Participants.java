package dev.spellcourt.table.play;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Seat;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.ActionRequest;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.log.UntouchedSheets;
import dev.spellcourt.table.rules.FittedSheets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Who takes part in an action, with their sheets and the world at one moment.
 *
 * @param seats the characters' ids, the actor's first
 */
record Participants(List<String> seats, StoredRequest request) {
    /** The seat of an action for everyone at a table that has nobody. */
    private static final String NOBODY = "";

    /** As the table is now. */
    static Participants of(FittedSheets sheets, ActionRequest play) {
        Action action = sheets.book().action(play.action());
        String actor = play.actor();
        Map<String, String> roles = new LinkedHashMap<>();
        if (actor != null) {
            roles.put(actor, Seat.ACTOR);
        }
        play.others().forEach(other -> roles.put(other.character(), other.as()));
        action.roleOfTheRest()
                .ifPresent(role -> sheets.characterIds()
                        .forEach(id -> roles.putIfAbsent(
                                id, actor == null ? action.roles().get(0) : role)));
        List<StoredRequest.Other> seated = roles.entrySet().stream()
                .map(seat -> new StoredRequest.Other(
                        seat.getValue(), sheets.character(seat.getKey()).fields()))
                .toList();
        ObjectNode world = sheets.world().fields();
        return new Participants(
                seated.isEmpty() ? List.of(NOBODY) : List.copyOf(roles.keySet()),
                new StoredRequest(
                        seated.isEmpty() ? Json.object() : seated.get(0).sheet(),
                        play.input(),
                        seated.stream().skip(1).toList(),
                        play.place() == null ? world : world.deepCopy().put("place", play.place()),
                        play.choices(),
                        Map.of()));
    }

    /** As they were when the waiting action threw its first die, with what has been given for it since. */
    static Participants asLogged(FittedSheets sheets, LogEntry.OfAction waiting, ActionRequest play) {
        StoredRequest then = requireNonNull(
                (waiting instanceof LogEntry.Ruled ruled ? new UntouchedSheets(sheets.table()).putBack(ruled) : waiting)
                        .request());
        // An action that an error stopped goes on under newer rules.
        StoredRequest fitted = then.withSheets(
                seat -> StoredSheet.of(then.sheet(seat))
                        .fittedTo(sheets.book().sheet())
                        .fields(),
                StoredSheet.of(then.world()).fittedTo(sheets.book().world()).fields());
        return new Participants(waiting.seats(), fitted.withAnswers(play.input(), play.choices()));
    }

    /** Tells the GM of values that had no part in the ruling. */
    List<String> warnings(FittedSheets sheets) {
        return present(sheets)
                .mapToObj(seat -> sheets.character(seats.get(seat)))
                .flatMap(sheet -> sheet.setAside().stream()
                        .filter(item -> sheets.book().sheet().properties().containsKey(item.field()))
                        .map(item ->
                                "The %s of %s was %s, which no longer fits the rules. It is set aside; edit the sheet."
                                        .formatted(
                                                item.field(),
                                                sheet.fields().path("name").asText("a character"),
                                                BadInput.shorten(item.value().toString()))))
                .toList();
    }

    /** Writes the differences between these sheets and the ruling's onto the table as it is now. */
    void apply(Ruling ruling, FittedSheets sheets, ThreeWayMerge merge, SheetWriter writer) {
        present(sheets).forEach(seat -> {
            StoredSheet current = sheets.character(seats.get(seat));
            writer.character(
                    seats.get(seat),
                    current.with(merge.merge(
                            sheets.book().sheet(), request.sheet(seat), ruling.sheet(seat), current.fields())));
        });
        StoredSheet world = sheets.world();
        writer.world(world.with(merge.merge(sheets.book().world(), request.world(), ruling.world(), world.fields())))
                .requireRoom();
    }

    private IntStream present(FittedSheets sheets) {
        return IntStream.range(0, seats.size())
                .filter(seat -> sheets.table()
                        .get(DocumentKind.CHARACTER, seats.get(seat))
                        .isPresent());
    }
}
