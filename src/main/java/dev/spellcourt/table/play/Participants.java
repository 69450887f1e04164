package dev.spellcourt.table.play;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.ActionRequest;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.Parties;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.access.Visibility;
import dev.spellcourt.table.log.UntouchedSheets;
import dev.spellcourt.table.rules.FittedSheets;
import dev.spellcourt.table.rules.Roster;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
        Roster roster = sheets.roster();
        Parties parties = play.parties();
        String actor = play.actor();
        Map<String, String> named = new LinkedHashMap<>();
        parties.others().forEach(other -> named.put(other.character(), other.as()));
        Map<String, String> roles = sheets.book().action(play.action()).seating(actor, named, roster::ids);
        Set<String> identities = new HashSet<>();
        List<StoredRequest.Other> seated = new ArrayList<>();
        roles.forEach((id, role) -> {
            ObjectNode sheet = parties.npcs().containsKey(id)
                    ? parties.npcs().get(id)
                    : sheets.character(id).fields();
            // Tables of format 1 may hold namesakes with no id. They get one when all are seated, in the order of
            // joining.
            seated.add(new StoredRequest.Other(
                    role,
                    actor == null ? roster.distinct(sheet, roster.identityOf(sheet), identities) : sheet,
                    play.byPlayer() && named.containsKey(id) && !roster.isNpc(id, parties)));
        });
        ObjectNode world = sheets.world().fields();
        return new Participants(
                seated.isEmpty() ? List.of(NOBODY) : List.copyOf(roles.keySet()),
                new StoredRequest(
                        seated.isEmpty() ? Json.object() : seated.get(0).sheet(),
                        play.input(),
                        seated.stream().skip(1).toList(),
                        world,
                        play.choices(),
                        Map.of(),
                        play.place() == null && actor == null
                                ? world.path("place").asText("")
                                : play.place(),
                        new Visibility(sheets, play).isPrivate(),
                        play.byPlayer()));
    }

    /** With the bystanders who have been given to a ruling. */
    Participants with(TableBystanders bystanders) {
        return new Participants(
                Stream.concat(seats.stream(), bystanders.taken().keySet().stream())
                        .toList(),
                request.withBystanders(bystanders.taken().values()));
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
            ObjectNode merged =
                    merge.merge(sheets.book().sheet(), request.sheet(seat), ruling.sheet(seat), current.fields());
            // The merge would drop an id that was given on seating.
            if (request.sheet(seat).has("id")
                    && !merged.has("id")
                    && sheets.book().sheet().hasBuiltIn("id")) {
                merged.set("id", request.sheet(seat).get("id"));
            }
            writer.character(seats.get(seat), current.with(merged));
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
