package dev.spellcourt.rulebook.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.drl.Annotations;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;

/** What the headings of a list's file stand for. */
public final class ListHeadings {
    private final Map<String, Annotations> annotations = new LinkedHashMap<>();
    private final Map<String, String> columns = new HashMap<>();

    /**
     * The rows of one file.
     *
     * @param columns the column of each heading
     */
    public record Content(
            List<Spreadsheet.Line> lines, Map<String, String> columns, SourceLine header, List<Fault> notes) {}

    /** @param matches what the user says that a heading stands for, by its key */
    public ListHeadings(DrlType type, Declarations declarations, Map<String, String> matches) {
        annotations.put("name", type.annotations());
        declarations
                .fieldsOf(type)
                .forEach(field -> annotations.put(Spreadsheet.key(field.name()), field.annotations()));
        annotations.keySet().forEach(column -> columns.put(column, column));
        annotations.forEach((column, marks) ->
                marks.texts("column").forEach(heading -> columns.put(Spreadsheet.key(heading), column)));
        columns.put(Edits.COLUMN, Edits.COLUMN);
        columns.putAll(matches);
    }

    private String columnOf(String heading) {
        String key = Spreadsheet.key(heading);
        return columns.getOrDefault(key, columns.getOrDefault(StringUtils.stripEnd(key, "?:.*"), key));
    }

    public boolean isDeclared(String column) {
        return annotations.containsKey(column) || column.equals(Edits.COLUMN);
    }

    /** How much a row looks like a header; 0 unless it names the column of names. */
    public int score(List<String> cells) {
        List<String> named =
                cells.stream().map(this::columnOf).filter(this::isDeclared).toList();
        return named.contains("name") ? named.size() : 0;
    }

    Annotations marks(String column) {
        return requireNonNull(annotations.get(column));
    }

    Stream<String> marked(String annotation) {
        return annotations.keySet().stream().filter(column -> marks(column).has(annotation));
    }

    /** The columns that tell one row from another. */
    public List<String> keys() {
        return Stream.concat(Stream.of("name"), marked("key")).toList();
    }

    public String keyOf(Spreadsheet.Line line) {
        return keys().stream()
                .flatMap(column -> line.optional(column).stream())
                .map(Names::key)
                .collect(joining(", "));
    }

    /** The column of each heading. If none is known, the headings are those of the first of the fullest rows. */
    public Map<String, String> columnsOf(CellTable table) {
        Map<String, String> taken = new LinkedHashMap<>();
        OptionalInt header = table.headerRow(this::score);
        table.headings(header.orElseGet(() -> table.headerRow(cells -> new CellTable.Row(0, cells).filled())
                        .orElseThrow()))
                .forEach(heading -> taken.put(heading, columnOf(heading)));
        taken.remove("");
        return taken;
    }

    /** @throws BrokenRules if no heading stands for the name */
    public Content read(CellTable table) {
        int header = table.headerRow(this::score)
                .orElseThrow(
                        () -> table.source()
                                .at(
                                        table.rows().isEmpty()
                                                ? 1
                                                : table.rows().get(0).line())
                                .broken(
                                        "No row names the columns: none has the heading \"name\".",
                                        "Put a header row above the data, or on import match one of your headings to \"name\"."));
        List<Fault> notes = new ArrayList<>(table.notes());
        table.rowsLostAbove(header).ifPresent(notes::add);
        List<String> headings = new ArrayList<>(table.headings(header));
        Map<String, String> taken = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < headings.size(); i++) {
            String heading = headings.get(i);
            if (!heading.isEmpty()
                    && !isDeclared(columnOf(heading))
                    && !columnOf(heading).equals("-")
                    && !seen.add(columnOf(heading))) {
                headings.set(i, heading + " " + CellTable.letterOf(i));
            }
            taken.put(headings.get(i), columnOf(headings.get(i)));
        }
        taken.remove("");
        List<Spreadsheet.Line> lines = table
                .below(header, headings.stream().map(this::columnOf).toList())
                .stream()
                .filter(line -> !line.cells().entrySet().stream()
                        .allMatch(cell -> columnOf(cell.getValue()).equals(cell.getKey())))
                .toList();
        return new Content(
                underSections(lines, notes),
                taken,
                table.source().at(table.rows().get(header).line()),
                notes);
    }

    /** A row with only a name is a heading, which fills the field marked {@code @section} for the rows below that lack it. */
    private List<Spreadsheet.Line> underSections(List<Spreadsheet.Line> lines, List<Fault> notes) {
        String column = marked("section").findFirst().orElse(null);
        if (column == null) {
            return lines;
        }
        List<Spreadsheet.Line> rows = new ArrayList<>();
        Set<Spreadsheet.Line> unused = new LinkedHashSet<>();
        Spreadsheet.Line heading = null;
        for (Spreadsheet.Line line : lines) {
            if (line.cells().keySet().equals(Set.of("name"))) {
                heading = line;
                unused.add(line);
            } else if (heading == null || line.cells().containsKey(column)) {
                rows.add(line);
            } else {
                unused.remove(heading);
                rows.add(line.with(
                        column,
                        marks(column).texts("section").stream()
                                .reduce(
                                        heading.read("name", Text.LONG),
                                        (name, word) -> Strings.CI.removeEnd(name, " " + word))));
            }
        }
        unused.stream()
                .findFirst()
                .ifPresent(first -> notes.add(first.place()
                        .fault(
                                "Rows with only a name are taken for headings, and left out: %s."
                                        .formatted(unused.stream()
                                                .limit(20)
                                                .map(line -> line.required("name"))
                                                .collect(joining(", "))),
                                "If one is meant as an entry, fill in another of its cells.")));
        return rows;
    }
}
