package dev.spellcourt.rulebook.source;

/**
 * Something wrong in a designer's file.
 *
 * @param line from 1; 0 for the file as a whole
 * @param source the text of that line
 */
public record Fault(String file, int line, String source, String message, String hint) {
    @Override
    public String toString() {
        return file + (line > 0 ? ":" + line : "") + ": " + message
                + (source.isEmpty() ? "" : "\n    | " + source)
                + (hint.isEmpty() ? "" : "\n    hint: " + hint);
    }
}
