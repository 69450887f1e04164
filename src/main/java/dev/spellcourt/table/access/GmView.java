package dev.spellcourt.table.access;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.ChartReading;
import dev.spellcourt.authoring.SystemDescription;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.LoggedEntry;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.log.UntouchedSheets;
import dev.spellcourt.table.log.WaitingActions;
import dev.spellcourt.table.rules.AutomaticActions;
import dev.spellcourt.table.rules.FittedSheets;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The GM sees everything. */
record GmView(TableContext context, Viewer viewer) implements TableView {
    /** Past this size, a waiting entry gives only what it waits for. The log has the rest. */
    private static final int MAX_WAITING_CHARACTERS = 4 << 20;

    record Rules(Rulebook book) implements RulesView {
        @Override
        public SystemDescription description() {
            return SystemDescription.of(book, this::example);
        }

        @Override
        public Chart chart(String name) {
            return Unknown.pick("chart", name, book.charts());
        }

        @Override
        public ChartReading reading(String name, int plus) {
            return ChartReading.of(book, chart(name), plus);
        }

        @Override
        public List<String> differences() {
            return new HouseDifferences(book).all();
        }

        @Override
        public Grid list(String name) {
            return Grid.of(Unknown.pick("list", name, book.lists()));
        }

        @Override
        public JsonNode example(String action) {
            return book.example(action);
        }
    }

    @Override
    public Views.Table table() {
        Views.LastChange last = Optional.ofNullable(context.table().header().lastChange())
                .flatMap(context.table()::entry)
                .map(logged -> logged.entry().head())
                .map(head -> new Views.LastChange(head.id(), head.summary()))
                .orElse(null);
        List<String> ids = context.sheets().roster().ids();
        AutomaticActions.Status status = new AutomaticActions(context.sheets()).status(ids, viewer);
        return Views.Table.of(
                context,
                status.table(),
                world(),
                ids.stream()
                        .map(id -> sheetOf(id).with(status.of(id), List.of()))
                        .toList(),
                waiting(),
                last,
                context.rules().state().faults());
    }

    private List<Views.Entry> waiting() {
        AtomicLong characters = new AtomicLong();
        return context.waiting()
                .all()
                .map(WaitingActions.Waiting::entry)
                .map(entry -> characters.addAndGet(Json.write(entry).length()) > MAX_WAITING_CHARACTERS
                                && entry instanceof LogEntry.Ruled ruled
                        ? abridged(ruled)
                        : entry)
                .<Views.Entry>map(entry -> new Views.WholeEntry(new LoggedEntry(entry, false)))
                .toList();
    }

    private static LogEntry abridged(LogEntry.Ruled entry) {
        Ruling ruling = entry.ruling();
        return new LogEntry.Pending(
                entry.head(),
                entry.play(),
                List.of(),
                entry.disclosure(),
                null,
                new LogEntry.Wait(
                        ruling.status(),
                        ruling.summary(),
                        ruling.rulesVersion(),
                        requireNonNull(ruling.needs()),
                        ruling.rolls()),
                entry.error());
    }

    @Override
    public Views.Character character(String wanted) {
        String id = context.characterId(wanted);
        ObjectNode sheet = context.sheets().character(id).fields();
        return sheetOf(id)
                .with(
                        List.of(),
                        new AutomaticActions(context.sheets())
                                .review(sheet, sheet)
                                .warnings());
    }

    private Views.Character sheetOf(String id) {
        FittedSheets sheets = context.sheets();
        StoredSheet sheet = sheets.character(id);
        return Views.Character.of(
                id, sheets.nameOf(id), sheet.npc(), sheets.book().sheet().filled(sheet.fields()), sheet.setAside());
    }

    @Override
    public Views.World world() {
        StoredSheet world = context.sheets().world();
        return new Views.World(context.rules().book().world().filled(world.fields()), world.setAside());
    }

    @Override
    public RulesView rules() {
        return new Rules(context.rules().book());
    }

    @Override
    public Views.Entry entry(String id) {
        return new Views.WholeEntry(context.log().find(id));
    }

    @Override
    public Stream<Views.Entry> log(Optional<String> cursor, boolean newestFirst, int atOnce) {
        return context.log().entries(cursor, newestFirst, atOnce).map(Views.WholeEntry::new);
    }

    @Override
    public String message(Views.Entry entry, boolean markdown) {
        return new EntryMessages(context).of(entry, markdown);
    }

    @Override
    public String cursorAt(@Nullable String entry) {
        return context.log().cursorAt(entry);
    }

    @Override
    public Views.ActionAnswer answer(LogEntry.OfAction entry) {
        Object ruling = entry instanceof LogEntry.Ruled ruled
                ? new UntouchedSheets(context.table()).putBack(ruled).ruling()
                : ((LogEntry.Pending) entry).waiting();
        return new Views.ActionAnswer(
                ruling,
                entry.error(),
                entry.head().id(),
                new EntryMessages(context)
                        .subjectOf(entry.play().actor(), entry.play().action()));
    }

    @Override
    public StoredRequest knownPartOf(StoredRequest request, List<String> seats) {
        return request;
    }

    @Override
    public Odds odds(Odds odds) {
        return odds;
    }

    @Override
    public RuntimeException error(RuntimeException error) {
        return error instanceof RulingFailed failed ? failed.error() : error;
    }
}
