package dev.spellcourt.table.play;

import dev.spellcourt.odds.Odds;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.table.ActionRequest;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.LogEntry;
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
        ActionRequest play = ActionRequest.start(action, command, context.viewer());
        new PlayerPermissions(context, action).toStart(play, command);
        String slot = context.waiting().freeSlot(play.actor(), action.isForPlayers());
        return new ActionStep(context, sheets, play, slot, null).run();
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
        ActionRequest play = entry.play().with(answers, action, context.viewer());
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
        ActionRequest play = ActionRequest.start(action, command, context.viewer());
        new PlayerPermissions(context, action).toGetOdds(play);
        Request request = Participants.of(sheets, play).request().toRequest().withDice(command.rolls(), false, null);
        return () -> RulingFailed.marking(action, () -> Odds.of(sheets.book(), actionName, request));
    }

    private WaitingActions.Waiting find(String name) {
        Viewer viewer = context.viewer();
        return context.waiting()
                .find(name)
                .filter(waiting -> waiting.entry().concerns(viewer))
                .orElseThrow(() -> Denied.Reason.NOT_FOUND.because("No ruling is waiting for this character."));
    }
}
