package dev.spellcourt.rulebook.data;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Names;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Catalog;
import dev.spellcourt.schema.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A chart or a list as cells of text.
 *
 * @param keys the columns that tell one row from another
 * @param die a chart's own
 * @param declared for a chart, the JSON Schema of each column that a type declares
 */
public record Grid(
        String id,
        List<String> columns,
        List<String> keys,
        List<Map<String, String>> rows,
        @Nullable String die,
        @Nullable ObjectNode declared) {
    private static final int MAX_CHARACTERS = 16_000_000;
    private static final List<String> CHART_COLUMNS = List.of("from", "to", "key", "text");

    /** As JSON, every row repeats its headings, so a small file with a long heading could fill the heap. */
    public Grid {
        requireExportable(id, charactersIn(rows));
    }

    public static long charactersIn(List<Map<String, String>> rows) {
        return rows.stream()
                .flatMap(row -> row.entrySet().stream())
                .mapToLong(
                        cell -> (long) cell.getKey().length() + cell.getValue().length())
                .sum();
    }

    /** @throws BadInput if a chart or list would be written out as too many characters */
    public static void requireExportable(String name, long characters) {
        if (characters > MAX_CHARACTERS) {
            throw new BadInput(name, "would be written out as more than " + MAX_CHARACTERS + " characters");
        }
    }

    public static Grid of(Chart chart) {
        ObjectNode declared = Json.object();
        chart.columns()
                .struct()
                .schema()
                .path("properties")
                .forEachEntry((name, schema) -> declared.set(Spreadsheet.key(name), schema));
        return new Grid(
                chart.name(),
                Stream.concat(CHART_COLUMNS.stream(), declared.propertyStream().map(Map.Entry::getKey))
                        .toList(),
                List.of("key"),
                chart.rows().stream().map(Grid::cells).toList(),
                chart.die() == null ? null : chart.die().text(),
                declared.isEmpty() ? null : declared);
    }

    public static Grid ofNewChart(String name) {
        return new Grid(name, CHART_COLUMNS, List.of("key"), List.of(), null, null);
    }

    public Grid with(List<Map<String, String>> newRows, @Nullable String newDie) {
        return new Grid(id, columns, keys, newRows, newDie, declared);
    }

    public String csv() {
        return Csv.write(rows, columns, die == null ? Map.of() : Map.of("from", die));
    }

    public static Grid of(Catalog list) {
        return of(list, List.copyOf(list.entry().properties().keySet()), row -> row, heading -> false);
    }

    /** With only some of its fields and further columns, and only a part of each row. */
    public static Grid of(
            Catalog list, List<String> fields, UnaryOperator<ObjectNode> shown, Predicate<String> withheld) {
        Set<String> columns = new LinkedHashSet<>(fields);
        List<Map<String, String>> rows = new ArrayList<>();
        for (ObjectNode entry : list.rows()) {
            ObjectNode row = shown.apply(entry);
            Map<String, String> cells = new LinkedHashMap<>();
            fields.stream().filter(row::has).forEach(column -> cells.put(column, cell(row.get(column))));
            list.furtherCells(entry).entrySet().stream()
                    .filter(cell -> !withheld.test(cell.getKey()))
                    .forEach(cell -> cells.put(cell.getKey(), cell.getValue()));
            columns.addAll(cells.keySet());
            rows.add(cells);
        }
        return new Grid(
                list.name(),
                List.copyOf(columns),
                list.keys().stream().filter(fields::contains).toList(),
                rows,
                null,
                null);
    }

    private static Map<String, String> cells(Chart.ChartRow row) {
        Map<String, String> cells = new LinkedHashMap<>();
        Range range = row.range();
        boolean open = range.isOpenAbove() || range.isOpenBelow();
        cells.put("from", open ? range.toString() : Integer.toString(range.from()));
        cells.put("to", open || range.to() == range.from() ? "" : Integer.toString(range.to()));
        cells.put("key", row.key());
        cells.put("text", row.text());
        cells.putAll(row.cells());
        return cells;
    }

    private static String cell(JsonNode value) {
        return value.isBoolean()
                ? value.booleanValue() ? "yes" : "no"
                : value.isArray() ? value.valueStream().map(Grid::cell).collect(joining("; ")) : value.asText();
    }

    /**
     * The rows of a layer's file that would turn this grid into the wanted one.
     *
     * @param whole whether to write out the rows that stay as they are too
     */
    public List<Map<String, String>> editsTo(List<Map<String, String>> wanted, boolean whole) {
        Set<List<String>> kept = wanted.stream().map(this::keyOf).collect(Collectors.toSet());
        Set<Map<String, String>> unchanged = rows.stream().map(Grid::filled).collect(Collectors.toSet());
        return Stream.concat(
                        rows.stream()
                                .filter(row -> !kept.contains(keyOf(row)))
                                .map(row -> edit(row, keys::contains, "remove")),
                        wanted.stream()
                                .map(Grid::filled)
                                .filter(row -> !row.isEmpty() && (whole || !unchanged.contains(row)))
                                .map(row -> edit(row, column -> true, "replace")))
                .toList();
    }

    public List<String> keyOf(Map<String, String> row) {
        return keys.stream()
                .map(column -> Names.key(row.getOrDefault(column, "")))
                .toList();
    }

    public static Map<String, String> filled(Map<String, String> row) {
        Map<String, String> filled = new LinkedHashMap<>(row);
        filled.values().removeIf(String::isBlank);
        return filled;
    }

    private static Map<String, String> edit(Map<String, String> row, Predicate<String> columns, String how) {
        Map<String, String> edit = new LinkedHashMap<>(row);
        edit.keySet().removeIf(columns.negate());
        edit.put(Edits.COLUMN, how);
        return edit;
    }
}
