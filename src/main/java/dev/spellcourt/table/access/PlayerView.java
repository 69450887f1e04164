package dev.spellcourt.table.access;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.table.ActionError;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.LogEntry.Disclosure;
import dev.spellcourt.table.LoggedEntry;
import dev.spellcourt.table.StillWaiting;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.log.WaitingActions;
import dev.spellcourt.table.rules.FittedSheets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds all that a player gets. It adds what is allowed, and never takes away from what the GM sees, so a new field stays hidden. */
record PlayerView(TableContext context, Viewer viewer) implements TableView {
    private static final String ASK_THE_GM = "The rules cannot decide this as it stands. Ask the GM to try it.";
    private static final Pattern OWN_FIELD = Pattern.compile("(input|rolls|choices)\\b.*");
    private static final Views.WaitsForGm WAITS_FOR_GM = new Views.WaitsForGm(Viewer.GM_ID);

    @Override
    public Views.Table table() {
        FittedSheets sheets = context.sheets();
        List<Views.Character> characters = sheets.characterIds().stream()
                .map(id ->
                        viewer.plays(id) ? character(id) : new Views.Character(id, sheets.nameOf(id), null, List.of()))
                .toList();
        List<Views.Entry> waiting = context.waiting()
                .all()
                .map(WaitingActions.Waiting::entry)
                .filter(entry -> entry.concerns(viewer))
                .map(entry -> entry(new LoggedEntry(entry, false)))
                .toList();
        return Views.Table.of(context, world(), characters, waiting, null, null);
    }

    @Override
    public Views.Character character(String id) {
        if (!viewer.plays(id)) {
            throw Denied.Reason.NOT_ALLOWED.because("A player sees only their own character's sheet.");
        }
        FittedSheets sheets = context.sheets();
        return new Views.Character(
                id, sheets.nameOf(id), open(sheets.character(id), sheets.book().sheet()), List.of());
    }

    @Override
    public Views.World world() {
        return new Views.World(
                open(context.sheets().world(), context.rules().book().world()), List.of());
    }

    /** The fields of a sheet, or of the world, that players may see. */
    static ObjectNode open(StoredSheet sheet, Struct shape) {
        return shape.withoutSecrets(shape.filled(sheet.fields()));
    }

    @Override
    public RulesView rules() {
        return new PlayerRulesView(context.rules().book());
    }

    @Override
    public Views.Entry entry(String id) {
        return entry(context.log().find(id));
    }

    @Override
    public Stream<Views.Entry> log(Optional<String> cursor, boolean newestFirst, int atOnce) {
        return context.log().entries(cursor, newestFirst, atOnce).map(this::entry);
    }

    @Override
    public String cursorAt(@Nullable String entry) {
        return context.log().cursorAt(entry);
    }

    private Views.Entry entry(LoggedEntry logged) {
        EntryHead head = logged.entry().head();
        if (!(logged.entry() instanceof LogEntry.OfAction action)) {
            return new Views.PlayerEntry(
                    head.id(),
                    head.at(),
                    head.kind(),
                    head.by(),
                    head.rulesVersion(),
                    head.about(),
                    head.summary(),
                    null,
                    null,
                    null,
                    logged.undone());
        }
        Views.PlayerRuling ruling = ruling(action);
        Views.PlayerAction play = new Views.PlayerAction(
                action.play().action(),
                action.play().actor(),
                action.disclosure() == Disclosure.OPEN ? action.play().byHand() : List.of());
        return new Views.PlayerEntry(
                head.id(),
                head.at(),
                head.kind(),
                head.by(),
                head.rulesVersion(),
                head.about(),
                ruling.summary(),
                play,
                ruling,
                errorOf(action),
                logged.undone());
    }

    @Override
    public Views.ActionAnswer answer(LogEntry.OfAction entry) {
        Rulebook book = context.rules().book();
        Views.PlayerAnswer answer = entry instanceof LogEntry.Ruled ruled
                        && viewer.plays(entry.play().actor())
                ? new Views.PlayerAnswer(
                        ruling(entry),
                        book.sheet().withoutSecrets(ruled.ruling().actor()),
                        book.world().withoutSecrets(ruled.ruling().world()))
                : new Views.PlayerAnswer(ruling(entry), null, null);
        return new Views.ActionAnswer(answer, errorOf(entry), entry.head().id());
    }

