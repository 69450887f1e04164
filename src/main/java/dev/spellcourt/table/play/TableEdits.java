package dev.spellcourt.table.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.table.Audience;
import dev.spellcourt.table.Change;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.access.Visibility;
import dev.spellcourt.table.store.TableTransaction;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** What the GM changes by hand: the world and the settings; and taking the last change back. */
public record TableEdits(TableContext context) {

    public TableEdits {
        context.requireGm();
    }

    public void changeSettings(Commands.ChangeSettings command) {
        requireNonNullElse(command.standingInputs(), Map.<String, ObjectNode>of())
                .forEach((action, inputs) ->
                        BadInput.at("standingInputs." + action, () -> requireInputsOfTheGm(action, inputs)));
        context.table().header(context.table().header().with(command));
        context.log().note(EntryHead.Kind.SETTINGS, Audience.ALL, "The GM changes the table's settings.", List.of());
    }

    private ObjectNode requireInputsOfTheGm(String name, ObjectNode inputs) {
        Map<String, Action> actions = context.rules().book().actions();
        Action action = actions.get(name);
        if (action == null) {
            throw new BadInput("is no action; " + Spelling.choices(name, actions.keySet()));
        }
        Envelope.of(
                inputs,
                action.input().properties().values().stream()
                        .filter(field -> field.is(Property.Trait.GM))
                        .map(Property::name)
                        .toList());
        return action.input().requireFieldsFit(inputs);
    }

    public void editWorld(Commands.EditWorld command) {
        Struct shape = context.rules().book().world();
        StoredSheet before = context.sheets().world();
        StoredSheet after = BadInput.at("world", () -> before.edited(command.world(), shape, command.setAside()));
        context.log()
                .note(
                        EntryHead.Kind.WORLD,
                        Visibility.audienceOfEdit(before, after, shape, Audience.ALL),
                        "The GM edits the world.",
                        writer().world(after).requireRoom().finish());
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
}
