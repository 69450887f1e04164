package dev.spellcourt.rulebook.source;

import org.apache.commons.lang3.StringUtils;

/**
 * One file.
 *
 * @param name as designers see it: {@code amar/casting.drl}
 */
public record Source(String name, String text) {
    public Place at(int line) {
        return new Place(this, line);
    }

    public Place atOffset(int offset) {
        return at(1 + StringUtils.countMatches(text.substring(0, offset), '\n'));
    }

    /** The file's name without folder or ending. */
    public String stem() {
        return name.substring(name.lastIndexOf('/') + 1, name.lastIndexOf('.'));
    }
}
