package dev.spellcourt.rulebook.source;

import org.apache.commons.lang3.StringUtils;

/**
 * Something wrong in a designer's file.
 *
 * @param line from 1; 0 for the file as a whole
 * @param source the text of that line
 */
public record Fault(String file, int line, String source, String message, String hint) {
    private static final int MAX_LENGTH = 4_000;

    /** A message may quote a cell as long as its file. */
    public Fault {
        message = StringUtils.abbreviateMiddle(message, "...", MAX_LENGTH);
        hint = StringUtils.abbreviateMiddle(hint, "...", MAX_LENGTH);
    }

    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + message
                + (source.isEmpty() ? "" : "\n    | " + source)
                + (hint.isEmpty() ? "" : "\n    hint: " + hint);
    }
}
