package dev.spellcourt.authoring.imports;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.DelimitedText;
import dev.spellcourt.rulebook.data.Edits;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.data.ListHeadings;
import dev.spellcourt.rulebook.data.Spreadsheet;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.Catalog;
import dev.spellcourt.schema.Property;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A list, into which a file's rows go by their names. */
final class ListTarget implements Target {
    private final Catalog list;
    private final ListHeadings headings;
    private final ListHeadings ownHeadings;

    ListTarget(Rulebook book, ImportOptions options) {
        list = Unknown.pick("list", options.stem(), book.lists());
        Declarations declarations = book.code().declarations();
        DrlType type = declarations
                .type(list.entry().parts().get(0).type().getSimpleName())
                .orElseThrow();
        headings = new ListHeadings(type, declarations, options.matches(fields()));
        ownHeadings = new ListHeadings(type, declarations, Map.of());
    }

    @Override
    public List<String> fields() {
        return List.copyOf(list.entry().properties().keySet());
    }

    @Override
    public int score(List<String> cells) {
        return headings.score(cells);
    }

    @Override
    public List<NamedTable> tablesIn(Source text) {
        return FileFormats.markdownOr(text, () -> DelimitedText.read(text, headings::score));
    }

    @Override
    public List<NamedTable> tablesIn(JsonNode json, Source text) {
        throw text.at(0)
                .broken(
                        "This is JSON or YAML, a format that is not read for a list.",
                        "Give the list as .xlsx, CSV or Markdown. A roll table is imported as a chart.");
    }

    @Override
    public Map<String, String> headingsOf(CellTable table) {
        Map<String, String> taken = headings.columnsOf(table);
        taken.replaceAll((heading, column) ->
                column.equals("-") ? column : fieldOf(column).orElse(""));
        return taken;
    }

    private Optional<String> fieldOf(String column) {
        return fields().stream()
                .filter(field -> Spreadsheet.key(field).equals(column))
                .findFirst();
    }

    @Override
    public Wanted merge(Grid current, CellTable table) {
        ListHeadings.Content content = headings.read(table);
        if (content.lines().isEmpty()) {
            throw content.header().broken("The file has no rows below this header.", "Nothing is changed.");
        }
        List<Spreadsheet.Line> old = Target.lines(current.rows(), new Source(list.name(), ""));
        Map<String, List<Spreadsheet.Line>> byName =
                old.stream().collect(Collectors.groupingBy(line -> Names.key(line.required("name"))));
        List<Spreadsheet.Line> given = BrokenRules.mapAll(
                content.lines().stream(),
                line -> withKeysOf(byName.getOrDefault(Names.key(line.required("name")), List.of()), line));
        requireColumns(
                content,
                given.stream()
                        .filter(line -> !byName.containsKey(Names.key(line.required("name")))
                                && !line.cells().containsKey(Edits.COLUMN))
                        .toList());
        Edits edits = new Edits(headings::keyOf);
        edits.apply(old);
        edits.apply(given);
        Map<String, String> names = new HashMap<>();
        content.columns().forEach((heading, column) -> names.put(column, Names.key(heading)));
        current.columns().forEach(column -> names.put(Spreadsheet.key(column), column));
        return new Wanted(
                edits.rows()
                        .map(line -> {
                            Map<String, String> row = new LinkedHashMap<>();
                            line.cells().forEach((column, cell) -> row.put(names.getOrDefault(column, column), cell));
                            return row;
                        })
                        .toList(),
                null,
                given,
                content.notes());
    }

    /** A name alone is enough for the one row that has it. */
    private Spreadsheet.Line withKeysOf(List<Spreadsheet.Line> namesakes, Spreadsheet.Line line) {
        Spreadsheet.Line keyed = line;
        for (String column : headings.keys()) {
            if (namesakes.size() == 1
                    && !keyed.cells().containsKey(column)
                    && namesakes.get(0).cells().containsKey(column)) {
                keyed = keyed.with(column, namesakes.get(0).required(column));
            } else if (namesakes.size() > 1
                    && !keyed.cells().containsKey(column)
                    && namesakes.stream().allMatch(one -> one.cells().containsKey(column))) {
                throw line.place()
                        .broken(
                                "%d rows are called \"%s\".".formatted(namesakes.size(), line.required("name")),
                                "Say which by its %s: %s."
                                        .formatted(
                                                column,
                                                String.join(
                                                        ", ",
                                                        namesakes.stream()
                                                                .limit(10)
                                                                .map(one -> one.required(column))
                                                                .toList())));
            }
        }
        return keyed;
    }

    /** A column that is missing is one fault, and not one for each row. */
    private void requireColumns(ListHeadings.Content content, List<Spreadsheet.Line> added) {
        list.entry().properties().forEach((name, field) -> {
            String column = Spreadsheet.key(name);
            if (field.is(Property.Trait.REQUIRED)
                    && !added.isEmpty()
                    && !content.columns().containsValue(column)
                    && added.stream().noneMatch(line -> line.cells().containsKey(column))) {
                throw content.header()
                        .broken(
                                "No column gives \"%s\", which each new row needs. %s".formatted(name, field.doc()),
                                "Add the column, or match one of your headings to it: "
                                        + String.join(", ", content.columns().keySet()) + ".");
            }
        });
    }

    @Override
    public List<Spreadsheet.Line> linesOf(Source file) {
        return ownHeadings.read(DelimitedText.read(file, ownHeadings::score)).lines();
    }

    @Override
    public String keyOf(Spreadsheet.Line line) {
        return headings.keyOf(line);
    }
}
