package dev.spellcourt.authoring.imports;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.authoring.ChartReading;
import dev.spellcourt.dice.JointDistribution;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.ChartColumns;
import dev.spellcourt.rulebook.data.ChartFile;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.ChartLayers;
import dev.spellcourt.rulebook.data.DelimitedText;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.data.Range;
import dev.spellcourt.rulebook.data.Spreadsheet;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A chart, into which a file's rows go by their keys and their numbers. */
final class ChartTarget implements Target {
    /** For a new chart that names no die, by its lowest and highest number. */
    private static final Map<Range, String> USUAL_DICE = Map.of(
            new Range(2, 8),
            "2d4",
            new Range(2, 12),
            "2d6",
            new Range(2, 16),
            "2d8",
            new Range(2, 20),
            "2d10",
            new Range(3, 18),
            "3d6",
            new Range(11, 66),
            "d66");

    private final String name;
    private final boolean isNew;
    private final @Nullable String dieOfTheRules;
    private final List<String> fields;
    private final ChartHeadings headings;

    ChartTarget(Rulebook book, ImportOptions options) {
        name = options.stem();
        isNew = !book.charts().containsKey(name);
        dieOfTheRules = Optional.ofNullable(book.charts().get(name))
                .flatMap(chart -> ChartReading.dieOf(book, chart))
                .map(Notation::text)
                .orElse(null);
        Set<String> declared = ChartColumns.headingsIn(book.code().declarations());
        fields = Stream.concat(ChartHeadings.OWN.stream(), declared.stream().sorted())
                .toList();
        headings = new ChartHeadings(book.dice(), declared, options.matches(fields));
    }

    @Override
    public List<String> fields() {
        return fields;
    }

    @Override
    public int score(List<String> cells) {
        return headings.score(cells);
    }

    @Override
    public List<NamedTable> tablesIn(Source text) {
        return FileFormats.charts(text, headings);
    }

    @Override
    public List<NamedTable> tablesIn(JsonNode json, Source text) {
        return JsonTables.in(json, text.name(), name, headings.dice());
    }

    @Override
    public Map<String, String> headingsOf(CellTable table) {
        Map<String, String> taken = new LinkedHashMap<>(
                table.layout() == CellTable.Layout.MADE ? Map.of() : ChartFile.columnsOf(table, headings));
        taken.replaceAll((heading, column) -> fields.contains(column) || column.equals("-") ? column : "");
        return taken;
    }

    @Override
    public Wanted merge(Grid current, CellTable table) {
        ChartFile file = ChartFile.read(table, headings);
        if (file.lines().isEmpty()) {
            throw table.source().at(0).broken("The file has no rows below its header.", "Nothing is changed.");
        }
        List<Fault> notes = new ArrayList<>(file.notes());
        ChartLayers layers = new ChartLayers();
        layers.add(
                new ChartFile(null, Target.lines(current.rows(), new Source(name, "")), Set.of(), List.of()),
                headings.dice());
        List<Spreadsheet.Line> given = layers.add(file, headings.dice(), line -> true);
        Stream<Spreadsheet.Line> rows = layers.rows();
        Notation die = layers.die();
        Set<String> keys = given.stream().map(ChartLayers::keyOf).collect(Collectors.toSet());
        Optional<List<Integer>> totals =
                Optional.ofNullable(die).flatMap(JointDistribution::totalsOf).filter(all -> coversAll(all, given));
        Optional<String> oldDie = Optional.ofNullable(current.die()).or(() -> Optional.ofNullable(dieOfTheRules));
        // A table that brings another die, and a row for all that it throws, leaves no place for the old rows.
        if (totals.isPresent()
                && !oldDie.flatMap(headings.dice()::find)
                        .flatMap(JointDistribution::totalsOf)
                        .equals(totals)) {
            rows = rows.filter(line -> keys.contains(ChartLayers.keyOf(line)));
        } else if (totals.isPresent() && layers.rows().count() > keys.size()) {
            notes.add(table.source()
                    .at(0)
                    .fault(
                            "The old rows beyond the file's numbers stay, and come up when enough is added to the roll.",
                            "To remove them, ask for the import to replace."));
        }
        String dieText = die != null ? die.text() : current.die();
        if (dieText == null && isNew && !file.madeKeys().isEmpty()) {
            dieText = guessedDie(given).orElse(null);
            Optional.ofNullable(dieText)
                    .ifPresent(guess -> notes.add(table.source()
                            .at(0)
                            .fault(
                                    "The file names no die, so by its numbers the chart is rolled on " + guess + ".",
                                    "For another, make that the heading of the numbers.")));
        }
        return new Wanted(rows.map(Spreadsheet.Line::cells).toList(), dieText, given, notes);
    }

    private static boolean coversAll(List<Integer> totals, List<Spreadsheet.Line> lines) {
        TreeMap<Integer, Range> ranges = new TreeMap<>();
        lines.stream()
                .filter(line -> line.cells().containsKey("from"))
                .map(Range::of)
                .forEach(range -> ranges.put(range.from(), range));
        return totals.stream()
                .allMatch(total -> Optional.ofNullable(ranges.floorEntry(total))
                        .filter(row -> row.getValue().has(total))
                        .isPresent());
    }

    private static Optional<String> guessedDie(List<Spreadsheet.Line> lines) {
        List<Range> ranges = lines.stream()
                .filter(line -> line.cells().containsKey("from"))
                .map(Range::of)
                .toList();
        Range all = new Range(
                ranges.stream().mapToInt(Range::from).min().orElse(0),
                ranges.stream().mapToInt(Range::to).max().orElse(0));
        return all.from() == 1 && all.to() > 1 && all.to() <= 1_000 && all.to() != 66 && all.to() != 666
                ? Optional.of("d" + all.to())
                : Optional.ofNullable(USUAL_DICE.get(all));
    }

    @Override
    public List<Spreadsheet.Line> linesOf(Source file) {
        return ChartFile.read(
                        DelimitedText.read(file, headings::score),
                        new ChartHeadings(headings.dice(), headings.declared(), Map.of()))
                .lines();
    }

    @Override
    public String keyOf(Spreadsheet.Line line) {
        return Names.key(line.optional("key").orElse(""));
    }
}
