package dev.spellcourt.table;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.schema.BadInput;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Log entries count 1, 2, 3. One that only the GM sees is 3.1, 3.2, so that it leaves no gap for players to notice. A
 * position is the same as one number, which the database sorts by.
 */
public final class EntryIds {
    private static final long STEP = 1_000_000_000;
    private static final Pattern ID = Pattern.compile("(\\d{1,9})(?:\\.(\\d{1,9}))?");

    private EntryIds() {}

    public static long position(String id) {
        Matcher parts = ID.matcher(id);
        if (!parts.matches()) {
            throw new BadInput("entry", "must be the id of a log entry, such as 12, not " + BadInput.shorten(id));
        }
        return Long.parseLong(parts.group(1)) * STEP + Long.parseLong(requireNonNullElse(parts.group(2), "0"));
    }

    public static String at(long position) {
        return position / STEP + (position % STEP == 0 ? "" : "." + position % STEP);
    }

    public static String after(long position, Audience audience) {
        return at(audience.equals(Audience.GM_ONLY) ? position + 1 : (position / STEP + 1) * STEP);
    }
}
