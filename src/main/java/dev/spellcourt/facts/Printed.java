package dev.spellcourt.facts;

import java.util.Collection;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How any value that a rule handles reads as text. It shows no field of a fact, and nothing that differs between runs. */
public final class Printed {
    public static final int MAX_LENGTH = 4_000;

    private Printed() {}

    public static String of(@Nullable Object value) {
        if (value == null
                || value instanceof String
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Character
                || value instanceof Span
                || value instanceof Figure
                || value instanceof Names) {
            return String.valueOf(value);
        } else if (value instanceof CheckTotal check) {
            return check.getTotal() + " against " + check.getAgainst();
        } else if (value instanceof Scores scores) {
            return limited(scores.asMap().toString());
        } else if (value instanceof Sheet sheet) {
            return sheet.getName();
        } else if (value instanceof Entry entry) {
            return entry.called("");
        } else if (value instanceof Collection<?> items) {
            StringJoiner list = new StringJoiner(", ", "[", "]");
            items.forEach(item -> requireLength(list.add(of(item)).length()));
            return list.toString();
        }
        return value.getClass().getSimpleName();
    }

    public static String limited(String text) {
        requireLength(text.length());
        return text;
    }

    private static void requireLength(int length) {
        if (length > MAX_LENGTH) {
            throw new IllegalArgumentException("it made a text of more than " + MAX_LENGTH + " characters");
        }
    }
}
