package dev.spellcourt.rulebook.data;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Shape;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** Reads CSV as spreadsheets save it: any usual separator, a title above the header, empty rows, padded cells. */
final class Spreadsheet {
    static final CsvMapper CSV = CsvMapper.builder()
            .enable(CsvParser.Feature.WRAP_AS_ARRAY)
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .build();
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    /** A row takes hundreds of bytes however short its line, so a file's size alone does not protect the heap. */
    private static final int MAX_ROWS = 200_000;

    private static final int MAX_FILLED_CELLS = 1_000_000;

    /**
     * One row below the header.
     *
     * @param cells the cells that are not empty, by the {@link #key} of their column
     */
    record Line(SourceLine place, Map<String, String> cells) {
        Line with(String column, String cell) {
            Map<String, String> more = new LinkedHashMap<>(cells);
            more.put(column, cell);
            return new Line(place, more);
        }

        Line renamed(String column, String newName) {
            Map<String, String> renamed = new LinkedHashMap<>();
            cells.forEach((name, cell) -> renamed.put(name.equals(column) ? newName : name, cell));
            return new Line(place, renamed);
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

    /** The headings are as they were written. */
    record Content(List<String> headings, List<Line> lines) {}

    private record RawLine(int number, List<String> cells) {}

    private Spreadsheet() {}

    /** Headers match whatever their case and spacing: {@code Casting Time} is {@code castingTime}. */
    static String key(String header) {
        return StringUtils.replaceChars(Names.key(header), " _-", null);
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
        return readWithHeadings(source, otherHeadings, required).lines();
    }

    static Content readWithHeadings(Source source, Map<String, String> otherHeadings, String... required) {
        UnaryOperator<String> column = heading -> otherHeadings.getOrDefault(key(heading), key(heading));
        for (char separator : SEPARATORS) {
            List<RawLine> rows = new ArrayList<>();
            Optional<Fault> cutShort = split(source, separator, row -> {
                if (!rows.isEmpty()
                        || row.cells().stream().map(column).collect(toSet()).containsAll(List.of(required))) {
                    rows.add(row);
                }
                return rows.size() <= MAX_ROWS + 1;
            });
            if (!rows.isEmpty()) {
                BrokenRules.throwIfAny(cutShort.stream().toList());
                requireWithinLimits(source, rows.subList(1, rows.size()));
                List<String> header = rows.get(0).cells().stream().map(column).toList();
                return new Content(
                        rows.get(0).cells(),
                        below(source, rows.get(0), header, rows.subList(1, rows.size())).stream()
                                .filter(line -> !line.cells().entrySet().stream()
                                        .allMatch(cell ->
                                                column.apply(cell.getValue()).equals(cell.getKey())))
                                .toList());
            }
        }
        throw source.at(1)
                .broken(
                        "No row names the columns " + String.join(", ", required) + ".",
                        "Put a header row above the data.");
    }

    private static void requireWithinLimits(Source source, List<RawLine> rows) {
        long filled = rows.stream()
                .flatMap(row -> row.cells().stream())
                .filter(cell -> !cell.isEmpty())
                .count();
        if (rows.size() > MAX_ROWS || filled > MAX_FILLED_CELLS) {
            throw source.at(0)
                    .broken(
                            "The file has more than %d rows or %d filled cells.".formatted(MAX_ROWS, MAX_FILLED_CELLS),
                            "Leave out what the rules do not use.");
        }
    }

    /** Calls back with each row that is not empty, until the callback returns false. */
    private static Optional<Fault> split(Source source, char separator, Predicate<RawLine> taker) {
        int line = 1;
        try (MappingIterator<List<String>> reader = CSV.readerForListOf(String.class)
                .with(CsvSchema.emptySchema().withColumnSeparator(separator))
                .readValues(source.text())) {
            while (reader.hasNextValue()) {
                List<String> cells = reader.nextValue();
                List<String> plain = cells.stream().map(Spreadsheet::plain).toList();
                if (!plain.stream().allMatch(String::isEmpty) && !taker.test(new RawLine(line, plain))) {
                    break;
                }
                for (String cell : cells) {
                    line += StringUtils.countMatches(cell, '\n');
                }
                line++;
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
        Set<String> named = new HashSet<>();
        for (String column : header) {
            if (!column.isEmpty() && !named.add(column)) {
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
