package dev.spellcourt.rulebook.data;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes rows of cells as a spreadsheet that reads back the same. */
public final class Csv {
    /** A spreadsheet would run a cell that starts so, unless an apostrophe comes first. */
    static final Pattern FORMULA = Pattern.compile("(?s)(?![+-]\\d+$)'*[=+@\\t\\r-].*");

    private Csv() {}

    /** The columns are those that any row has. */
    public static String write(List<Map<String, String>> rows) {
        if (rows.isEmpty()) {
            return "";
        }
        List<String> columns =
                rows.stream().flatMap(row -> row.keySet().stream()).distinct().toList();
        List<List<String>> lines = Stream.concat(
                        Stream.of(columns),
                        rows.stream()
                                .map(row -> columns.stream()
                                        .map(column -> row.getOrDefault(column, ""))
                                        .toList()))
                .map(line -> line.stream()
                        .map(cell -> FORMULA.matcher(cell).matches() ? "'" + cell : cell)
                        .toList())
                .toList();
        try {
            return Spreadsheet.CSV.writeValueAsString(lines);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
