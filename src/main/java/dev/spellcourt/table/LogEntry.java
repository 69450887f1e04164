package dev.spellcourt.table;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.table.store.TableStore;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened at a table.
 *
 * @param id counts 1, 2, 3; an entry that only the GM sees is 3.1, 3.2, so that it leaves no gap for players to notice
 * @param by "gm", or the character whose player did it
 * @param audience who besides the GM sees it: "all", "gm" or one character
 * @param previous for a change: the one that stood last before it
 * @param about the entry that this one takes back or completes
 * @param changes what an undo restores
 * @param untouched the {@link UntouchedSheets} that the request and the ruling lack
 */
record LogEntry(
        String id,
        String at,
        String kind,
        String by,
        String audience,
        String summary,
        String rulesVersion,
        @Nullable String previous,
        @Nullable String about,
        List<Change> changes,
        @Nullable Play play,
        @Nullable List<String> seats,
        @Nullable Disclosure disclosure,
        @Nullable JsonNode request,
        @Nullable JsonNode ruling,
        @OmittedIfEmpty List<String> untouched) {
    static final String ALL = "all";
    static final String UNDO = "undo";
    private static final long STEP = 1_000_000_000;
    private static final Pattern ID = Pattern.compile("(\\d{1,9})(?:\\.(\\d{1,9}))?");

    /** A document as it was; null if it did not exist. What a ruling made of it is in the ruling. */
    record Change(
            String kind,
            String id,
            @Nullable JsonNode before,
            @Nullable JsonNode after) {}

    /** How much of a ruling its audience sees. */
    enum Disclosure {
        @JsonProperty("open")
        OPEN,
        @JsonProperty("summary")
        SUMMARY,
        @JsonProperty("outcome")
        OUTCOME
    }

    static LogEntry of(TableStore.EntryRow row) {
        return Json.read(row.body(), LogEntry.class);
    }

    static long position(String id) {
        Matcher parts = ID.matcher(id);
        if (!parts.matches()) {
            throw new BadInput("entry", "must be the id of a log entry, such as 12, not " + BadInput.shorten(id));
        }
        return Long.parseLong(parts.group(1)) * STEP + Long.parseLong(requireNonNullElse(parts.group(2), "0"));
    }

    static String idAfter(long position, String audience) {
        return audience.equals(Visit.GM)
                ? position / STEP + "." + (position % STEP + 1)
                : Long.toString(position / STEP + 1);
    }

    static String id(long position) {
        return position / STEP + (position % STEP == 0 ? "" : "." + position % STEP);
    }

    boolean isFor(String viewer) {
        return viewer.equals(Visit.GM) || audience.equals(ALL) || audience.equals(viewer);
    }

    TableStore.EntryRow row() {
        return new TableStore.EntryRow(
                position(id),
                audience,
                kind.equals(UNDO) && about != null ? position(about) : null,
                Json.write(this),
                false);
    }
}
