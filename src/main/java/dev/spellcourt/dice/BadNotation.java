package dev.spellcourt.dice;

import org.apache.commons.lang3.StringUtils;

/** Text that is no dice notation. The message points at the character. */
public final class BadNotation extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String hint;

    BadNotation(String text, int at, String problem, String hint) {
        super(
                "\"%s\" cannot be read as dice: %s, %s."
                        .formatted(
                                StringUtils.abbreviate(text, DiceParser.MAX_LENGTH),
                                at < text.length()
                                        ? "at character %d (\"%s\")"
                                                .formatted(at + 1, StringUtils.abbreviate(text.substring(at), 12))
                                        : "at its end",
                                problem),
                null,
                false,
                false);
        this.hint = hint;
    }

    public String hint() {
        return hint;
    }
}
