package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.Json;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Limits what a table's sheets and world hold together, since some actions and views need them all at once. */
final class SheetSizes {
    private static final int MAX_CHARACTERS = 1_500_000;

    /** The most sheets that a table can have, at this size, are within the limit. */
    private static final int SMALL = MAX_CHARACTERS / Request.MAX_OTHERS;

    private SheetSizes() {}

    /** Call when one of them has been written. One that does not grow is always taken. */
    static void requireRoom(Sitting table, @Nullable JsonNode before, JsonNode after) {
        int size = size(after);
        if (size > SMALL
                && (before == null || size > size(before))
                && Stream.of(Characters.KIND, Characters.WORLD)
                                .flatMap(kind -> table.all(kind).values().stream())
                                .mapToLong(SheetSizes::size)
                                .sum()
                        > MAX_CHARACTERS) {
            throw Denied.Reason.CONFLICT.because(
                    "A table's sheets and world may hold 1.5 MB together. The GM can remove characters or effects.");
        }
    }

    private static int size(JsonNode document) {
        return Json.write(document).length();
    }
}
