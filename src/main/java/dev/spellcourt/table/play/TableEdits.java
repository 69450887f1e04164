package dev.spellcourt.table.play;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.table.Audience;
import dev.spellcourt.table.Change;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.access.Keys;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.access.Visibility;
import dev.spellcourt.table.rules.FittedSheets;
import dev.spellcourt.table.store.TableTransaction;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What the GM changes by hand: characters, the world and the settings; and taking the last change back. */
public record TableEdits(TableContext context) {
    private static final int MAX_CHARACTERS = Request.MAX_OTHERS;

    public record NewCharacter(String id, String playerKey) {}

    public TableEdits {
        context.requireGm();
    }

    public void changeSettings(Commands.ChangeSettings command) {
        context.table().header(context.table().header().with(command));
        context.log().note(EntryHead.Kind.SETTINGS, Audience.ALL, "The GM changes the table's settings.", List.of());
    }

    public NewCharacter addCharacter(Commands.AddCharacter command) {
        TableTransaction table = context.table();
        FittedSheets sheets = context.sheets();
        if (table.header().joined() >= MAX_CHARACTERS && sheets.characterIds().size() >= MAX_CHARACTERS) {
            throw Denied.Reason.CONFLICT.because(
                    "A table holds at most " + MAX_CHARACTERS + " characters. Remove some first.");
        }
        // Ids sort in the order of joining.
        String id = "c%05x%s".formatted(table.header().joined(), Keys.randomHex(4));
        table.header(table.header().withOneMoreJoined());
        StoredSheet sheet = BadInput.at(
                "sheet",
                () -> StoredSheet.of(Json.object())
                        .edited(command.sheet(), sheets.book().sheet(), false));
        List<Change.OfSheet> changes =
                writer().character(id, sheet).requireRoom().finish();
        context.log()
                .note(
                        EntryHead.Kind.JOINED,
                        Audience.ALL,
                        StringUtils.capitalize(sheets.nameOf(id)) + " joins the table.",
                        changes);
        return new NewCharacter(id, new Keys(table).issue(new Viewer.Player(id)));
    }

    public void editCharacter(String id, Commands.EditCharacter command) {
        FittedSheets sheets = context.sheets();
        Struct shape = sheets.book().sheet();
        StoredSheet before = sheets.character(id);
        StoredSheet after =
                BadInput.at("sheet", () -> before.edited(command.sheet(), shape, isEmptied(command.setAside())));
        List<Change.OfSheet> changes =
                writer().character(id, after).requireRoom().finish();
        context.log()
                .note(
                        EntryHead.Kind.SHEET,
                        Visibility.audienceOfEdit(before, after, shape, new Audience(id)),
                        "The GM edits the sheet of " + sheets.nameOf(id) + ".",
                        changes);
    }

    public void editWorld(Commands.EditWorld command) {
        Struct shape = context.rules().book().world();
        StoredSheet before = context.sheets().world();
        StoredSheet after =
                BadInput.at("world", () -> before.edited(command.world(), shape, isEmptied(command.setAside())));
        context.log()
                .note(
                        EntryHead.Kind.WORLD,
                        Visibility.audienceOfEdit(before, after, shape, Audience.ALL),
                        "The GM edits the world.",
                        writer().world(after).requireRoom().finish());
    }

    public LogEntry removeCharacter(String id) {
        String name = context.sheets().nameOf(id);
        return context.log()
                .note(
                        EntryHead.Kind.LEFT,
                        Audience.ALL,
                        StringUtils.capitalize(name) + " leaves the table.",
                        writer().character(id, null).finish());
    }

    /** Restores all that the last standing change touched. */
    public LogEntry undo(Commands.Undo command) {
        TableTransaction table = context.table();
        String last = table.header().lastChange();
        if (last == null) {
            throw Denied.Reason.CONFLICT.because("No change is left to take back.");
        }
        EntryHead undone = context.log().find(last).entry().head();
        String meant = StringUtils.defaultIfEmpty(command.entry(), last);
        if (!last.equals(meant)) {
            throw Denied.Reason.CONFLICT.because("The last change that stands is entry %s, not %s: %s"
                    .formatted(last, BadInput.shorten(requireNonNull(meant)), undone.summary()));
        }
        SheetWriter writer = writer();
        for (Change<?> change : undone.changes()) {
            if (change instanceof Change.OfRules rules) {
                table.put(DocumentKind.RULES, rules.before());
            } else if (change instanceof Change.OfSheet sheet) {
                if (undone.kind() == EntryHead.Kind.JOINED) {
                    // A character who never joined has thrown no dice.
                    context.waiting().of(sheet.id()).toList().forEach(context.waiting()::cancel);
                }
                writer.write(sheet.documentKind(), sheet.id(), sheet.before());
            }
        }
        writer.finish();
        table.header(table.header().at(table.header().position(), undone.previous()));
        return context.log().noteAbout(undone, EntryHead.Kind.UNDO, "The GM takes back entry " + last + ".");
    }

    private SheetWriter writer() {
        return new SheetWriter(context.table());
    }

    private static boolean isEmptied(@Nullable List<?> setAside) {
        return setAside != null && setAside.isEmpty();
    }
}
