package dev.spellcourt.table.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.ActionRequest;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.Parties;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.access.PlayerPermissions;
import dev.spellcourt.table.access.RulingFailed;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.log.WaitingActions;
import dev.spellcourt.table.rules.FittedSheets;
import java.util.Optional;
import java.util.function.Supplier;

/** Starting an action at a table, going on with one that waits, and its odds. */
public record TableActions(TableContext context) {
    public LogEntry.OfAction start(String actionName, Commands.StartAction command) {
        FittedSheets sheets = context.sheets();
        Action action = sheets.book().action(actionName);
        ActionRequest play = requestOf(action, command);
        new PlayerPermissions(context, action).toStart(play, command);
        String slot = context.waiting().freeSlot(play.actor(), action.isForPlayers());
        return new ActionStep(context, sheets, play.withStandingInputs(standingInputs(action), action), slot, null)
                .run();
    }

    /** It goes on under the rules that it began with, unless an error stopped it: then the GM may have mended them. */
    public LogEntry.OfAction resume(String name, Commands.Answers answers) {
        WaitingActions.Waiting waiting = find(name);
        LogEntry.OfAction entry = waiting.entry();
        boolean stopped = entry instanceof LogEntry.Pending && entry.error() != null;
        Rulebook book = stopped
                ? context.rules().book()
                : context.rules().versions().book(entry.head().rulesVersion());
        Action action = Optional.ofNullable(book.actions().get(entry.play().action()))
                .orElseThrow(
                        () -> Denied.Reason.CONFLICT.because(
                                "The rules no longer have this action. The GM can put it back in them, or cancel the one that waits."));
        new PlayerPermissions(context, action).toAnswer(entry, answers);
        ActionRequest play = entry.play().with(answers, action, context.viewer(), lookup());
        if (entry.hasThrownDice()
                && !(play.parties().equals(entry.play().parties())
                        && play.hidden() == entry.play().hidden())) {
            throw Denied.Reason.CONFLICT.because(
                    "A die has been thrown, so its others and who sees it stay as they are. Finish it, or cancel it.");
        }
        return new ActionStep(
                        context,
                        new FittedSheets(context.table(), book),
                        stopped ? ActionStep.withoutChoice(play, ActionStep.RETRY) : play,
                        waiting.slot(),
                        entry)
                .run();
    }

    public LogEntry cancel(String name) {
        return context.requireGm().waiting().cancel(find(name));
    }

    /** Reads the table now, and works the odds out when they are asked for. */
    public Supplier<Odds> odds(String actionName, Commands.StartAction command) {
        FittedSheets sheets = context.sheets();
        Action action = sheets.book().action(actionName);
        ActionRequest play = requestOf(action, command);
        new PlayerPermissions(context, action).toGetOdds(play);
        ObjectNode standing = standingInputs(action).deepCopy();
        action.input().properties().forEach((name, field) -> {
            if (!context.viewer().isGm() && !field.isShownToPlayers()) {
                standing.remove(name);
            }
        });
        Participants all = Participants.of(sheets, play.withStandingInputs(standing, action));
        StoredRequest known = context.view().knownPartOf(all.request(), all.seats());
        Request request = known.toRequest().withDice(command.rolls(), false, null);
        return () -> RulingFailed.marking(action, () -> Odds.of(sheets.book(), actionName, request));
    }

    private ActionRequest requestOf(Action action, Commands.StartAction command) {
        return ActionRequest.start(action, command, context.viewer(), lookup());
    }

    private Parties.Lookup lookup() {
        return context.sheets().roster().lookupFor(context.viewer());
    }

    private ObjectNode standingInputs(Action action) {
        return context.table().header().standingInputs().getOrDefault(action.name(), Json.object());
    }

    private WaitingActions.Waiting find(String name) {
        Viewer viewer = context.viewer();
        return context.waiting()
                .find(name)
                .or(() -> lookup().idOf(name).flatMap(context.waiting()::find))
                .filter(waiting -> waiting.entry().concerns(viewer))
                .orElseThrow(() -> Denied.Reason.NOT_FOUND.because("No ruling is waiting for this character."));
    }
}
