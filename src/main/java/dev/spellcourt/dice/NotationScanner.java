package dev.spellcourt.dice;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads the signs, words and numbers of dice notation, and skips its spaces. */
abstract class NotationScanner {
    static final String EXAMPLES = "Write dice such as 2d6+1, 2d20kh1, d8!, 2d6r1, 6d6>=5, max(d8,d6), d% or 4dF.";

    final String text;
    int at;
    private final String written;

    NotationScanner(String written) {
        this.written = written;
        this.text = StringUtils.replaceChars(written, "−–×\u00a0\t", "--*  ");
    }

    boolean isTestAhead() {
        return position() < text.length() && "<>=≥≤".indexOf(text.charAt(at)) >= 0;
    }

    boolean isDigitAhead() {
        return isDigitAt(position());
    }

    boolean isDigitAt(int index) {
        return index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9';
    }

    int number(int least, int most, String what) {
        int start = position();
        while (isDigitAt(at)) {
            at++;
        }
        int number = NumberUtils.toInt(text.substring(start, at), -1);
        if (number < least || number > most) {
            throw error(start, "%s must be from %d to %d".formatted(what, least, most), EXAMPLES);
        }
        return number;
    }

    void expect(String sign) {
        if (!take(sign)) {
            throw error(at, "\"" + sign + "\" is expected", EXAMPLES);
        }
    }

    /** Takes the first of these that is ahead. */
    boolean take(String... words) {
        for (String word : words) {
            if (text.regionMatches(true, position(), word, 0, word.length())) {
                at += word.length();
                return true;
            }
        }
        return false;
    }

    /** Of the next character that is no space. */
    int position() {
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at;
    }

    BadNotation error(int where, String problem, String hint) {
        return new BadNotation(written, where, problem, hint);
    }
}
