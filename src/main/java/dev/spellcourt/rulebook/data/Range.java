package dev.spellcourt.rulebook.data;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.facts.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The numbers that a row covers. Either end may be open. */
public record Range(int from, int to) {
    private static final String NUMBER = "([+-]?\\d{1,6})(?:[.,]0+)?";
    private static final Pattern CLOSED =
            Pattern.compile(NUMBER + "(?: ?(?:-{1,2}?|to|through|\\.{2,3}|…|~) ?" + NUMBER + ")?");
    private static final Pattern OPEN_ABOVE = Pattern.compile(
            NUMBER + " ?(?:\\+|(?:or|and|&) (?:more|higher|above|greater|over|up))|(≥|>=|=>|>|over|above) ?" + NUMBER);
    private static final Pattern OPEN_BELOW = Pattern.compile(
            NUMBER + " ?(?:-|(?:or|and|&) (?:less|lower|below|fewer|under))|(≤|<=|=<|up to|<|under|below) ?" + NUMBER);
    private static final Set<String> EXCLUSIVE = Set.of(">", "over", "above", "<", "under", "below");
    private static final Pattern BETWEEN_PARTS = Pattern.compile(" ?(?:[,;&]|\\b(?:or|and)\\b) ?");
    private static final int MAX_LENGTH = 200;

    /**
     * From the columns {@code from} and {@code to}; the first may hold it all.
     *
     * @throws BrokenRules unless they hold one range
     */
    public static Range of(Spreadsheet.Line line) {
        String text = line.required("from")
                + line.optional("to")
                        .map(to -> to.equals("+") ? to : " to " + to)
                        .orElse("");
        List<Range> ranges = parse(text);
        if (ranges.size() != 1) {
            String cell = line.optional("to")
                    .filter(to -> !parse(line.required("from")).isEmpty())
                    .orElse(line.required("from"));
            throw line.place()
                    .broken(
                            "\"" + cell + "\" is no range of numbers.",
                            "Write 4, or 2-3, or 26+, or 1 or less. A spreadsheet may have turned 2-3 into a date; format the column as text.");
        } else if (ranges.get(0).to < ranges.get(0).from) {
            throw line.place().broken("The range " + text + " runs backwards.", "Put the lower number first.");
        }
        return ranges.get(0);
    }

    /** As books print it: {@code 99–00}, {@code 2 or less}, {@code 1, 2}. Several if its numbers do not adjoin, and none if it is no range. */
    public static List<Range> parse(String text) {
        if (text.length() > MAX_LENGTH) {
            return List.of();
        }
        String plain = StringUtils.stripEnd(Names.key(StringUtils.replaceChars(text, "‐‑‒–—−%", "------")), ".:) ");
        Optional<Range> whole = one(plain);
        if (whole.isPresent()) {
            return List.of(whole.get());
        }
        List<Range> parts = new ArrayList<>();
        for (String part : BETWEEN_PARTS.split(plain, -1)) {
            Range next = one(part).orElse(null);
            Range last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
            if (next == null || (last != null && next.from <= last.to)) {
                return List.of();
            } else if (last != null && next.from == last.to + 1) {
                parts.set(parts.size() - 1, new Range(last.from, next.to));
            } else {
                parts.add(next);
            }
        }
        return parts;
    }

    private static Optional<Range> one(String text) {
        Matcher closed = CLOSED.matcher(text);
        if (closed.matches()) {
            int to = number(requireNonNullElse(closed.group(2), closed.group(1)));
            // A table that starts with 00-09 counts from zero.
            return Optional.of(new Range(closed.group(1).equals("00") && to < 100 ? 0 : number(closed.group(1)), to));
        }
        return end(OPEN_ABOVE, text, 1)
                .map(from -> new Range(from, Integer.MAX_VALUE))
                .or(() -> end(OPEN_BELOW, text, -1).map(to -> new Range(Integer.MIN_VALUE, to)));
    }

    private static Optional<Integer> end(Pattern form, String text, int step) {
        return Optional.of(form.matcher(text))
                .filter(Matcher::matches)
                .map(parts -> parts.group(1) != null
                        ? number(parts.group(1))
                        : number(parts.group(3)) + (EXCLUSIVE.contains(parts.group(2)) ? step : 0));
    }

    /** Percentile dice show 100 as 00, and three of them 1000 as 000. */
    private static int number(String digits) {
        return digits.equals("00") ? 100 : digits.equals("000") ? 1_000 : Integer.parseInt(digits);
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
