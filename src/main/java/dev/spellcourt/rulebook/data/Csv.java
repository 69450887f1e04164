package dev.spellcourt.rulebook.data;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.spellcourt.schema.BadInput;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes rows of cells as a spreadsheet that reads back the same. */
public final class Csv {
    /** A spreadsheet would run a cell that starts so, unless an apostrophe comes first. */
    static final Pattern FORMULA = Pattern.compile("(?s)(?![+-]\\d++$)'*+[=+@\\t\\r-].*");

    /** Empty cells count, since each is written. */
    private static final int MAX_CELLS = 4_000_000;

    private Csv() {}

    /**
     * The columns are those that any row has, these first, and some may be given other headings.
     *
     * @throws BadInput if they and the rows multiply to too many cells
     */
    public static String write(List<Map<String, String>> rows, List<String> first, Map<String, String> headings) {
        if (rows.isEmpty()) {
            return "";
        }
        List<String> columns = rows.stream()
                .flatMap(row -> row.keySet().stream())
                .distinct()
                .sorted(Comparator.comparingInt(
                        column -> first.contains(column) ? first.indexOf(column) : first.size()))
                .toList();
        if ((long) rows.size() * columns.size() > MAX_CELLS) {
            throw new BadInput("would make %d rows of %d columns, and a spreadsheet has at most %d cells"
                    .formatted(rows.size(), columns.size(), MAX_CELLS));
        }
        return text(
                Stream.concat(
                        Stream.of(columns.stream()
                                .map(column -> headings.getOrDefault(column, column))
                                .toList()),
                        rows.stream()
                                .map(row -> columns.stream()
                                        .map(column -> row.getOrDefault(column, ""))
                                        .toList())),
                ',');
    }

    /** One row, with its line break. */
    public static String line(List<String> cells, char separator) {
        return text(Stream.of(cells), separator);
    }

    private static String text(Stream<List<String>> lines, char separator) {
        try {
            return DelimitedText.CSV
                    .writer(CsvSchema.emptySchema().withColumnSeparator(separator))
                    .writeValueAsString(lines.map(cells ->
                                    cells.stream().map(Csv::escapeFormula).toList())
                            .iterator());
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String escapeFormula(String cell) {
        return !cell.isEmpty() && FORMULA.matcher(cell).matches() ? "'" + cell : cell;
    }
}
