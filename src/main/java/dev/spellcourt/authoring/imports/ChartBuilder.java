package dev.spellcourt.authoring.imports;

import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.source.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the rows of a roll table from a file that has no columns, as the cells of a chart. */
final class ChartBuilder {
    private final String file;
    private final NavigableMap<Integer, List<Map<String, String>>> rowsByItem = new TreeMap<>();
    private final Map<String, Note> notes = new LinkedHashMap<>();
    private final @Nullable Source lines;
    private int count;

    private record Note(int item, String hint) {}

    /** For a file whose rows are items, which faults count from 1. */
    ChartBuilder(String file) {
        this.file = file;
        this.lines = null;
    }

    /** For a file whose rows are lines. */
    ChartBuilder(Source lines) {
        this.file = lines.name();
        this.lines = lines;
    }

    /** Cells that are empty are left out. */
    void add(int item, Map<String, String> cells) {
        Budget.check();
        if (++count > CellTable.MAX_ROWS) {
            throw CellTable.tooLarge(new Source(file, ""));
        }
        rowsByItem.computeIfAbsent(item, first -> new ArrayList<>()).add(cells);
    }

    /** Each message is given once, at the first item that it is about; 0 is the table as a whole. */
    void note(int item, String message, String hint) {
        notes.putIfAbsent(message, new Note(item, hint));
    }

    /** @param die null if it has none of its own */
    CellTable table(@Nullable String die) {
        List<String> columns = Stream.concat(
                        Stream.of("from", "text"),
                        rowsByItem.values().stream().flatMap(List::stream).flatMap(row -> row.keySet().stream()))
                .distinct()
                .toList();
        if ((long) count * columns.size() > 10L * CellTable.MAX_FILLED_CELLS) {
            throw CellTable.tooLarge(new Source(file, ""));
        }
        List<CellTable.Row> rows = new ArrayList<>();
        rows.add(new CellTable.Row(
                0,
                columns.stream()
                        .map(column -> column.equals("from") && die != null ? die : column)
                        .toList()));
        rowsByItem.forEach((item, all) -> all.forEach(cells -> rows.add(new CellTable.Row(
                item,
                columns.stream().map(column -> cells.getOrDefault(column, "")).toList()))));
        Source source = lines != null ? lines : CellTable.sourceOf(file, rows);
        return new CellTable(
                source,
                rows,
                CellTable.Layout.MADE,
                notes.entrySet().stream()
                        .map(note -> source.at(note.getValue().item())
                                .fault(note.getKey(), note.getValue().hint()))
                        .toList());
    }
}
