package dev.spellcourt.table;

import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Flag;
import dev.spellcourt.schema.Text;
import org.jspecify.annotations.Nullable;

/**
 * What a table keeps about itself.
 *
 * @param playersThrow whether players may enter the faces of their own dice
 * @param position that of the last log entry
 * @param lastChange the entry that an undo would take back
 * @param joined how many characters it has ever had
 */
record Header(
        String name,
        boolean playersThrow,
        long position,
        @Nullable String lastChange,
        int joined) {
    Header at(long newPosition, @Nullable String newLastChange) {
        return new Header(name, playersThrow, newPosition, newLastChange, joined);
    }

    Header withOneMore() {
        return new Header(name, playersThrow, position, lastChange, joined + 1);
    }

    Header withSettings(Envelope given) {
        return new Header(
                given.optional("name", Text.SHORT).orElse(name),
                given.optional("playersThrow", new Flag()).orElse(playersThrow),
                position,
                lastChange,
                joined);
    }
}
