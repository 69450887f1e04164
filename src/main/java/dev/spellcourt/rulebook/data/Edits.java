package dev.spellcourt.rulebook.data;

import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays the rows of one spreadsheet over those of another. Rows merge by key, unless the column {@code edit} says otherwise. */
public final class Edits {
    public static final String COLUMN = "edit";
    private static final String ALL = "*";

    private final Map<String, Spreadsheet.Line> rows = new LinkedHashMap<>();
    private final Function<Spreadsheet.Line, String> keyOf;

    public Edits(Function<Spreadsheet.Line, String> keyOf) {
        this.keyOf = keyOf;
    }

    public void apply(List<Spreadsheet.Line> file) {
        Declarations.requireUnique("row", file, keyOf, Spreadsheet.Line::place);
        for (Spreadsheet.Line line : file) {
            String key = keyOf.apply(line);
            String edit = line.optional(COLUMN).isEmpty()
                    ? "merge"
                    : line.read(COLUMN, new OneOf(List.of("merge", "replace", "remove")));
            if (!edit.equals("remove")) {
                rows.put(key, over(edit.equals("merge") ? rows.get(key) : null, line));
            } else if (key.equals(ALL)) {
                rows.clear();
            } else if (rows.remove(key) == null) {
                throw line.place()
                        .broken(
                                "There is no row \"" + key + "\" to remove.",
                                "Here " + Spelling.choices(key, rows.keySet()));
            }
        }
    }

    /** An empty cell keeps what lay below it. The two ends of a range go together. */
    private static Spreadsheet.Line over(Spreadsheet.@Nullable Line below, Spreadsheet.Line line) {
        Map<String, String> cells = new LinkedHashMap<>(below == null ? Map.of() : below.cells());
        if (line.cells().containsKey("from")) {
            cells.remove("to");
        }
        cells.putAll(line.cells());
        cells.remove(COLUMN);
        return new Spreadsheet.Line(line.place(), cells);
    }

    void remove(String key) {
        rows.remove(key);
    }

    public Stream<Spreadsheet.Line> rows() {
        return rows.values().stream();
    }
}
