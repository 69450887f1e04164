package dev.spellcourt.rulebook.data;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The numbers that a row covers. Either end may be open. */
public record Range(int from, int to) {
    private static final String NUMBER = "(-?\\d{1,6})(?:\\.0+)?";
    private static final Pattern CLOSED = Pattern.compile(NUMBER + "(?: ?(?:-|to) ?" + NUMBER + ")?");
    private static final Pattern OPEN_ABOVE =
            Pattern.compile(NUMBER + " ?(?:\\+|or (?:more|higher))|(?:≥|>=) ?" + NUMBER, Pattern.CASE_INSENSITIVE);
    private static final Pattern OPEN_BELOW =
            Pattern.compile(NUMBER + " ?(?:-|or (?:less|lower))|(?:≤|<=) ?" + NUMBER, Pattern.CASE_INSENSITIVE);

    /** From the columns {@code from} and {@code to}; the first may hold it all: {@code 2-3}, {@code 26+}, {@code 1 or less}. */
    static Range of(Spreadsheet.Line line) {
        String text = line.required("from")
                + line.optional("to")
                        .map(to -> to.equals("+") ? to : " to " + to)
                        .orElse("");
        String plain = StringUtils.replaceChars(text, "‐‑‒–—−", "------");
        Matcher closed = CLOSED.matcher(plain);
        Range range = closed.matches()
                ? new Range(number(closed.group(1)), number(requireNonNullElse(closed.group(2), closed.group(1))))
                : end(OPEN_ABOVE, plain)
                        .map(from -> new Range(from, Integer.MAX_VALUE))
                        .or(() -> end(OPEN_BELOW, plain).map(to -> new Range(Integer.MIN_VALUE, to)))
                        .orElseThrow(
                                () -> line.place()
                                        .broken(
                                                "\"" + text + "\" is no range of numbers.",
                                                "Write 4, or 2 and 3, or 26+, or 1 or less. A spreadsheet may have turned 2-3 into a date."));
        if (range.to < range.from) {
            throw line.place().broken("The range " + text + " runs backwards.", "Put the lower number first.");
        }
        return range;
    }

    private static Optional<Integer> end(Pattern form, String text) {
        Matcher parts = form.matcher(text);
        return parts.matches()
                ? Optional.of(number(requireNonNullElse(parts.group(1), parts.group(2))))
                : Optional.empty();
    }

    /** Percentile dice show 100 as 00. */
    private static int number(String digits) {
        return digits.equals("00") ? 100 : Integer.parseInt(digits);
    }

    public boolean isOpenAbove() {
        return to == Integer.MAX_VALUE;
    }

    public boolean isOpenBelow() {
        return from == Integer.MIN_VALUE;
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
        return isOpenBelow() ? to + " or less" : from + (isOpenAbove() ? "+" : to == from ? "" : "-" + to);
    }
}
