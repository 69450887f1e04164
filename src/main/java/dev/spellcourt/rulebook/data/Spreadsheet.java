package dev.spellcourt.rulebook.data;

import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.StringUtils;

/** Reads CSV whose header names some fixed columns. */
public final class Spreadsheet {
    /**
     * One row below the header.
     *
     * @param cells the cells that are not empty, by the {@link #key} of their column
     */
    public record Line(SourceLine place, Map<String, String> cells) {
        public Line with(String column, String cell) {
            Map<String, String> more = new LinkedHashMap<>(cells);
            more.put(column, cell);
            return new Line(place, more);
        }

        public Optional<String> optional(String column) {
            return Optional.ofNullable(cells.get(column));
        }

        public String required(String column) {
            return optional(column)
                    .orElseThrow(() -> place.broken(
                            "This row has nothing under \"" + column + "\".", "Fill the cell in, or delete the row."));
        }

        <T> T read(String column, Shape<T> shape) {
            try {
                return shape.read(shape.fromCell(required(column)));
            } catch (BadInput e) {
                throw place.broken("\"" + column + "\" " + e.reason() + ".", "Correct the cell.");
            }
        }
    }

    private Spreadsheet() {}

    /** Headers match whatever their case and spacing: {@code Casting Time} is {@code castingTime}. */
    public static String key(String header) {
        return StringUtils.replaceChars(Names.key(header), " _-", null);
    }

    /** @throws BrokenRules unless some row names all the required columns */
    static List<Line> read(Source source, String... required) {
        ToIntFunction<List<String>> score = cells -> keys(cells).containsAll(List.of(required)) ? 1 : 0;
        CellTable table = DelimitedText.read(source, score);
        int header = table.headerRow(score)
                .orElseThrow(() -> source.at(1)
                        .broken(
                                "No row names the columns " + String.join(", ", required) + ".",
                                "Put a header row above the data."));
        return table.below(header, keys(table.rows().get(header).cells()));
    }

    private static List<String> keys(List<String> headings) {
        return headings.stream().map(Spreadsheet::key).toList();
    }
}
