package dev.spellcourt.rulebook.data;

import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.BadInput;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Rows of cells as a file of any format has them, before a header is looked for.
 *
 * @param rows those that are not empty
 * @param notes what the reader could not keep
 */
public record CellTable(Source source, List<Row> rows, Layout layout, List<Fault> notes) {
    /** A row takes hundreds of bytes however short its line, so a file's size alone does not protect the heap. */
    public static final int MAX_ROWS = 200_000;

    public static final int MAX_FILLED_CELLS = 1_000_000;

    /** How far down a header may stand. */
    static final int MAX_ROWS_ABOVE = 200;

    /** How the cells were parted. */
    public enum Layout {
        /** A cell that holds the separator may have been split. */
        COMMAS,
        SEMICOLONS,
        /** As the columns of a spreadsheet. */
        COLUMNS,
        /** By a reader, from a file that has no columns. */
        MADE
    }

    public record Row(int line, List<String> cells) {
        public Row {
            cells = cells.stream()
                    .map(cell -> cell.replace('\u00A0', ' ').strip())
                    .toList();
        }

        public String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        public int filled() {
            return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
        }
    }

    /** @throws BrokenRules if it is too large */
    public CellTable {
        rows = rows.stream().filter(row -> row.filled() > 0).toList();
        if (rows.size() > MAX_ROWS + 1 || rows.stream().mapToLong(Row::filled).sum() > MAX_FILLED_CELLS + 100) {
            throw tooLarge(source);
        }
    }

    public static BrokenRules tooLarge(Source source) {
        return source.at(0)
                .broken(
                        "The file has more than %d rows or %d filled cells.".formatted(MAX_ROWS, MAX_FILLED_CELLS),
                        "Leave out what the rules do not use.");
    }

    /** For a file without lines of text. A fault then gives the number of the row, and quotes its cells. */
    public static Source sourceOf(String name, List<Row> rows) {
        StringBuilder text = new StringBuilder();
        int line = 1;
        for (Row row : rows) {
            if (row.line() >= line) {
                text.append("\n".repeat(row.line() - line));
                row.cells().stream()
                        .filter(cell -> !cell.isEmpty())
                        .limit(10)
                        .forEach(cell -> text.append(
                                        StringUtils.abbreviate(cell, 100).replace('\n', ' '))
                                .append("  "));
                text.append('\n');
                line = row.line() + 1;
            }
        }
        return new Source(name, text.toString());
    }

    /** Such as C, as a spreadsheet shows it. */
    public static String letterOf(int column) {
        return (column < 26 ? "" : letterOf(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    /** The first of the rows that score highest, if any scores. */
    public OptionalInt headerRow(ToIntFunction<List<String>> score) {
        int best = 0;
        OptionalInt found = OptionalInt.empty();
        for (int i = 0; i < Math.min(rows.size(), MAX_ROWS_ABOVE); i++) {
            int points = score.applyAsInt(rows.get(i).cells());
            if (points > best) {
                best = points;
                found = OptionalInt.of(i);
            }
        }
        return found;
    }

    /** The headings of a row. Where no cell can have been split, each column without one is called by its letter. */
    List<String> headings(int header) {
        Row row = rows.get(header);
        BitSet used = new BitSet();
        if (layout == Layout.COLUMNS) {
            rows.stream()
                    .skip(header + 1L)
                    .forEach(below -> IntStream.range(0, below.cells().size())
                            .filter(column -> !below.cell(column).isEmpty())
                            .forEach(used::set));
        }
        return IntStream.range(0, Math.max(row.cells().size(), used.length()))
                .mapToObj(column -> row.cell(column).isEmpty() && used.get(column)
                        ? "column " + letterOf(column)
                        : row.cell(column))
                .toList();
    }

    /** One that is as full as the header is no title. */
    Optional<Fault> rowsLostAbove(int header) {
        return rows.stream()
                .limit(Math.max(header, 0))
                .filter(row -> row.filled() >= Math.max(2, rows.get(header).filled() - 1))
                .findFirst()
                .map(row -> source.at(row.line())
                        .fault(
                                "This row stands above the header in row %d, and is left out, as are any others there."
                                        .formatted(rows.get(header).line()),
                                "If it is meant to count, move the header above it."));
    }

    /**
     * The rows below the header, but for those that repeat it.
     *
     * @param header -1 if there is none
     * @param columns what each cell goes under: empty if nothing may stand there, and a dash to leave it out
     */
    List<Spreadsheet.Line> below(int header, List<String> columns) {
        Set<String> named = new HashSet<>();
        for (String column : columns) {
            if (!column.isEmpty() && !column.equals("-") && !named.add(column)) {
                throw source.at(header < 0 ? 0 : rows.get(header).line())
                        .broken("Two columns are named \"" + column + "\".", "Rename or delete one.");
            }
        }
        List<String> headings = header < 0
                ? List.of()
                : rows.get(header).cells().stream().map(Spreadsheet::key).toList();
        List<Spreadsheet.Line> lines = new ArrayList<>();
        for (Row row : rows.subList(header + 1, rows.size())) {
            if (!repeats(row, headings, columns)) {
                lines.add(lineOf(row, columns));
            }
        }
        return lines;
    }

    private static boolean repeats(Row row, List<String> headings, List<String> columns) {
        return IntStream.range(0, row.cells().size())
                .allMatch(i -> row.cell(i).isEmpty()
                        || (i < headings.size()
                                && List.of(headings.get(i), columns.get(i)).contains(Spreadsheet.key(row.cell(i)))));
    }

    private Spreadsheet.Line lineOf(Row row, List<String> columns) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (int i = 0; i < row.cells().size(); i++) {
            String cell = row.cell(i);
            if (!cell.isEmpty() && (i >= columns.size() || columns.get(i).isEmpty())) {
                throw source.at(row.line())
                        .broken(
                                "\"" + BadInput.shorten(cell) + "\" stands under no heading.",
                                "Put quotation marks around a cell that holds the separator.");
            } else if (!cell.isEmpty() && !columns.get(i).equals("-")) {
                cells.put(columns.get(i), cell);
            }
        }
        return new Spreadsheet.Line(source.at(row.line()), cells);
    }
}
