package dev.spellcourt.rulebook.data;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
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
import java.util.function.UnaryOperator;

/** Reads CSV as spreadsheets save it: any usual separator, a title above the header, empty rows, padded cells. */
final class Spreadsheet {
    static final CsvMapper CSV = CsvMapper.builder()
            .enable(CsvParser.Feature.WRAP_AS_ARRAY)
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .build();
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    /**
     * One row below the header.
     *
     * @param cells the cells that are not empty, by the {@link #key} of their column
     */
    record Line(Place place, Map<String, String> cells) {
        Line with(String column, String cell) {
            Map<String, String> more = new LinkedHashMap<>(cells);
            more.put(column, cell);
            return new Line(place, more);
        }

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

    /**
     * Leaves out rows that are empty or repeat the header.
     *
     * @throws BrokenRules unless some row names all the required columns
     */
    static List<Line> read(Source source, String... required) {
        return read(source, Map.of(), required);
    }

    /** The other headings map a key to the column that it stands for. */
    static List<Line> read(Source source, Map<String, String> otherHeadings, String... required) {
        UnaryOperator<String> column = heading -> otherHeadings.getOrDefault(key(heading), key(heading));
        for (char separator : SEPARATORS) {
            List<RawLine> rows = new ArrayList<>();
            Optional<Fault> cutShort = split(source, separator, rows);
            for (int i = 0; i < rows.size(); i++) {
                List<String> header = rows.get(i).cells().stream().map(column).toList();
                if (header.containsAll(List.of(required))) {
                    BrokenRules.throwIfAny(cutShort.stream().toList());
                    return below(source, rows.get(i), header, rows.subList(i + 1, rows.size())).stream()
                            .filter(line -> !line.cells().entrySet().stream()
                                    .allMatch(cell ->
                                            column.apply(cell.getValue()).equals(cell.getKey())))
                            .toList();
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
                rows.add(
                        new RawLine(line, cells.stream().map(Spreadsheet::plain).toList()));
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

    private static String plain(String cell) {
        String text = cell.replace('\u00A0', ' ').strip();
        return text.startsWith("'") && Csv.FORMULA.matcher(text).matches() ? text.substring(1) : text;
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
            lines.add(new Line(source.at(row.number()), cells));
        }
        return lines;
    }
}
