package dev.spellcourt.table.play;

import dev.spellcourt.authoring.Scenario;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Decision;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.ruling.TableDice;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.table.Change;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.LoggedEntry;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.log.UntouchedSheets;
import dev.spellcourt.table.rules.FittedSheets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Rules again on a log entry, under the rules and on the sheets of its day. */
public final class Replay {
    private final TableContext context;
    private final LogEntry.Ruled entry;
    private final boolean undone;

    public Replay(TableContext context, String id) {
        this.context = context.requireGm();
        LoggedEntry logged = context.log().find(id);
        if (!(logged.entry() instanceof LogEntry.Ruled ruled)) {
            throw Denied.Reason.CONFLICT.because("Entry " + id + " holds no ruling.");
        }
        entry = new UntouchedSheets(context.table()).putBack(ruled);
        undone = logged.undone();
    }

    public Ruling rule() {
        return Judge.rule(book(), entry.play().action(), entry.request().toRequest());
    }

    public String asScenario() {
        return Scenario.write(entry.play().action(), Json.tree(entry.request()), Json.tree(entry.ruling()));
    }

    /** Records what the GM chose where the ruling left it open, and changes the sheets by the difference that this makes. */
    public LogEntry.Ruled choose(Commands.RecordChoices command) {
        String id = entry.head().id();
        Optional<EntryHead> chosen = context.table().entriesAbout(id).stream()
                .filter(later -> !later.undone())
                .map(later -> later.entry().head())
                .filter(later -> later.kind() == EntryHead.Kind.CHOICE)
                .reduce((earlier, later) -> later);
        if (chosen.isPresent()) {
            return new Replay(context, chosen.get().id()).choose(command);
        }
        requireOpen(command.choices().keySet());
        Map<String, String> choices = new LinkedHashMap<>(entry.request().choices());
        choices.putAll(command.choices());
        StoredRequest request = entry.request().withAnswers(entry.request().input(), choices);
        // With a seed of the entry's own, a choice that fails and is tried again meets the same further dice.
        long seed = (context.table().id() + entry.head().at()).hashCode();
        Request seeded = request.toRequest().withDice(request.rolls(), true, seed);
        FittedSheets sheets = new FittedSheets(context.table(), book());
        TableBystanders bystanders = new TableBystanders(sheets, entry.seats());
        Decision decision =
                Judge.decide(book(), book().action(entry.play().action()), seeded, new TableDice(seeded), bystanders);
        Ruling again = decision.ruling();
        if (again.status() != Ruling.Status.RESOLVED) {
            throw Denied.Reason.CONFLICT.because("With this choice the ruling would not complete: " + again.summary());
        }
        List<Change.OfSheet> changes = apply(again, sheets, bystanders);
        return new RulingLog(context, sheets, new Participants(entry.seats(), request).with(bystanders))
                .append(EntryHead.Kind.CHOICE, entry.play(), decision, id, changes, null);
    }

    private void requireOpen(Set<String> answered) {
        Ruling ruling = entry.ruling();
        if (undone || ruling.status() != Ruling.Status.RESOLVED) {
            throw Denied.Reason.CONFLICT.because("Entry %s %s, so it has nothing left to choose."
                    .formatted(entry.head().id(), undone ? "has been taken back" : "is no finished ruling"));
        }
        answered.stream().filter(ruling.choices()::containsKey).findFirst().ifPresent(name -> {
            throw Denied.Reason.CONFLICT.because(
                    "\"%s\" is already answered with \"%s\", in entry %s. Undo that first, or edit the sheet."
                            .formatted(
                                    name,
                                    ruling.choices().get(name),
                                    entry.head().id()));
        });
        List<String> open =
                ruling.openChoices().stream().map(Ruling.Choice::choice).toList();
        if (answered.isEmpty() || !open.containsAll(answered)) {
            throw new BadInput("choices", "must answer what the ruling left open; " + Spelling.choices("", open));
        }
    }

    /** The log must not say one thing and a sheet another, so a choice that can no longer take effect is refused. */
    private List<Change.OfSheet> apply(Ruling again, FittedSheets sheets, TableBystanders bystanders) {
        Ruling before = entry.ruling();
        ThreeWayMerge merge = new ThreeWayMerge();
        SheetWriter writer = new SheetWriter(context.table());
        new Participants(entry.seats(), entry.request().withSheets(before::sheet, before.world()))
                .with(bystanders)
                .apply(again, sheets, merge, writer);
        if (merge.hadConflict()) {
            throw Denied.Reason.CONFLICT.because(
                    "What this choice would change has ended or been changed since. Edit the sheet instead.");
        }
        return writer.finish();
    }

    private Rulebook book() {
        return context.rules().versions().book(entry.head().rulesVersion());
    }
}
