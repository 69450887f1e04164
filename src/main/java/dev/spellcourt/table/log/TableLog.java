package dev.spellcourt.table.log;

import dev.spellcourt.table.Audience;
import dev.spellcourt.table.Change;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.EntryIds;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.LoggedEntry;
import dev.spellcourt.table.TableHeader;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.store.TableStore;
import dev.spellcourt.table.store.TableTransaction;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's log, as one viewer writes and reads it. */
public record TableLog(TableTransaction table, Viewer viewer) {
    /**
     * The parts of an entry's head that its author decides.
     *
     * @param undoable whether an undo takes it back
     */
    public record Draft(
            EntryHead.Kind kind,
            Audience audience,
            String summary,
            String rulesVersion,
            @Nullable String about,
            List<? extends Change<?>> changes,
            boolean undoable) {}

    /** The entry can be undone if it has changes, which the caller has already made. */
    public LogEntry note(EntryHead.Kind kind, Audience audience, String summary, List<? extends Change<?>> changes) {
        return append(
                new Draft(kind, audience, summary, rulesVersion(), null, changes, !changes.isEmpty()),
                LogEntry.Note::new);
    }

    /** The entry is for the audience of the earlier one. */
    public LogEntry noteAbout(EntryHead earlier, EntryHead.Kind kind, String summary) {
        return append(
                new Draft(kind, earlier.audience(), summary, rulesVersion(), earlier.id(), List.of(), false),
                LogEntry.Note::new);
    }

    public <E extends LogEntry> E append(Draft draft, Function<EntryHead, E> withHead) {
        TableHeader header = table.header();
        String id = EntryIds.after(header.position(), draft.audience());
        E entry = withHead.apply(new EntryHead(
                id,
                now(),
                draft.kind(),
                viewer,
                draft.audience(),
                draft.summary(),
                draft.rulesVersion(),
                draft.undoable() ? header.lastChange() : null,
                draft.about(),
                List.copyOf(draft.changes())));
        table.append(entry);
        table.header(header.at(EntryIds.position(id), draft.undoable() ? id : header.lastChange()));
        return entry;
    }

    public static String now() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS).toString();
    }

    private String rulesVersion() {
        return table.get(DocumentKind.RULES).orElseThrow().version();
    }

    /** @throws Denied if there is no such entry, or it is not for this viewer */
    public LoggedEntry find(String id) {
        return table.entry(id)
                .filter(logged -> logged.entry().head().audience().includes(viewer))
                .orElseThrow(() -> Denied.Reason.NOT_FOUND.because("The log has no entry " + id + "."));
    }

    /** The committed entries beyond a cursor, or from one end. They are read as they are needed, so many at a time. */
    public Stream<LoggedEntry> entries(Optional<String> cursor, boolean newestFirst, int atOnce) {
        long beyond = cursor.map(EntryIds::position).orElse(newestFirst ? Long.MAX_VALUE : 0);
        return table.store()
                .entries(table.id(), viewer, beyond, newestFirst, atOnce)
                .map(TableStore.EntryRow::read);
    }

    /** The given entry, or else the last. An id past the end is from before a restore. Players must not see the result. */
    public String cursorAt(@Nullable String id) {
        return EntryIds.at(Math.min(table.header().position(), id == null ? Long.MAX_VALUE : EntryIds.position(id)));
    }
}
