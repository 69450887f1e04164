package dev.spellcourt.facts;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The row of a chart that takes effect. */
public final class Row {
    /** The size limit of a whole ruling. */
    public static final int MAX_TEXT_LENGTH = 2 << 20;

    private static final Pattern WHOLE_NUMBER = Pattern.compile("([+-]?\\d{1,18})(?:[.,]0{1,2})?");
    private static final Pattern BLANK = Pattern.compile("\\{(\\w++)}");
    // The lookbehind scans a run of spaces once, and not again from each of them.
    private static final Pattern SEMICOLON = Pattern.compile("(?:(?<!\\s)\\s++)?;\\s*+");
    private static final Pattern SLASH = Pattern.compile("(?:(?<!\\s)\\s++)?/\\s*+");

    private final String chart;
    private final String key;
    private final String wording;
    private final @Nullable Sheet who;
    private final Map<String, String> cells;

    /** The cells are the chart's further columns, by lower-case name. */
    public Row(String chart, String key, String wording, Map<String, String> cells, @Nullable Sheet who) {
        this.who = who;
        this.chart = chart;
        this.key = key;
        this.wording = wording;
        this.cells = new HashMap<>(cells);
    }

    public String getChart() {
        return chart;
    }

    public String getKey() {
        return key;
    }

    /** Who rolled it. */
    public @Nullable Sheet getWho() {
        return who;
    }

    /** The wording, with each {@code {column}} filled in. */
    public String getText() {
        if (textLength() > MAX_TEXT_LENGTH) {
            throw new IllegalArgumentException(
                    "row \"%s\" of %s has a text of more than %d characters".formatted(key, chart, MAX_TEXT_LENGTH));
        }
        return BLANK.matcher(wording).replaceAll(blank -> Matcher.quoteReplacement(filling(blank)));
    }

    /** Counted without building the text, which may quote a long cell many times. */
    public long textLength() {
        long length = wording.length();
        for (Matcher blank = BLANK.matcher(wording); blank.find(); ) {
            length += filling(blank).length() - (blank.end() - blank.start());
        }
        return length;
    }

    private String filling(MatchResult blank) {
        return cells.getOrDefault(Names.key(blank.group(1)), blank.group());
    }

    /** The text as part of a longer sentence: no capital, no full stop. */
    public String getClause() {
        String text = getText();
        int end = text.endsWith(".") ? text.length() - 1 : text.length();
        return end == 0 ? "" : Character.toLowerCase(text.charAt(0)) + text.substring(1, end);
    }

    public boolean has(String column) {
        return cells.containsKey(Names.key(column));
    }

    public String cell(String column) {
        String cell = cells.get(Names.key(column));
        if (cell == null) {
            throw new IllegalArgumentException(
                    "row \"%s\" of %s has nothing under \"%s\"".formatted(key, chart, column));
        }
        return cell;
    }

    public int number(String column) {
        return Math.toIntExact(wholeNumber(cell(column))
                .orElseThrow(() ->
                        new IllegalArgumentException("row \"%s\" of %s needs a whole number under \"%s\", not \"%s\""
                                .formatted(key, chart, column, cell(column)))));
    }

    /** As spreadsheets write one: {@code 8.0} and {@code −2} are. */
    public static Optional<Long> wholeNumber(String cell) {
        Matcher number = WHOLE_NUMBER.matcher(cell.replace('−', '-').replace('–', '-'));
        return number.matches() ? Optional.of(Long.parseLong(number.group(1))) : Optional.empty();
    }

    /** The parts of a cell between its semicolons; none if it is empty. */
    public String[] parts(String column) {
        return has(column) ? SEMICOLON.split(cell(column)) : new String[0];
    }

    /** The parts of the text between its slashes. */
    public String[] alternatives() {
        return SLASH.split(getText());
    }

    /** Fills a blank that only the ruling can, such as an amount that was rolled. */
    public void fill(String blank, Object value) {
        cells.put(Names.key(blank), Printed.of(value));
    }
}
