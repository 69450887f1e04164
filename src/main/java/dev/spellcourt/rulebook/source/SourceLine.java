package dev.spellcourt.rulebook.source;

import org.apache.commons.lang3.StringUtils;

/** A line of a file; line 0 stands for the file as a whole. */
public record SourceLine(Source source, int line) {
    private static final int SHOWN = 200;

    public Fault fault(String message, String hint) {
        String text = source.startOfLine(line, 2 * SHOWN).strip();
        return new Fault(source.name(), Math.max(line, 0), StringUtils.abbreviate(text, SHOWN), message, hint);
    }

    public BrokenRules broken(String message, String hint) {
        return new BrokenRules(fault(message, hint));
    }

    public SourceLine down(int lines) {
        return new SourceLine(source, line + lines);
    }

    @Override
    public String toString() {
        return source.name() + ":" + line;
    }
}
