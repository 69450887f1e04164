package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What every log entry has.
 *
 * @param id see {@link EntryIds}
 * @param previous for an entry that can be undone: the one that an undo would take back next
 * @param about the entry that this one takes back or completes
 * @param changes what an undo restores
 */
public record EntryHead(
        String id,
        String at,
        Kind kind,
        Viewer by,
        Audience audience,
        String summary,
        String rulesVersion,
        @Nullable String previous,
        @Nullable String about,
        List<Change<?>> changes) {
    public enum Kind {
        ACTION,
        CHOICE,
        CANCELLED,
        UNDO,
        JOINED,
        LEFT,
        SHEET,
        WORLD,
        KEY,
        SETTINGS,
        HOUSE_RULES,
        SYSTEM,
        BROKEN_RULES;

        @JsonValue
        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
