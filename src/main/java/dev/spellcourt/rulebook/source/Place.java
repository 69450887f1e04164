package dev.spellcourt.rulebook.source;

import org.apache.commons.lang3.StringUtils;

/** A line of a file; line 0 stands for the file as a whole. */
public record Place(Source source, int line) {
    public Fault fault(String message, String hint) {
        String text = line < 1
                ? ""
                : source.text().lines().skip(line - 1L).findFirst().orElse("");
        return new Fault(source.name(), Math.max(line, 0), StringUtils.abbreviate(text.strip(), 200), message, hint);
    }

    public BrokenRules broken(String message, String hint) {
        return new BrokenRules(fault(message, hint));
    }

    public Place down(int lines) {
        return new Place(source, line + lines);
    }

    @Override
    public String toString() {
        return source.name() + ":" + line;
    }
}
