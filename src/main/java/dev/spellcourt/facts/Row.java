package dev.spellcourt.facts;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The row of a chart that takes effect. */
public final class Row {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("([+-]?\\d{1,18})(?:[.,]0{1,2})?");
    private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");

    private final String chart;
    private final String key;
    private final String wording;
    private final Map<String, String> cells;

    /** The cells are the chart's further columns, by lower-case name. */
    public Row(String chart, String key, String wording, Map<String, String> cells) {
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

    /** The wording, with each {@code {column}} filled in. */
    public String getText() {
        return BLANK.matcher(wording)
                .replaceAll(blank ->
                        Matcher.quoteReplacement(cells.getOrDefault(Names.key(blank.group(1)), blank.group())));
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
        return has(column) ? cell(column).split("\\s*;\\s*") : new String[0];
    }

    /** The parts of the text between its slashes. */
    public String[] alternatives() {
        return getText().split("\\s*/\\s*");
    }

    /** Fills a blank that only the ruling can, such as an amount that was rolled. */
    public void fill(String blank, Object value) {
        cells.put(Names.key(blank), Printed.of(value));
    }
}
