package dev.spellcourt.rulebook.data;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Catalog;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes charts and lists as spreadsheets that read back the same. */
public final class Csv {
    /** A spreadsheet would run a cell that starts so, unless an apostrophe comes first. */
    static final Pattern FORMULA = Pattern.compile("(?s)(?![+-]\\d+$)'*[=+@\\t\\r-].*");

    private Csv() {}

    public static List<Map<String, String>> rows(Chart chart) {
        return chart.rows().stream().map(Csv::cells).toList();
    }

    public static List<Map<String, String>> rows(Catalog list) {
        return list.rows().stream()
                .map(row -> {
                    Map<String, String> cells = new LinkedHashMap<>();
                    list.entry().properties().keySet().stream()
                            .filter(row::has)
                            .forEach(field -> cells.put(field, cell(row.get(field))));
                    return cells;
                })
                .toList();
    }

    static Map<String, String> cells(Chart.ChartRow row) {
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put("from", Integer.toString(row.range().from()) + (row.range().isOpen() ? "+" : ""));
        cells.put(
                "to",
                row.range().isOpen() || row.range().to() == row.range().from()
                        ? ""
                        : Integer.toString(row.range().to()));
        cells.put("key", row.key());
        cells.put("text", row.text());
        cells.putAll(row.cells());
        return cells;
    }

    private static String cell(JsonNode value) {
        return value.isBoolean()
                ? value.booleanValue() ? "yes" : "no"
                : value.isArray() ? value.valueStream().map(Csv::cell).collect(joining("; ")) : value.asText();
    }

    /** The columns are those that any row has. */
    public static String write(List<Map<String, String>> rows) {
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
