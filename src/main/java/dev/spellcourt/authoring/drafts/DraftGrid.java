package dev.spellcourt.authoring.drafts;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Layer;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Edits;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.data.Range;
import dev.spellcourt.rulebook.data.Spreadsheet;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.Shape;
import dev.spellcourt.schema.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A chart or a list as one file of a draft makes it. Nothing is compiled, so it works while the draft has faults.
 *
 * @param file the file's text, with the changes made
 * @param columns by the name that rows have them under
 * @param lines for each row, its line in the file; 0 if the file does not touch it
 * @param die a chart's own, or else empty
 */
public record DraftGrid(
        String file,
        Map<String, Glossary.Field> columns,
        List<String> keys,
        List<Map<String, String>> rows,
        List<Integer> lines,
        String die) {
    private static final Shape<String> FILE = new Text(DirectoryRules.MAX_FILE_BYTES);

    /**
     * @param variants given if the file is a table's, and so lies over the game and these
     * @param over a further file of edits, whose result goes into this one
     */
    public record Request(
            String path,
            String file,
            @Nullable List<String> variants,
            @Nullable String over,
            @Nullable List<Change> changes,
            @Nullable String die) {
        public Request {
            FILE.require("file", file);
            HouseRules.VARIANTS.require("variants", variants);
        }
    }

    /**
     * @param key the cells that tell the row, as they were before this change; none for a new row
     * @param cells those to set, where an empty one clears; none to remove the row
     */
    public record Change(
            @Nullable Map<String, String> key, @Nullable Map<String, String> cells) {}

    /** @throws BrokenRules if the file cannot be read as rows, or the changes give two rows one key */
    public static DraftGrid of(Rulebook book, Request request) {
        RowFormat format = RowFormat.of(book, request.path());
        Source file = new Sources(
                        request.variants() == null ? book.id() : HouseRules.FOLDER,
                        Map.of(request.path(), request.file()))
                .fileOrEmpty(request.path());
        List<Source> below = request.variants() == null
                ? List.of()
                : Layer.spreadsheets(
                                Layer.stack(book.sources(), HouseRules.NONE.withVariants(request.variants())),
                                StringUtils.substringBefore(request.path(), '/') + "/")
                        .stream()
                        .filter(other -> other.stem().equals(file.stem()))
                        .toList();
        Source written = request.over() == null && request.changes() == null && request.die() == null
                ? file
                : changed(format, below, file, request);
        RowFormat.Rows shown = format.layered(stacked(below, written));
        List<Spreadsheet.Line> rows = inOrder(format, shown.lines());
        Map<String, Glossary.Field> columns = new LinkedHashMap<>();
        format.columns().forEach(column -> columns.put(Spreadsheet.key(column.name()), column));
        rows.forEach(row -> row.cells()
                .keySet()
                .forEach(column -> columns.computeIfAbsent(
                        column, further -> new Glossary.Field(further, "", "", List.of(), null, null))));
        Grid.requireExportable(
                file.stem(),
                Grid.charactersIn(rows.stream().map(Spreadsheet.Line::cells).toList()));
        return new DraftGrid(
                written.text(),
                columns,
                format.keys(),
                rows.stream().map(Spreadsheet.Line::cells).toList(),
                rows.stream()
                        .map(row -> row.place().source().equals(written)
                                ? row.place().line()
                                : 0)
                        .toList(),
                shown.die());
    }

    private static List<Source> stacked(List<Source> below, Source... files) {
        return Stream.concat(
                        below.stream(),
                        Stream.of(files).filter(file -> !file.text().isBlank()))
                .toList();
    }

    /** A chart's rows go by their numbers, and those without any last. */
    private static List<Spreadsheet.Line> inOrder(RowFormat format, List<Spreadsheet.Line> lines) {
        return format instanceof RowFormat.OfList
                ? lines
                : lines.stream()
                        .map(RowFormat.OfChart::withWholeRange)
                        .sorted(Comparator.comparingInt(
                                line -> Range.parse(line.optional("from").orElse("")).stream()
                                        .mapToInt(Range::from)
                                        .findFirst()
                                        .orElse(Integer.MAX_VALUE)))
                        .toList();
    }

    private static Source changed(RowFormat format, List<Source> below, Source file, Request request) {
        RowFormat.Rows current = format.layered(
                stacked(below, file, new Source("the added rows", requireNonNullElse(request.over(), ""))));
        Map<List<String>, Map<String, String>> wanted = format.byKey(inOrder(
                format, applied(format, current.lines(), requireNonNullElse(request.changes(), List.of()), file)));
        RowFormat.Rows under = format.layered(below);
        String die = requireNonNullElse(request.die(), current.die()).strip();
        String ownDie = die.equals(under.die()) ? "" : die;
        if (!ownDie.isEmpty() && format instanceof RowFormat.OfChart chart) {
            chart.requireDie(ownDie);
        }
        Map<List<String>, Map<String, String>> edits = edits(format, format.byKey(under.lines()), wanted);
        if (!ownDie.isEmpty()
                && !wanted.isEmpty()
                && edits.values().stream().noneMatch(row -> row.containsKey("from"))) {
            // The die is the heading of the numbers, so some row must have them.
            wanted.entrySet().stream()
                    .limit(1)
                    .forEach(row -> edits.merge(row.getKey(), row.getValue(), (edit, whole) -> whole));
        }
        // Rows without keys take their numbers from those below, which edits by key would not undo.
        boolean keyless = !below.isEmpty() && format instanceof RowFormat.OfChart chart && chart.lacksKeys(file);
        return new Source(
                file.name(), new RowWriter(format, keyless ? new Source(file.name(), "") : file).write(edits, ownDie));
    }

    /** A change to a row that is gone is dropped, as is the removal of one. */
    private static List<Spreadsheet.Line> applied(
            RowFormat format, List<Spreadsheet.Line> lines, List<Change> changes, Source file) {
        List<Spreadsheet.Line> rows = new ArrayList<>(lines);
        Map<List<String>, Integer> places = new HashMap<>();
        IntStream.range(0, rows.size())
                .forEach(i -> places.put(format.keyOf(rows.get(i).cells()), i));
        for (Change change : changes) {
            Integer at = change.key() == null
                    ? Integer.valueOf(rows.size())
                    : places.remove(closest(places.keySet(), format.keyOf(change.key())));
            if (at == null) {
                continue;
            } else if (at == rows.size()) {
                rows.add(new Spreadsheet.Line(file.at(0), Map.of()));
            }
            Map<String, String> cells = new LinkedHashMap<>(
                    change.cells() == null ? Map.of() : rows.get(at).cells());
            requireNonNullElse(change.cells(), Map.<String, String>of())
                    .forEach((column, cell) -> cells.put(
                            Spreadsheet.key(column),
                            cell.replace('\u00A0', ' ').replace("\r", "").strip()));
            rows.set(at, new Spreadsheet.Line(rows.get(at).place(), Grid.filled(cells)));
            places.put(format.keyOf(cells), at);
        }
        rows.removeIf(row -> row.cells().isEmpty());
        rows.forEach(row -> row.required(format.keys().get(0)));
        return rows;
    }

    /** A heading may have filled in a part of the key that the sender left empty. */
    private static List<String> closest(Set<List<String>> keys, List<String> key) {
        return keys.contains(key) || !key.contains("")
                ? key
                : keys.stream()
                        .filter(other -> other.get(0).equals(key.get(0)))
                        .findFirst()
                        .orElse(key);
    }

    /** Only the cells that differ, so that the rest goes on following the layers below. */
    private static Map<List<String>, Map<String, String>> edits(
            RowFormat format,
            Map<List<String>, Map<String, String>> under,
            Map<List<String>, Map<String, String>> wanted) {
        Map<List<String>, Map<String, String>> edits = new LinkedHashMap<>();
        under.forEach((key, row) -> {
            if (!wanted.containsKey(key)) {
                Map<String, String> removal = new LinkedHashMap<>(row);
                removal.keySet().retainAll(format.keys());
                removal.put(Edits.COLUMN, "remove");
                edits.put(key, removal);
            }
        });
        wanted.forEach((key, row) -> {
            Map<String, String> was = under.getOrDefault(key, Map.of());
            Map<String, String> edit = new LinkedHashMap<>(row);
            // A list would take a name that stands alone for a heading.
            if (row.size() > 1 && row.keySet().containsAll(was.keySet())) {
                edit.entrySet()
                        .removeIf(cell -> cell.getValue().equals(was.get(cell.getKey()))
                                && !format.keys().contains(cell.getKey()));
            } else {
                edit.put(Edits.COLUMN, "replace");
            }
            if (!row.equals(was)) {
                edits.put(key, edit);
            }
        });
        return edits;
    }
}
