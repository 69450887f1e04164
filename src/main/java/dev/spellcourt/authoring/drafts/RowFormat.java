package dev.spellcourt.authoring.drafts;

import dev.spellcourt.dice.BadNotation;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.ChartColumns;
import dev.spellcourt.rulebook.data.ChartFile;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.ChartLayers;
import dev.spellcourt.rulebook.data.DelimitedText;
import dev.spellcourt.rulebook.data.Edits;
import dev.spellcourt.rulebook.data.ListHeadings;
import dev.spellcourt.rulebook.data.Range;
import dev.spellcourt.rulebook.data.Spreadsheet;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.BadInput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the files of one chart or list are read as rows. Cells are not checked, so a half-filled row can be shown and
 * mended. A chart's row has its whole range under {@code from}.
 */
sealed interface RowFormat {
    /** @param die a chart's own, or else empty */
    record Rows(List<Spreadsheet.Line> lines, String die) {}

    /** @throws BadInput unless the path is that of a chart or a list */
    static RowFormat of(Rulebook book, String path) {
        if (!isSpreadsheet(path)) {
            throw new BadInput("path", "must be charts/NAME.csv or lists/NAME.csv");
        }
        String name = new Source(path, "").stem();
        Declarations declarations = book.code().declarations();
        if (path.matches("(variants/[^/]+/)?charts/.*")) {
            return new OfChart(
                    name,
                    declarations,
                    new ChartHeadings(book.dice(), ChartColumns.headingsIn(declarations), Map.of()));
        }
        DrlType type = declarations
                .type(Unknown.pick("list", name, book.lists())
                        .entry()
                        .parts()
                        .get(0)
                        .type()
                        .getSimpleName())
                .orElseThrow();
        return new OfList(declarations.fieldsOf(type), declarations, new ListHeadings(type, declarations, Map.of()));
    }

    static boolean isSpreadsheet(String path) {
        return path.matches("(variants/[^/]+/)?(charts|lists)/.+\\.(?i:[ct]sv)");
    }

    List<Glossary.Field> columns();

    /** The columns that tell one row from another. */
    List<String> keys();

    int score(List<String> cells);

    /** The column of each heading. */
    Map<String, String> columnsOf(CellTable table);

    /** The rows of one file, which in a layer are edits. */
    Rows rowsIn(Source file);

    /** The rows that the files make together, the lowest layer first. */
    Rows layered(List<Source> files);

    default List<String> keyOf(Map<String, String> row) {
        return keys().stream()
                .map(column -> Names.key(row.getOrDefault(column, "")))
                .toList();
    }

    /** @throws BrokenRules if two have one key */
    default Map<List<String>, Map<String, String>> byKey(List<Spreadsheet.Line> lines) {
        Declarations.requireUnique(
                "row", lines, line -> String.join(", ", keyOf(line.cells())), Spreadsheet.Line::place);
        Map<List<String>, Map<String, String>> rows = new LinkedHashMap<>();
        lines.forEach(line -> rows.put(keyOf(line.cells()), line.cells()));
        return rows;
    }

    private static Glossary.Field text(String name, String description) {
        return new Glossary.Field(name, "String", description, List.of(), null, null);
    }

    record OfChart(String name, Declarations declarations, ChartHeadings headings) implements RowFormat {
        @Override
        public List<Glossary.Field> columns() {
            Stream<Glossary.Field> declared = declarations.types().stream()
                    .filter(type -> type.annotations().has("chart")
                            && (type.annotations().texts("chart").isEmpty()
                                    || type.annotations().texts("chart").contains(name)))
                    .flatMap(type -> declarations.fieldsOf(type).stream())
                    .map(field -> Glossary.Field.of(field, declarations));
            return Stream.of(
                            Stream.of(
                                    text("from", "The numbers on which it comes up: 4, 2-3 or 26+."),
                                    text("key", "What rules call the row."),
                                    text(
                                            "text",
                                            "What is read out. {1d4} is rolled, and a column's name in braces quotes its cell.")),
                            declared,
                            Stream.of(
                                    text(ChartHeadings.THEN, "Further rolls: a chart's name, with x2 for twice."),
                                    text(ChartHeadings.SECRET, "Words for the GM alone.")))
                    .flatMap(some -> some)
                    .toList();
        }

        @Override
        public List<String> keys() {
            return List.of("key");
        }

        @Override
        public int score(List<String> cells) {
            return headings.score(cells);
        }

        @Override
        public Map<String, String> columnsOf(CellTable table) {
            return ChartFile.columnsOf(table, headings);
        }

        @Override
        public Rows rowsIn(Source file) {
            ChartFile read = read(file);
            return rows(read.lines().stream(), read.die());
        }

        @Override
        public Rows layered(List<Source> files) {
            ChartLayers layers = new ChartLayers();
            files.forEach(file -> layers.add(read(file), headings.dice()));
            return rows(layers.rows(), layers.die());
        }

        boolean lacksKeys(Source file) {
            return !read(file).madeKeys().isEmpty();
        }

        void requireDie(String die) {
            try {
                headings.dice().parse(die);
            } catch (BadNotation e) {
                throw new BadInput("die", "cannot be read. " + e.getMessage() + " " + e.hint());
            }
        }

        private ChartFile read(Source file) {
            return ChartFile.read(DelimitedText.read(file, headings::score), headings);
        }

        private static Rows rows(Stream<Spreadsheet.Line> lines, @Nullable Notation die) {
            return new Rows(lines.map(OfChart::withWholeRange).toList(), die == null ? "" : die.text());
        }

        static Spreadsheet.Line withWholeRange(Spreadsheet.Line line) {
            if (!line.cells().containsKey("from")) {
                return line;
            }
            String text = line.required("from")
                    + line.optional("to")
                            .map(to -> to.equals("+") ? to : " to " + to)
                            .orElse("");
            List<Range> ranges = Range.parse(text);
            Spreadsheet.Line whole =
                    line.with("from", ranges.size() == 1 ? ranges.get(0).toString() : text);
            whole.cells().remove("to");
            return whole;
        }
    }

    record OfList(List<DrlType.DrlField> fields, Declarations declarations, ListHeadings headings)
            implements RowFormat {
        @Override
        public List<Glossary.Field> columns() {
            return Stream.concat(
                            Stream.of(text("name", "What a request calls it.")),
                            fields.stream().map(field -> Glossary.Field.of(field, declarations)))
                    .toList();
        }

        @Override
        public List<String> keys() {
            return headings.keys();
        }

        @Override
        public int score(List<String> cells) {
            return headings.score(cells);
        }

        @Override
        public Map<String, String> columnsOf(CellTable table) {
            return headings.columnsOf(table);
        }

        @Override
        public Rows rowsIn(Source file) {
            return new Rows(
                    file.text().isBlank()
                            ? List.of()
                            : headings.read(DelimitedText.read(file, headings::score))
                                    .lines(),
                    "");
        }

        @Override
        public Rows layered(List<Source> files) {
            Edits edits = new Edits(headings::keyOf);
            files.forEach(file -> edits.apply(rowsIn(file).lines()));
            return new Rows(edits.rows().toList(), "");
        }
    }
}
