package dev.spellcourt.table;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/**
 * A table's settings and counters.
 *
 * @param playersThrow whether players may enter the faces of their own dice
 * @param position that of the last log entry
 * @param lastChange the entry that an undo would take back
 * @param joined how many characters it has ever had
 */
public record TableHeader(
        String name,
        boolean playersThrow,
        long position,
        @Nullable String lastChange,
        int joined) {
    public TableHeader at(long newPosition, @Nullable String newLastChange) {
        return new TableHeader(name, playersThrow, newPosition, newLastChange, joined);
    }

    public TableHeader withOneMoreJoined() {
        return new TableHeader(name, playersThrow, position, lastChange, joined + 1);
    }

    public TableHeader with(Commands.ChangeSettings given) {
        return new TableHeader(
                requireNonNullElse(given.name(), name),
                requireNonNullElse(given.playersThrow(), playersThrow),
                position,
                lastChange,
                joined);
    }
}
