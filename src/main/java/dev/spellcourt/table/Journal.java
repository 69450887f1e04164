package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A table's log: adding to it, reading it, and taking back its last change. */
public final class Journal {
    private final Visit visit;
    private final Sitting table;
    private final List<LogEntry.Change> changes = new ArrayList<>();

    /** What an entry about a ruling holds besides. */
    record Case(
            Play play,
            List<String> seats,
            LogEntry.Disclosure disclosure,
            @Nullable JsonNode request,
            JsonNode ruling) {}

    public Journal(Visit visit) {
        this.visit = visit;
        this.table = visit.table();
    }

    /** Writes a document, so that the next entry can be undone. A null body removes it. */
    Journal change(String kind, String id, @Nullable JsonNode body) {
        JsonNode before = table.get(kind, id).orElse(null);
        if (!Objects.equals(before, body)) {
            changes.add(new LogEntry.Change(kind, id, before, body));
            table.put(kind, id, body);
            if (body != null && !kind.equals(TableRules.KIND)) {
                SheetSizes.requireRoom(table, before, body);
            }
        }
        return this;
    }

    LogEntry note(String kind, String audience, String summary) {
        return note(kind, audience, summary, null);
    }

    LogEntry note(String kind, String audience, String summary, @Nullable String about) {
        return add(kind, audience, summary, about, null);
    }

    LogEntry ruling(String kind, String audience, @Nullable String about, Case heard) {
        changes.replaceAll(change -> new LogEntry.Change(change.kind(), change.id(), change.before(), null));
        return add(kind, audience, heard.ruling().path("summary").asText(), about, heard);
    }

    /** An entry stands, and so can be taken back, if it changed something or holds a resolved ruling. */
    private LogEntry add(String kind, String audience, String summary, @Nullable String about, @Nullable Case heard) {
        boolean stands = heard == null
                ? !changes.isEmpty()
                : heard.ruling().path("status").asText().equals(Ruling.Status.RESOLVED.word());
        Optional<Case> held = Optional.ofNullable(heard);
        List<String> untouched = heard == null || heard.request() == null
                ? List.of()
                : new UntouchedSheets(table).takeOut(heard.seats(), heard.request(), heard.ruling());
        LogEntry entry = new LogEntry(
                LogEntry.idAfter(table.header().position(), audience),
                now(),
                kind,
                visit.viewer(),
                audience,
                summary,
                heard == null
                        ? visit.rulesVersion()
                        : heard.ruling().path("rulesVersion").asText(),
                stands ? table.header().lastChange() : null,
                about,
                changes,
                held.map(Case::play).orElse(null),
                held.map(Case::seats).orElse(null),
                held.map(Case::disclosure).orElse(null),
                held.map(Case::request).orElse(null),
                held.map(Case::ruling).orElse(null),
                untouched);
        table.log(entry);
        table.header(table.header()
                .at(
                        LogEntry.position(entry.id()),
                        stands ? entry.id() : table.header().lastChange()));
        return entry;
    }

    static String now() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS).toString();
    }

    LogEntry find(String id) {
        return table.entry(id)
                .filter(entry -> entry.isFor(visit.viewer()))
                .orElseThrow(() -> Denied.Reason.NOT_FOUND.because("The log has no entry " + id + "."));
    }

    public ObjectNode show(String id) {
        return new View(visit).entry(find(id));
    }

    public Page.Filled page(Page page) {
        long beyond = page.after().map(LogEntry::position).orElse(page.newestFirst() ? Long.MAX_VALUE : 0);
        View view = new View(visit);
        return page.fill(table.store()
                .entries(table.row().id(), visit.viewer(), beyond, page.newestFirst(), page.limit() + 1)
                .map(row -> view.entry(row).put("undone", row.undone())));
    }

    /**
     * Where a stream starts: after the given entry, or else at the end. An entry past the end is from before a restore.
     * The end is not for players to see.
     */
    public String resumeAt(@Nullable String id) {
        return LogEntry.id(Math.min(table.header().position(), id == null ? Long.MAX_VALUE : LogEntry.position(id)));
    }

    LogEntry undo(JsonNode body) {
        visit.requireGm();
        String meant = Envelope.of(body, List.of("entry")).get("entry").asText("");
        String last = table.header().lastChange();
        if (last == null) {
            throw Denied.Reason.CONFLICT.because("No change is left to take back.");
        }
        LogEntry undone = find(last);
        if (!meant.isEmpty() && !meant.equals(last)) {
            throw Denied.Reason.CONFLICT.because("The last change that stands is entry %s, not %s: %s"
                    .formatted(last, BadInput.shorten(meant), undone.summary()));
        }
        undone.changes().forEach(change -> table.put(change.kind(), change.id(), change.before()));
        table.header(table.header().at(table.header().position(), undone.previous()));
        return note(LogEntry.UNDO, undone.audience(), "The GM takes back entry " + last + ".", last);
    }
}
