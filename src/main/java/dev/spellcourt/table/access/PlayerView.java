package dev.spellcourt.table.access;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.table.ActionError;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.LogEntry.Disclosure;
import dev.spellcourt.table.LoggedEntry;
import dev.spellcourt.table.StillWaiting;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.log.WaitingActions;
import dev.spellcourt.table.rules.AutomaticActions;
import dev.spellcourt.table.rules.FittedSheets;
import dev.spellcourt.table.rules.Roster;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Builds all that a player gets. It adds what is allowed, and never takes away from what the GM sees, so a new field stays hidden. */
record PlayerView(TableContext context, Viewer viewer) implements TableView {
    private static final String ASK_THE_GM = "The rules cannot decide this as it stands. Ask the GM to try it.";
    private static final Pattern OWN_FIELD = Pattern.compile("(input|rolls|choices)\\b.*");

    @Override
    public Views.Table table() {
        FittedSheets sheets = context.sheets();
        Roster roster = sheets.roster();
        AutomaticActions.Status status = new AutomaticActions(sheets).status(List.of(viewer.id()), viewer);
        List<Views.Character> characters = roster.ids().stream()
                .filter(id -> !roster.isHidden(id))
                .map(id -> viewer.plays(id)
                        ? character(id).with(status.of(id), List.of())
                        : Views.Character.of(
                                id,
                                sheets.nameOf(id),
                                roster.isNpc(id) ? StoredSheet.Npc.REVEALED : null,
                                null,
                                List.of()))
                .toList();
        List<Views.Entry> waiting = context.waiting()
                .all()
                .map(WaitingActions.Waiting::entry)
                .map(this::lastStepSeen)
                .filter(entry -> entry.concerns(viewer))
                .map(entry -> entry(new LoggedEntry(entry, false)))
                .toList();
        return Views.Table.of(context, status.table(), world(), characters, waiting, null, null);
    }

    /** While the GM is asked about a hidden NPC, the player's action is still seen to wait. */
    private LogEntry.OfAction lastStepSeen(LogEntry.OfAction waiting) {
        LogEntry.OfAction step = waiting;
        while (!waiting.play().hidden()
                && !step.head().audience().includes(viewer)
                && viewer.plays(step.play().actor())
                && step.head().about() != null) {
            step = (LogEntry.OfAction)
                    context.table().entry(step.head().about()).orElseThrow().entry();
        }
        return step;
    }

    @Override
    public Views.Character character(String wanted) {
        String id = context.characterId(wanted);
        if (!viewer.plays(id)) {
            throw Denied.Reason.NOT_ALLOWED.because("A player sees only their own character's sheet.");
        }
        FittedSheets sheets = context.sheets();
        ObjectNode sheet = sheets.book().sheet().filled(sheets.character(id).fields());
        return Views.Character.of(id, sheets.nameOf(id), null, new PlayerSheets(sheets).character(sheet), List.of());
    }

    @Override
    public Views.World world() {
        FittedSheets sheets = context.sheets();
        return new Views.World(
                new PlayerSheets(sheets)
                        .world(sheets.book().world().filled(sheets.world().fields())),
                List.of());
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
    public String message(Views.Entry entry, boolean markdown) {
        return new EntryMessages(context).of(entry, markdown);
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
        PlayerRulings part = new PlayerRulings(context, action);
        Views.PlayerRuling ruling = part.ruling();
        return new Views.PlayerEntry(
                head.id(),
                head.at(),
                head.kind(),
                head.by(),
                head.rulesVersion(),
                head.about(),
                ruling.summary(),
                part.action(),
                ruling,
                errorOf(action),
                logged.undone());
    }

    @Override
    public Views.ActionAnswer answer(LogEntry.OfAction entry) {
        PlayerSheets sheets = new PlayerSheets(context.sheets());
        Views.PlayerRuling ruling = new PlayerRulings(context, entry).ruling();
        Views.PlayerAnswer answer = entry instanceof LogEntry.Ruled ruled
                        && viewer.plays(entry.play().actor())
                ? new Views.PlayerAnswer(
                        ruling,
                        sheets.character(ruled.ruling().actor()),
                        sheets.world(ruled.ruling().world()))
                : new Views.PlayerAnswer(ruling, null, null);
        return new Views.ActionAnswer(
                answer,
                errorOf(entry),
                entry.head().id(),
                new EntryMessages(context)
                        .subjectOf(entry.play().actor(), entry.play().action()));
    }

    /** The NPCs are left out. Only an action for everyone has other characters besides. */
    @Override
    public StoredRequest knownPartOf(StoredRequest request, List<String> seats) {
        Roster roster = context.sheets().roster();
        return new StoredRequest(
                PlayerSheets.withoutHidden(request.actor(), PlayerSheets.EFFECTS),
                request.input(),
                IntStream.range(1, seats.size())
                        .filter(seat -> !roster.isNpc(seats.get(seat)))
                        .mapToObj(seat -> request.others().get(seat - 1))
                        .toList(),
                PlayerSheets.withoutHidden(request.world(), PlayerSheets.MARKS),
                request.choices(),
                request.rolls(),
                null,
                false,
                false);
    }

    private @Nullable ActionError errorOf(LogEntry.OfAction entry) {
        ActionError error = entry.error();
        if (error == null || !viewer.plays(entry.play().actor())) {
            return null;
        }
        // A face that was sent with the action is tried only once the GM has answered.
        boolean ownFace = entry.needs() instanceof Ruling.Face face
                && entry.awaited().filter(viewer::plays).isPresent()
                && ("rolls." + face.roll()).equals(StringUtils.substringBefore(error.field(), "["));
        boolean ownMistake = (entry.head().by().equals(viewer) || ownFace)
                && entry.disclosure() != Disclosure.OUTCOME
                && isOwnField(error.field());
        return ownMistake ? error : new ActionError(ASK_THE_GM, null, List.of());
    }

    /** An action for everyone changes the sheets of others too. */
    @Override
    public Odds odds(Odds odds) {
        Map<String, Map<String, Double>> changes = new TreeMap<>(odds.changes());
        changes.keySet().removeIf(path -> !isOpen(path));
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

    private boolean isOpen(String path) {
        Rulebook book = context.rules().book();
        Struct shape = path.startsWith("actor.") ? book.sheet() : path.startsWith("world.") ? book.world() : null;
        return shape != null
                && PlayerSheets.openValue(StringUtils.substringAfter(path, '.'), Json.array(), shape) != null;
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
