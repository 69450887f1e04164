package dev.spellcourt.rulebook.source;

/**
 * One file.
 *
 * @param name as designers see it: {@code amar/casting.drl}
 */
public record Source(String name, String text) {
    public Place at(int line) {
        return new Place(this, line);
    }

    /** The file's name without folder or ending. */
    public String stem() {
        return name.substring(name.lastIndexOf('/') + 1, name.lastIndexOf('.'));
    }
}
