package dev.spellcourt.rulebook.data;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The numbers that a row covers. An open range has no upper end. */
public record Range(int from, int to) {
    private static final int OPEN = Integer.MAX_VALUE;
    private static final Pattern FORM =
            Pattern.compile("(-?\\d{1,6})(?:\\.0+)?(?: ?(?:(\\+)|(?:-|to) ?(-?\\d{1,6})(?:\\.0+)?))?");

    /** From the columns {@code from} and {@code to}; the first may hold it all: {@code 2-3}, {@code 26+}. */
    static Range of(Spreadsheet.Line line) {
        String text = line.required("from")
                + line.optional("to")
                        .map(to -> to.equals("+") ? to : " to " + to)
                        .orElse("");
        Matcher parts = FORM.matcher(StringUtils.replaceChars(text, "‐‑‒–—−", "------"));
        if (!parts.matches()) {
            throw line.place()
                    .broken(
                            "\"" + text + "\" is no range of numbers.",
                            "Write 4, or 2 and 3, or 26+. A spreadsheet may have turned 2-3 into a date.");
        }
        int from = Integer.parseInt(parts.group(1));
        int to = parts.group(2) != null ? OPEN : parts.group(3) != null ? Integer.parseInt(parts.group(3)) : from;
        if (to < from) {
            throw line.place().broken("The range " + text + " runs backwards.", "Put the lower number first.");
        }
        return new Range(from, to);
    }

    public boolean isOpen() {
        return to == OPEN;
    }

    public boolean has(int number) {
        return from <= number && number <= to;
    }

    public IntStream numbers() {
        return IntStream.rangeClosed(from, to);
    }

    /** As a book prints it. */
    @Override
    public String toString() {
        return from + (isOpen() ? "+" : to == from ? "" : "-" + to);
    }
}
