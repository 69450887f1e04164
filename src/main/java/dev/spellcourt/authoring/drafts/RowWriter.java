package dev.spellcourt.authoring.drafts;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.Csv;
import dev.spellcourt.rulebook.data.DelimitedText;
import dev.spellcourt.rulebook.data.Edits;
import dev.spellcourt.rulebook.data.Spreadsheet;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Puts rows into the file of a chart or a list, and leaves the lines that need no change as they were written. */
final class RowWriter {
    private final RowFormat format;
    private final Source file;

    RowWriter(RowFormat format, Source file) {
        this.format = format;
        this.file = file;
    }

    /** A file that holds these rows. One in a form that cannot be changed line by line, such as a book's table, is written anew. */
    String write(Map<List<String>, Map<String, String>> rows, String die) {
        if (rows.isEmpty()) {
            return "";
        }
        try {
            return patched(rows, die).filter(text -> holds(text, rows, die)).orElseGet(() -> whole(rows, die));
        } catch (BrokenRules unreadable) {
            return whole(rows, die);
        }
    }

    private boolean holds(String text, Map<List<String>, Map<String, String>> rows, String die) {
        RowFormat.Rows read = format.rowsIn(new Source(file.name(), text));
        return read.die().equals(die) && format.byKey(read.lines()).equals(rows);
    }

    private String whole(Map<List<String>, Map<String, String>> rows, String die) {
        List<String> order = new ArrayList<>(format.columns().stream()
                .map(column -> Spreadsheet.key(column.name()))
                .toList());
        order.add(1, "to");
        return Csv.write(
                rows.values().stream().map(RowWriter::withBothEnds).toList(),
                order,
                die.isEmpty() ? Map.of() : Map.of("from", die));
    }

    /** A spreadsheet would turn 2-3 into a date. */
    private static Map<String, String> withBothEnds(Map<String, String> row) {
        Map<String, String> split = new LinkedHashMap<>(row);
        if (row.getOrDefault("from", "").matches("\\d+-\\d+") && !row.containsKey("name")) {
            split.put("to", StringUtils.substringAfter(row.get("from"), '-'));
            split.put("from", StringUtils.substringBefore(row.get("from"), '-'));
        }
        return split;
    }

    private Optional<String> patched(Map<List<String>, Map<String, String>> rows, String die) {
        CellTable table = DelimitedText.read(file, format::score);
        OptionalInt headerAt = table.headerRow(format::score);
        if (headerAt.isEmpty()) {
            return Optional.empty();
        }
        CellTable.Row header = table.rows().get(headerAt.getAsInt());
        Lines lines = new Lines(table, header);
        RowFormat.Rows old = format.rowsIn(file);
        if (rows.values().stream().noneMatch(row -> row.containsKey(Edits.COLUMN))) {
            lines.dropIfLast(Edits.COLUMN);
        }
        if (!die.equals(old.die())) {
            lines.setHeading("from", die.isEmpty() ? "from" : die);
        }
        Map<List<String>, Spreadsheet.Line> unmatched = new HashMap<>();
        old.lines().forEach(line -> unmatched.put(format.keyOf(line.cells()), line));
        int last = header.line();
        for (Map.Entry<List<String>, Map<String, String>> row : rows.entrySet()) {
            Spreadsheet.Line was = unmatched.remove(row.getKey());
            if (was == null) {
                lines.insertAfter(last, row.getValue());
            } else {
                last = was.place().line();
                lines.change(last, was.cells(), row.getValue());
            }
        }
        unmatched.values().forEach(line -> lines.remove(line.place().line()));
        return Optional.of(lines.text());
    }

    /** The file's text, in pieces by the line on which each row starts. */
    private final class Lines {
        private final NavigableMap<Integer, String> pieces = new TreeMap<>();
        private final Map<Integer, StringBuilder> inserted = new HashMap<>();
        private final Map<Integer, CellTable.Row> rows = new HashMap<>();
        private final int headerLine;
        private final List<String> headings;
        private final List<String> columns;
        private final char separator;

        Lines(CellTable table, CellTable.Row header) {
            List<String> text = file.text().lines().toList();
            IntStream.range(0, text.size()).forEach(i -> pieces.put(i + 1, text.get(i) + "\n"));
            for (CellTable.Row row : table.rows()) {
                rows.put(row.line(), row);
                Map<Integer, String> own = pieces.subMap(
                        row.line(),
                        true,
                        row.line() + StringUtils.countMatches(String.join("", row.cells()), '\n'),
                        true);
                String joined = String.join("", own.values());
                own.clear();
                pieces.put(row.line(), joined);
            }
            headerLine = header.line();
            headings = new ArrayList<>(header.cells());
            Map<String, String> known = format.columnsOf(table);
            columns = new ArrayList<>(headings.stream()
                    .map(heading -> known.getOrDefault(heading, ""))
                    .toList());
            separator = switch (table.layout()) {
                case COMMAS -> ',';
                case SEMICOLONS -> ';';
                default -> text.get(headerLine - 1).contains("|") ? '|' : '\t';
            };
        }

        void setHeading(String column, String heading) {
            headings.set(indexOf(column), heading);
            pieces.put(headerLine, Csv.line(headings, separator));
        }

        void dropIfLast(String column) {
            int last = columns.size() - 1;
            if (columns.get(last).equals(column)) {
                columns.remove(last);
                headings.remove(last);
                rows.values().stream()
                        .filter(row -> row.line() >= headerLine && row.cells().size() > last)
                        .forEach(row ->
                                pieces.put(row.line(), Csv.line(row.cells().subList(0, last), separator)));
            }
        }

        private int indexOf(String column) {
            if (!columns.contains(column)) {
                columns.add(column);
                headings.add(column);
                pieces.put(headerLine, Csv.line(headings, separator));
            }
            return columns.indexOf(column);
        }

        void insertAfter(int line, Map<String, String> row) {
            inserted.computeIfAbsent(line, none -> new StringBuilder()).append(lineOf(List.of(), Map.of(), row));
        }

        void change(int line, Map<String, String> was, Map<String, String> now) {
            if (!was.equals(now)) {
                pieces.put(line, lineOf(requireNonNull(rows.get(line)).cells(), was, now));
            }
        }

        void remove(int line) {
            pieces.put(line, "");
        }

        private String lineOf(List<String> written, Map<String, String> was, Map<String, String> now) {
            Map<String, String> before = columns.contains("to") ? withBothEnds(was) : was;
            Map<String, String> after = columns.contains("to") ? withBothEnds(now) : now;
            Map<Integer, String> changed = new HashMap<>();
            Stream.concat(
                            after.keySet().stream(),
                            before.keySet().stream()
                                    .filter(column -> columns.contains(column) || !column.equals(Edits.COLUMN)))
                    .filter(column -> !Objects.equals(before.get(column), after.get(column)))
                    .forEach(column -> changed.put(indexOf(column), after.getOrDefault(column, "")));
            return Csv.line(
                    IntStream.range(0, columns.size())
                            .mapToObj(i -> changed.getOrDefault(i, i < written.size() ? written.get(i) : ""))
                            .toList(),
                    separator);
        }

        String text() {
            StringBuilder text = new StringBuilder();
            pieces.forEach(
                    (line, piece) -> text.append(piece).append(inserted.getOrDefault(line, new StringBuilder())));
            return text.toString();
        }
    }
}
