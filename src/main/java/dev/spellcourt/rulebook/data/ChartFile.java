package dev.spellcourt.rulebook.data;

import static java.util.stream.Collectors.joining;

import dev.spellcourt.dice.BadNotation;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.BadInput;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one file of a chart, under our columns and each with a key.
 *
 * @param die the one that its header names, or that its rows make if they have no numbers
 * @param madeKeys the keys of the rows that had none
 *
 */
public record ChartFile(@Nullable Notation die, List<Spreadsheet.Line> lines, Set<String> madeKeys, List<Fault> notes) {
    public static final String NOTHING_HAPPENS = "Nothing happens.";

    /** Marks a column whose cells become part of the text, so that each has a name of its own. */
    private static final String IN_TEXT = "text ";

    /** @throws BrokenRules if a row cannot be read */
    public static ChartFile read(CellTable given, ChartHeadings known) {
        int header = headerOf(given, known);
        CellTable table = header < 0 ? given : stacked(given, header);
        List<String> headings = header < 0 ? madeUpHeadings(table) : table.headings(header);
        List<String> columns = known.columnsOf(headings, isNumbered(table, header + 1, 0));
        List<String> distinct = new ArrayList<>();
        // A book's table is read out whole, so its further columns join the text.
        boolean ofABook = !columns.contains("key")
                && headings.stream()
                        .noneMatch(heading -> Spreadsheet.key(heading).equals("text"));
        for (int i = 0; i < columns.size(); i++) {
            boolean inText = columns.get(i).equals("text") || (ofABook && known.isUnknown(columns.get(i)));
            distinct.add(inText ? IN_TEXT + i : columns.get(i));
        }
        List<Fault> notes = new ArrayList<>(table.notes());
        table.rowsLostAbove(header).ifPresent(notes::add);
        SourceLine place =
                table.source().at(header < 0 ? 0 : table.rows().get(header).line());
        String joined = IntStream.range(0, columns.size())
                .filter(i -> ofABook && known.isUnknown(columns.get(i)))
                .mapToObj(headings::get)
                .collect(joining(", "));
        if (!joined.isEmpty()) {
            notes.add(place.fault(
                    "These columns join the text, which players read: " + BadInput.shorten(joined) + ".",
                    "To keep one for the GM, match it to \"secret\", or give it that heading."));
        }
        List<Spreadsheet.Line> lines = (ofABook ? rejoined(table, header, distinct) : table)
                .below(header, distinct).stream()
                        .map(line -> withOneText(line, headings, columns))
                        .toList();
        int from = columns.indexOf("from");
        Notation die = from < 0 ? null : dieOf(headings.get(from), known, place);
        return new ChartKeys(lines, columns.contains("key"), notes).file(die, known.dice());
    }

    /** The column that each heading is taken for. */
    public static Map<String, String> columnsOf(CellTable table, ChartHeadings known) {
        int header = headerOf(table, known);
        List<String> headings = header < 0 ? List.of() : table.headings(header);
        List<String> columns = known.columnsOf(headings, isNumbered(table, header + 1, 0));
        Map<String, String> taken = new LinkedHashMap<>();
        IntStream.range(0, headings.size())
                .filter(i -> !headings.get(i).isEmpty())
                .forEach(i -> taken.putIfAbsent(headings.get(i), columns.get(i)));
        return taken;
    }

    /** Headings that nobody knows still stand just above the first number. -1 if there are none. */
    private static int headerOf(CellTable table, ChartHeadings known) {
        List<CellTable.Row> rows = table.rows();
        int first = IntStream.range(0, Math.min(rows.size(), CellTable.MAX_ROWS_ABOVE))
                .filter(i -> rows.get(i).filled() > 1
                        && !Range.parse(rows.get(i).cell(0)).isEmpty())
                .findFirst()
                .orElse(-1);
        int above = first > 0 && rows.get(first - 1).filled() > 1 ? first - 1 : -1;
        int unnumbered = first < 0 && !rows.isEmpty() && rows.get(0).filled() > 1 ? 0 : -1;
        OptionalInt scored = table.headerRow(known::score);
        return scored.isPresent()
                        && (above < 0
                                || scored.getAsInt() >= above
                                || rows.get(scored.getAsInt()).filled() > 1)
                ? scored.getAsInt()
                : Math.max(above, unnumbered);
    }

