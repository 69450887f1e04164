package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Parsed;
import dev.spellcourt.schema.Struct;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A table's characters, the GM's creatures among them, and the world that they are in. */
public record Characters(Visit visit) {
    static final String KIND = "character";
    static final String WORLD = "world";
    private static final int MAX_CHARACTERS = Request.MAX_OTHERS;

    Kept sheet(String id, Rulebook book) {
        return Kept.fit(document(id), book.sheet());
    }

    Kept world(Rulebook book) {
        return Kept.fit(visit.table().get(WORLD, WORLD).orElse(Json.object()), book.world());
    }

    private JsonNode document(String id) {
        return visit.table()
                .get(KIND, id)
                .orElseThrow(() -> Denied.Reason.NOT_FOUND.because(
                        "The table has no character \"" + BadInput.shorten(id) + "\"."));
    }

    String nameOf(String id) {
        return StringUtils.defaultIfBlank(document(id).at("/fields/name").asText(), "a nameless character");
    }

    public ObjectNode add(JsonNode body) {
        Sitting table = visit.requireGm().table();
        JsonNode sheet = Envelope.of(body, List.of("sheet")).get("sheet");
        if (table.header().joined() >= MAX_CHARACTERS && table.all(KIND).size() >= MAX_CHARACTERS) {
            throw Denied.Reason.CONFLICT.because(
                    "A table holds at most " + MAX_CHARACTERS + " characters. Remove some first.");
        }
        // Ids sort in the order of joining.
        String id = "c%05x%s".formatted(table.header().joined(), Keys.random(4));
        table.header(table.header().withOneMore());
        new Journal(visit)
                .change(
                        KIND,
                        id,
                        BadInput.at("sheet", () -> Kept.of(sheet, visit.book().sheet(), List.of()))
                                .document())
                .note("joined", LogEntry.ALL, StringUtils.capitalize(nameOf(id)) + " joins the table.");
        return Json.object().put("id", id).put("playerKey", new Keys(table).issue(id));
    }

    public Tagged show(String id) {
        if (!visit.isGm() && !visit.viewer().equals(id)) {
            throw Denied.Reason.NOT_ALLOWED.because("A player sees only their own character's sheet.");
        }
        return Tagged.of(new View(visit).character(id));
    }

    public Tagged edit(String id, JsonNode body, @Nullable String ifMatch) {
        visit.requireGm();
        show(id).requireMatch(ifMatch);
        Rulebook book = visit.book();
        Kept before = sheet(id, book);
        Kept after =
                edited(before, Envelope.of(body, List.of("id", "name", "sheet", "setAside")), "sheet", book.sheet());
        new Journal(visit)
                .change(KIND, id, after.document())
                .note(
                        "sheet",
                        isSeenToChange(before, after, book.sheet()) ? id : Visit.GM,
                        "The GM edits the sheet of " + nameOf(id) + ".");
        return show(id);
    }

    public ObjectNode remove(String id, @Nullable String ifMatch) {
        visit.requireGm();
        show(id).requireMatch(ifMatch);
        String name = nameOf(id);
        Plays.requireFree(visit, id);
        return new View(visit)
                .entry(new Journal(visit)
                        .change(KIND, id, null)
                        .note("left", LogEntry.ALL, StringUtils.capitalize(name) + " leaves the table."));
    }

    public Tagged showWorld() {
        return Tagged.of(new View(visit).world());
    }

    public Tagged editWorld(JsonNode body, @Nullable String ifMatch) {
        visit.requireGm();
        showWorld().requireMatch(ifMatch);
        Rulebook book = visit.book();
        Kept before = world(book);
        Kept after = edited(before, Envelope.of(body, List.of(WORLD, "setAside")), WORLD, book.world());
        new Journal(visit)
                .change(WORLD, WORLD, after.document())
                .note(
                        WORLD,
                        isSeenToChange(before, after, book.world()) ? LogEntry.ALL : Visit.GM,
                        "The GM edits the world.");
        return showWorld();
    }

    /** A field that is left out stays, and null clears one. What is set aside stays too, unless the GM sends an empty list for it. */
    private static Kept edited(Kept before, Envelope given, String field, Struct shape) {
        boolean drops = given.get("setAside").isArray() && given.get("setAside").isEmpty();
        return given.required(
                field,
                new Parsed<>(json -> Kept.of(
                        json instanceof ObjectNode changes
                                ? before.fields().deepCopy().setAll(changes)
                                : json,
                        shape,
                        drops ? List.of() : before.setAside())));
    }

    private static boolean isSeenToChange(Kept before, Kept after, Struct shape) {
        return !shape.withoutSecrets(shape.filled(before.fields())).equals(shape.withoutSecrets(after.fields()));
    }
}
