package dev.spellcourt.authoring.imports;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.data.Spreadsheet;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The chart or the list that a file is imported into. */
sealed interface Target permits ChartTarget, ListTarget {

    /**
     * What the chart or list is to become.
     *
     * @param fromFile those of the rows that the file gave
     */
    record Wanted(
            List<Map<String, String>> rows, @Nullable String die, List<Spreadsheet.Line> fromFile, List<Fault> notes) {}

    /** What a heading can be matched to. */
    List<String> fields();

    /** How much a row looks like a header. */
    int score(List<String> cells);

    List<NamedTable> tablesIn(Source text);

    List<NamedTable> tablesIn(JsonNode json, Source text);

    /** The field that each of the file's headings is taken for; empty if there is none. */
    Map<String, String> headingsOf(CellTable table);

    /** @param current no rows, if the file is to replace them */
    Wanted merge(Grid current, CellTable table);

    /** The rows of a file in the rules. */
    List<Spreadsheet.Line> linesOf(Source file);

    String keyOf(Spreadsheet.Line line);

    /** Rows of a grid, under the keys of their columns. */
    static List<Spreadsheet.Line> lines(List<Map<String, String>> rows, Source source) {
        return IntStream.range(0, rows.size())
                .mapToObj(i -> {
                    Map<String, String> cells = new LinkedHashMap<>();
                    rows.get(i).forEach((column, cell) -> cells.put(Spreadsheet.key(column), cell));
                    cells.values().removeIf(String::isBlank);
                    return new Spreadsheet.Line(source.at(i + 1), cells);
                })
                .filter(line -> !line.cells().isEmpty())
                .toList();
    }
}
