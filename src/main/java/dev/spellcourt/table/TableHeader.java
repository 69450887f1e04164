package dev.spellcourt.table;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.OmittedIfFalse;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table's settings and counters.
 *
 * @param playersThrow whether players may enter the faces of their own dice
 * @param trustPlayers whether their actions go on without the GM's approval
 * @param standingInputs by action, the inputs of the GM's that hold unless a request gives others
 * @param position that of the last log entry
 * @param lastChange the entry that an undo would take back
 * @param joined how many players' characters it has ever had
 */
public record TableHeader(
        String name,
        boolean playersThrow,
        @OmittedIfFalse boolean trustPlayers,
        @OmittedIfEmpty Map<String, ObjectNode> standingInputs,
        long position,
        @Nullable String lastChange,
        int joined) {

    public static TableHeader of(Commands.CreateTable given) {
        return new TableHeader(
                given.name(),
                requireNonNullElse(given.playersThrow(), true),
                Boolean.TRUE.equals(given.trustPlayers()),
                Map.of(),
                0,
                null,
                0);
    }

    public TableHeader at(long newPosition, @Nullable String newLastChange) {
        return new TableHeader(name, playersThrow, trustPlayers, standingInputs, newPosition, newLastChange, joined);
    }

    public TableHeader withOneMoreJoined() {
        return new TableHeader(name, playersThrow, trustPlayers, standingInputs, position, lastChange, joined + 1);
    }

    public TableHeader with(Commands.ChangeSettings given) {
        return new TableHeader(
                requireNonNullElse(given.name(), name),
                requireNonNullElse(given.playersThrow(), playersThrow),
                requireNonNullElse(given.trustPlayers(), trustPlayers),
                requireNonNullElse(given.standingInputs(), standingInputs),
                position,
                lastChange,
                joined);
    }
}