    private Views.PlayerRuling ruling(LogEntry.OfAction entry) {
        Ruling whole = entry instanceof LogEntry.Ruled ruled ? ruled.ruling() : null;
        Ruling.Status status = whole != null
                ? whole.status()
                : ((LogEntry.Pending) entry).waiting().status();
        String outcome = whole == null ? null : whole.outcome();
        String summary = summary(entry, status, outcome);
        String version = entry.head().rulesVersion();
        if (whole == null || entry.disclosure() != Disclosure.OPEN) {
            return new Views.PlayerRuling(
                    status, outcome, summary, version, List.of(), needs(entry), List.of(), null, null);
        }
        boolean own = viewer.plays(entry.play().actor());
        List<?> draws = whole.draws().stream()
                .map(draw -> own && draw.seat() == null
                        ? draw
                        : new Views.OpenDraw(draw.chart(), draw.row(), draw.key(), draw.text(), draw.seat()))
                .toList();
        return new Views.PlayerRuling(
                status,
                outcome,
                summary,
                version,
                whole.tags(),
                needs(entry),
                draws,
                onlooker(whole, entry.seats(), own),
                own
                        ? new Views.Own(
                                whole.check(),
                                whole.rethrows(),
                                whole.values(),
                                whole.openChoices(),
                                whole.rolls(),
                                whole.choices(),
                                whole.unusedRolls(),
                                whole.houseRules(),
                                whole.trace())
                        : null);
    }

    private String summary(LogEntry.OfAction entry, Ruling.Status status, @Nullable String outcome) {
        String action = "The action \"" + entry.play().action() + "\" ";
        if (status == Ruling.Status.REFUSED && !viewer.plays(entry.play().actor())) {
            // Why another character cannot act is a fact of that character's sheet.
            return action + "is refused.";
        } else if (entry.disclosure() == Disclosure.OUTCOME) {
            return action
                    + (entry.needs() != null
                            ? "is waiting."
                            : "ends in " + requireNonNullElse(outcome, "a refusal") + ".");
        }
        return entry.head().summary();
    }

    private @Nullable Object needs(LogEntry.OfAction entry) {
        Ruling.Needs needs = entry.needs();
        if (needs == null || !entry.concerns(viewer)) {
            return null;
        } else if (needs instanceof Ruling.Face face && entry.disclosure() != Disclosure.OUTCOME) {
            return entry.awaited().filter(viewer::plays).isPresent() ? face : face.withoutFigures();
        }
        if (needs instanceof Ruling.Choice choice
                && choice.seat() != null
                && entry.awaited().filter(viewer::plays).isEmpty()) {
            return WAITS_FOR_GM;
        }
        boolean putToPlayer =
                needs instanceof Ruling.Choice choice && !choice.who().equals(Viewer.GM_ID);
        return putToPlayer || entry.disclosure() != Disclosure.OUTCOME ? needs : WAITS_FOR_GM;
    }

    private Views.Onlooker onlooker(Ruling whole, List<String> seats, boolean own) {
        return new Views.Onlooker(
                whole.checks().stream()
                        .filter(check -> check.seat() != null && viewer.plays(seats.get(check.seat())))
                        .toList(),
                whole.notes().stream()
                        .filter(note -> own && note.kind().equals(Ruling.Remark.RULING))
                        .toList(),
                whole.ended().stream()
                        .filter(ended -> ended.seat() == null || viewer.plays(seats.get(ended.seat())))
                        .toList(),
                IntStream.range(0, whole.others().size())
                        .mapToObj(i -> new Views.OtherOutcome(
                                whole.others().get(i).as(),
                                whole.others().get(i).outcome(),
                                seats.get(i + 1)))
                        .toList());
    }

    private @Nullable ActionError errorOf(LogEntry.OfAction entry) {
        ActionError error = entry.error();
        if (error == null || !viewer.plays(entry.play().actor())) {
            return null;
        }
        boolean ownMistake = entry.head().by().equals(viewer)
                && entry.disclosure() != Disclosure.OUTCOME
                && isOwnField(error.field());
        return ownMistake ? error : new ActionError(ASK_THE_GM, null, List.of());
    }

    /** An action for everyone changes the sheets of others too. */
    @Override
    public Odds odds(Odds odds) {
        Map<String, Map<String, Double>> changes = new TreeMap<>(odds.changes());
        changes.keySet().removeIf(field -> !field.startsWith("actor.") && !field.startsWith("world."));
        return new Odds(
                odds.outcomes(),
                odds.tags(),
                odds.rows(),
                changes,
                odds.values(),
                List.of(),
                odds.remainder(),
                odds.estimate(),
                odds.refusal(),
                odds.rulesVersion());
    }

    @Override
    public RuntimeException error(RuntimeException error) {
        if (error instanceof RulingFailed failed
                && failed.error() instanceof BadInput bad
                && isOwnField(bad.field())
                && (bad.rules().isEmpty() || !failed.readsSecrets())) {
            return bad;
        } else if (error instanceof StillWaiting waiting
                && !waiting.entry().audience().includes(viewer)) {
            return Denied.Reason.CONFLICT.because("The GM has something to finish first.");
        }
        return error instanceof RulingFailed || error instanceof RuleFailure || error instanceof BrokenRules
                ? Denied.Reason.CONFLICT.because(ASK_THE_GM)
                : error;
    }

    private static boolean isOwnField(@Nullable String field) {
        return field != null && OWN_FIELD.matcher(field).matches();
    }
}
