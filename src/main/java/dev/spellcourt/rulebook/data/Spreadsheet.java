package dev.spellcourt.rulebook.data;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Place;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads CSV as spreadsheets save it: any usual separator, a title above the header, empty rows, padded cells. */
final class Spreadsheet {
    private static final CsvMapper CSV =
            CsvMapper.builder().enable(CsvParser.Feature.WRAP_AS_ARRAY).build();
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    /**
     * One row below the header.
     *
     * @param cells the cells that are not empty, by the {@link #key} of their column
     */
    record Line(Place place, Map<String, String> cells) {
        Optional<String> optional(String column) {
            return Optional.ofNullable(cells.get(column));
        }

        String required(String column) {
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

    private record RawLine(int number, List<String> cells) {}

    private Spreadsheet() {}

    /** Headers match whatever their case and spacing: {@code Casting Time} is {@code castingTime}. */
    static String key(String header) {
        return Names.key(header).replaceAll("[ _-]", "");
    }

    /** @throws BrokenRules unless some row names all the required columns */
    static List<Line> read(Source source, String... required) {
        for (char separator : SEPARATORS) {
            List<RawLine> rows = new ArrayList<>();
            Optional<Fault> cutShort = split(source, separator, rows);
            for (int i = 0; i < rows.size(); i++) {
                List<String> header =
                        rows.get(i).cells().stream().map(Spreadsheet::key).toList();
                if (header.containsAll(List.of(required))) {
                    BrokenRules.throwIfAny(cutShort.stream().toList());
                    return below(source, rows.get(i), header, rows.subList(i + 1, rows.size()));
                }
            }
        }
        throw source.at(1)
                .broken(
                        "No row names the columns " + String.join(", ", required) + ".",
                        "Put a header row above the data.");
    }

    private static Optional<Fault> split(Source source, char separator, List<RawLine> rows) {
        int line = 1;
        try (MappingIterator<List<String>> reader = CSV.readerForListOf(String.class)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                .readValues(source.text())) {
            while (reader.hasNextValue()) {
                List<String> cells = reader.nextValue();
                rows.add(new RawLine(
                        line,
                        cells.stream()
                                .map(cell -> cell.replace('\u00A0', ' ').strip())
                                .toList()));
                line += 1
                        + cells.stream()
                                .mapToInt(cell -> (int) cell.chars()
                                        .filter(letter -> letter == '\n')
                                        .count())
                                .sum();
            }
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(source.at(line)
                    .fault(
                            "A quotation mark in this row is not closed, or text follows it.",
                            "Inside a quoted cell, write a quotation mark twice."));
        }
    }

    private static List<Line> below(Source source, RawLine headerRow, List<String> header, List<RawLine> rows) {
        for (String column : header) {
            if (!column.isEmpty() && header.indexOf(column) != header.lastIndexOf(column)) {
                throw source.at(headerRow.number())
                        .broken("Two columns are named \"" + column + "\".", "Rename or delete one.");
            }
        }
        List<Line> lines = new ArrayList<>();
        for (RawLine row : rows) {
            Map<String, String> cells = new LinkedHashMap<>();
            for (int i = 0; i < row.cells().size(); i++) {
                String cell = row.cells().get(i);
                if (!cell.isEmpty() && (i >= header.size() || header.get(i).isEmpty())) {
                    throw source.at(row.number())
                            .broken(
                                    "\"" + BadInput.shorten(cell) + "\" stands under no heading.",
                                    "Put quotation marks around a cell that holds the separator.");
                }
                if (!cell.isEmpty()) {
                    cells.put(header.get(i), cell);
                }
            }
            boolean repeatsHeader = cells.entrySet().stream()
                    .allMatch(cell -> key(cell.getValue()).equals(cell.getKey()));
            if (!repeatsHeader) {
                lines.add(new Line(source.at(row.number()), cells));
            }
        }
        return lines;
    }
}
