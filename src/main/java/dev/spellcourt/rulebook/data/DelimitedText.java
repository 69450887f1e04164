package dev.spellcourt.rulebook.data;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.spellcourt.rulebook.source.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.StringUtils;

/** Reads CSV as spreadsheets save it, with any usual separator. */
public final class DelimitedText {
    static final CsvMapper CSV = CsvMapper.builder()
            .enable(CsvParser.Feature.WRAP_AS_ARRAY)
            .enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING)
            .build();

    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');

    /** @param cutShort the line at which a quotation mark stopped the reading, or 0 */
    private record Split(char separator, List<CellTable.Row> rows, int cutShort) {}

    private DelimitedText() {}

    /** The first rows, as far as they can be read. */
    public static CellTable start(Source source, ToIntFunction<List<String>> score) {
        return tableOf(source, best(source, score));
    }

    /** The separator is the one under which some row scores highest as a header; failing that, the one that parts most rows. */
    private static Split best(Source source, ToIntFunction<List<String>> score) {
        return SEPARATORS.stream()
                .map(each -> split(source, each, CellTable.MAX_ROWS_ABOVE))
                .max(Comparator.comparingInt((Split split) -> split.rows().stream()
                                .mapToInt(row -> score.applyAsInt(row.cells()))
                                .max()
                                .orElse(0))
                        .thenComparingLong(split -> split.rows().stream()
                                .filter(row -> row.cells().size() > 1)
                                .count()))
                .orElseThrow();
    }

    public static CellTable read(Source source, ToIntFunction<List<String>> score) {
        Split all = split(source, best(source, score).separator(), CellTable.MAX_ROWS + 2);
        if (all.cutShort() > 0) {
            throw source.at(all.cutShort())
                    .broken(
                            "A quotation mark in this row is not closed, or text follows it.",
                            "Inside a quoted cell, write a quotation mark twice.");
        }
        return tableOf(source, all);
    }

    private static CellTable tableOf(Source source, Split split) {
        char separator = split.separator();
        return new CellTable(
                source,
                split.rows(),
                separator == ','
                        ? CellTable.Layout.COMMAS
                        : separator == ';' ? CellTable.Layout.SEMICOLONS : CellTable.Layout.COLUMNS,
                List.of());
    }

    /** Text that is copied with tabs leaves quotation marks as they are, so there one that does not enclose a cell is part of it. */
    private static Split split(Source source, char separator, int mostRows) {
        CsvSchema schema = CsvSchema.emptySchema().withColumnSeparator(separator);
        Split quoted = split(source, schema, mostRows);
        boolean strayQuote = quoted.cutShort() > 0
                || quoted.rows().stream()
                        .flatMap(row -> row.cells().stream())
                        .anyMatch(cell -> cell.contains("\n") && cell.indexOf(separator) >= 0);
        return strayQuote && (separator == '\t' || separator == '|')
                ? split(source, schema.withoutQuoteChar(), mostRows)
                : quoted;
    }

    private static Split split(Source source, CsvSchema schema, int mostRows) {
        List<CellTable.Row> rows = new ArrayList<>();
        int line = 1;
        try (MappingIterator<List<String>> reader =
                CSV.readerForListOf(String.class).with(schema).readValues(source.text())) {
            while (rows.size() < mostRows && reader.hasNextValue()) {
                List<String> cells = reader.nextValue();
                CellTable.Row row = new CellTable.Row(
                        line, cells.stream().map(DelimitedText::unescaped).toList());
                if (row.filled() > 0) {
                    rows.add(row);
                }
                for (String cell : cells) {
                    line += StringUtils.countMatches(cell, '\n');
                }
                line++;
            }
            return new Split(schema.getColumnSeparator(), rows, 0);
        } catch (IOException e) {
            return new Split(schema.getColumnSeparator(), rows, line);
        }
    }

    private static String unescaped(String cell) {
        String text = cell.strip();
        return text.startsWith("'") && Csv.FORMULA.matcher(text).matches() ? text.substring(1) : text;
    }
}