    private static List<String> madeUpHeadings(CellTable table) {
        boolean numbered = isNumbered(table, 0, 0);
        int width =
                table.rows().stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return IntStream.range(0, width)
                .mapToObj(i -> numbered && i == 0
                        ? "from"
                        : numbered && i == 1 && width > 2 && isNumbered(table, 0, 1) ? "to" : "result")
                .toList();
    }

    private static boolean isNumbered(CellTable table, int firstRow, int column) {
        List<String> cells = table.rows().stream()
                .skip(firstRow)
                .limit(CellTable.MAX_ROWS_ABOVE)
                .filter(row -> row.filled() > 1)
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
        return 2 * cells.stream().filter(cell -> !Range.parse(cell).isEmpty()).count() >= Math.max(1, cells.size());
    }

    /** Books print a long table in several blocks side by side, each with the same headings. */
    private static CellTable stacked(CellTable table, int header) {
        List<String> headings =
                table.rows().get(header).cells().stream().map(Spreadsheet::key).toList();
        List<String> filled =
                headings.stream().filter(heading -> !heading.isEmpty()).toList();
        int[] starts = IntStream.range(0, headings.size())
                .filter(i -> headings.get(i).equals(filled.isEmpty() ? null : filled.get(0)))
                .toArray();
        int width = starts.length < 2 ? 0 : starts[1] - starts[0];
        if (width < 2
                || starts.length > 20
                || IntStream.range(0, filled.size())
                        .anyMatch(i -> !filled.get(i).equals(filled.get(i % (filled.size() / starts.length))))) {
            return table;
        }
        List<CellTable.Row> rows = new ArrayList<>(table.rows().subList(0, header));
        for (int start : starts) {
            table.rows().stream()
                    .skip(start == starts[0] ? header : header + 1L)
                    .forEach(row -> rows.add(new CellTable.Row(
                            row.line(),
                            IntStream.range(start, start + width)
                                    .mapToObj(row::cell)
                                    .toList())));
        }
        return new CellTable(table.source(), rows, table.layout(), table.notes());
    }

    /** People who type a table do not quote the commas of its last column. */
    private static CellTable rejoined(CellTable table, int header, List<String> columns) {
        int last = columns.size() - 1;
        if (table.layout().compareTo(CellTable.Layout.SEMICOLONS) > 0
                || header < 0
                || !columns.get(last).startsWith(IN_TEXT)) {
            return table;
        }
        String separator = table.layout() == CellTable.Layout.COMMAS ? ", " : "; ";
        return new CellTable(
                table.source(),
                table.rows().stream()
                        .map(row -> row.cells().size() <= columns.size()
                                ? row
                                : new CellTable.Row(
                                        row.line(),
                                        Stream.concat(
                                                        row.cells().stream().limit(last),
                                                        Stream.of(row.cells().stream()
                                                                .skip(last)
                                                                .filter(cell -> !cell.isEmpty())
                                                                .collect(joining(separator))))
                                                .toList()))
                        .toList(),
                table.layout(),
                table.notes());
    }

    private static Spreadsheet.Line withOneText(Spreadsheet.Line line, List<String> headings, List<String> columns) {
        Map<String, String> cells = new LinkedHashMap<>();
        List<String> words = new ArrayList<>();
        List<String> further = new ArrayList<>();
        line.cells().forEach((column, cell) -> {
            int at = column.startsWith(IN_TEXT) ? Integer.parseInt(column.substring(IN_TEXT.length())) : -1;
            if (at < 0) {
                cells.put(column, cell);
            } else if (columns.get(at).equals("text")) {
                words.add(cell);
            } else if (!ListFile.DASHES.contains(cell)) {
                further.add(headings.get(at) + ": " + cell);
            }
        });
        String text = String.join(": ", words) + (further.isEmpty() ? "" : " (" + String.join("; ", further) + ")");
        if (!text.isEmpty()) {
            cells.put("text", text.strip());
        }
        return new Spreadsheet.Line(line.place(), cells);
    }

    private static @Nullable Notation dieOf(String heading, ChartHeadings known, SourceLine place) {
        try {
            return known.dieIn(heading)
                    .orElseGet(() -> DiceSet.looksLikeDice(heading) && !heading.contains(" ")
                            ? known.dice().parse(heading)
                            : null);
        } catch (BadNotation e) {
            throw place.broken(String.valueOf(e.getMessage()), e.hint());
        }
    }
}
