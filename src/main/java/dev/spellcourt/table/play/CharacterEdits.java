package dev.spellcourt.table.play;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Names;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.table.Audience;
import dev.spellcourt.table.Change;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.TableHeader;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.access.Keys;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.access.Visibility;
import dev.spellcourt.table.rules.AutomaticActions;
import dev.spellcourt.table.rules.FittedSheets;
import dev.spellcourt.table.rules.Roster;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The GM adds, edits and removes characters. */
public record CharacterEdits(TableContext context) {
    private static final int MAX_CHARACTERS = Request.MAX_OTHERS;

    /**
     * @param ids those of all the copies of an NPC; the id is the first of them
     * @param playerKey null for an NPC
     */
    public record NewCharacter(
            String id,
            @Nullable List<String> ids,
            @Nullable String playerKey,
            @OmittedIfEmpty List<String> warnings) {}

    public CharacterEdits {
        context.requireGm();
    }

    public NewCharacter add(Commands.AddCharacter command) {
        FittedSheets sheets = context.sheets();
        Roster roster = sheets.roster();
        int copies = requireNonNullElse(command.copies(), 1);
        if (context.table().all(DocumentKind.CHARACTER).size() + copies > MAX_CHARACTERS) {
            throw Denied.Reason.CONFLICT.because(
                    "A table holds at most " + MAX_CHARACTERS + " characters. Remove some first.");
        }
        StoredSheet given = BadInput.at(
                        "sheet",
                        () -> StoredSheet.of(Json.object())
                                .edited(command.sheet(), sheets.book().sheet(), null))
                .as(command.npc() ? kind(Boolean.TRUE.equals(command.revealed())) : null);
        AutomaticActions.Review review = new AutomaticActions(sheets).review(Json.object(), given.fields());
        Set<String> taken = roster.identitiesBesides("");
        SheetWriter writer = new SheetWriter(context.table());
        List<String> ids = new ArrayList<>();
        for (int copy = 0; copy < copies; copy++) {
            ObjectNode sheet = copies == 1 ? review.sheet() : numbered(review.sheet(), taken);
            ids.add(newId(command.npc()));
            writer.character(ids.get(copy), given.with(roster.distinct(sheet, roster.identityOf(sheet), taken)));
        }
        String id = ids.get(0);
        note(
                EntryHead.Kind.JOINED,
                id,
                ids.stream().map(sheets::nameOf).collect(joining(", ")) + (copies == 1 ? " joins" : " join")
                        + " the table.",
                writer.requireRoom().finish());
        return command.npc()
                ? new NewCharacter(id, ids, null, review.warnings())
                : new NewCharacter(id, null, new Keys(context.table()).issue(new Viewer.Player(id)), review.warnings());
    }

    /** With the first number after its name that nobody has. */
    private static ObjectNode numbered(ObjectNode sheet, Set<String> taken) {
        String name = StringUtils.truncate(
                StringUtils.defaultIfBlank(sheet.path("name").asText(), "NPC"), 190);
        return sheet.deepCopy()
                .put(
                        "name",
                        IntStream.iterate(1, number -> number + 1)
                                .mapToObj(number -> name + " " + number)
                                .filter(numbered -> !taken.contains(Names.key(numbered)))
                                .findFirst()
                                .orElseThrow());
    }

    /** Players' ids sort in the order of joining. Those of NPCs are not counted, so that no id tells of a hidden one. */
    private String newId(boolean npc) {
        if (npc) {
            return "n000" + Keys.randomHex(5);
        }
        TableHeader header = context.table().header();
        context.table().header(header.withOneMoreJoined());
        return "c%05x%s".formatted(header.joined(), Keys.randomHex(4));
    }

    public void edit(String id, Commands.EditCharacter command) {
        FittedSheets sheets = context.sheets();
        Struct shape = sheets.book().sheet();
        StoredSheet before = sheets.character(id);
        if (command.revealed() != null && before.npc() == null) {
            throw new BadInput("revealed", "is for an NPC, and " + sheets.nameOf(id) + " has a player");
        }
        StoredSheet edited = BadInput.at(
                "sheet",
                () -> before.edited(requireNonNullElse(command.sheet(), Json.object()), shape, command.setAside()));
        ObjectNode reviewed = new AutomaticActions(sheets)
                .review(before.fields(), edited.fields())
                .sheet();
        StoredSheet after = edited.with(keepingIdentity(id, before.fields(), reviewed))
                .as(command.revealed() == null ? before.npc() : kind(command.revealed()));
        List<Change.OfSheet> changes = new SheetWriter(context.table())
                .character(id, after)
                .requireRoom()
                .finish();
        if (after.npc() != before.npc()) {
            note(
                    EntryHead.Kind.SHEET,
                    id,
                    sheets.nameOf(id) + (sheets.roster().isHidden(id) ? " is hidden." : " appears."),
                    changes);
        } else {
            context.log()
                    .note(
                            EntryHead.Kind.SHEET,
                            after.npc() != null
                                    ? Audience.GM_ONLY
                                    : Visibility.audienceOfEdit(before, after, shape, new Audience(id)),
                            "The GM edits the sheet of " + sheets.nameOf(id) + ".",
                            changes);
        }
    }

    /** Other sheets may refer to a character, so a new name does not change what it is known by. */
    private ObjectNode keepingIdentity(String id, ObjectNode before, ObjectNode after) {
        Roster roster = context.sheets().roster();
        String old = roster.identityOf(before);
        String now = roster.identityOf(after);
        return old.equals(now)
                ? after
                : roster.distinct(
                        after, after.has("id") || !before.has("name") ? now : old, roster.identitiesBesides(id));
    }

    public LogEntry remove(String id) {
        String name = context.sheets().nameOf(id);
        Audience audience = audienceOf(id);
        return context.log()
                .note(
                        EntryHead.Kind.LEFT,
                        audience,
                        StringUtils.capitalize(name) + " leaves the table.",
                        new SheetWriter(context.table()).character(id, null).finish());
    }

    private void note(EntryHead.Kind kind, String id, String summary, List<Change.OfSheet> changes) {
        context.log().note(kind, audienceOf(id), StringUtils.capitalize(summary), changes);
    }

    private Audience audienceOf(String id) {
        return context.sheets().roster().isHidden(id) ? Audience.GM_ONLY : Audience.ALL;
    }

    private static StoredSheet.Npc kind(boolean revealed) {
        return revealed ? StoredSheet.Npc.REVEALED : StoredSheet.Npc.HIDDEN;
    }
}
