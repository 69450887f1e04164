package dev.spellcourt.table.play;

import static java.util.stream.Collectors.toSet;

import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Change;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.log.WaitingActions;
import dev.spellcourt.table.store.TableTransaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one way to change sheets and the world. It keeps to the locks of waiting actions, and notes what an undo needs. */
final class SheetWriter {
    /** Some actions and views need all of a table's sheets at once. */
    private static final int MAX_CHARACTERS = 1_500_000;
    /** The most sheets that a table can have, at this size, are within the limit. */
    private static final int SMALL = MAX_CHARACTERS / Request.MAX_OTHERS;

    private final TableTransaction table;
    private final boolean holdsLocks;
    private final List<Change.OfSheet> changes = new ArrayList<>();

    SheetWriter(TableTransaction table) {
        this(table, false);
    }

    /** An action that has thrown dice holds the locks itself. */
    SheetWriter(TableTransaction table, boolean holdsLocks) {
        this.table = table;
        this.holdsLocks = holdsLocks;
    }

    /** A null sheet removes the character, and cancels each waiting action that needs it. */
    SheetWriter character(String id, @Nullable StoredSheet sheet) {
        return write(DocumentKind.CHARACTER, id, sheet);
    }

    SheetWriter world(StoredSheet world) {
        return write(DocumentKind.WORLD, DocumentKind.WORLD.onlyId(), world);
    }

    SheetWriter write(DocumentKind<StoredSheet> kind, String id, @Nullable StoredSheet after) {
        StoredSheet before = table.get(kind, id).orElse(null);
        if (!Objects.equals(before, after)) {
            changes.add(new Change.OfSheet(kind.name(), id, before, after));
            table.put(kind, id, after);
        }
        return this;
    }

    /**
     * Gives the changes, for the log entry. If it throws, the caller's savepoint rolls them back.
     *
     * @throws StillWaiting if a waiting action has locked what was changed
     */
    List<Change.OfSheet> finish() {
        WaitingActions waiting = new WaitingActions(table);
        if (!holdsLocks && !changes.isEmpty()) {
            waiting.lockOnSheets(changes.stream()
                            .filter(change -> change.documentKind().equals(DocumentKind.CHARACTER))
                            .map(Change.OfSheet::id)
                            .collect(toSet()))
                    .or(() -> changes.stream().anyMatch(SheetWriter::movesClock)
                            ? waiting.lockOnClock()
                            : Optional.empty())
                    .ifPresent(locked -> {
                        throw locked;
                    });
        }
        changes.stream()
                .filter(change -> change.after() == null)
                .forEach(gone -> waiting.all()
                        .filter(action -> action.entry().seats().contains(gone.id()))
                        .toList()
                        .forEach(waiting::cancel));
        return changes;
    }

    /** A sheet that does not grow is always taken. */
    SheetWriter requireRoom() {
        if (changes.stream()
                        .anyMatch(
                                change -> size(change.after()) > SMALL && size(change.after()) > size(change.before()))
                && Stream.of(DocumentKind.CHARACTER, DocumentKind.WORLD)
                                .flatMap(kind -> table.all(kind).values().stream())
                                .mapToLong(SheetWriter::size)
                                .sum()
                        > MAX_CHARACTERS) {
            throw Denied.Reason.CONFLICT.because(
                    "A table's sheets and world may hold 1.5 MB together. The GM can remove characters or effects.");
        }
        return this;
    }

    private static boolean movesClock(Change.OfSheet change) {
        return change.documentKind().equals(DocumentKind.WORLD) && timeOf(change.before()) != timeOf(change.after());
    }

    private static long timeOf(@Nullable StoredSheet world) {
        return world == null ? 0 : world.fields().path("time").asLong();
    }

    private static int size(@Nullable StoredSheet sheet) {
        return sheet == null ? 0 : Json.write(sheet).length();
    }
}
