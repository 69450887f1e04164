package dev.spellcourt.rulebook.data;

import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Row;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * Rows that a roll picks from, in rising order.
 *
 * @param die its own, if a heading names one
 * @param dieLayer the rank of the layer that gave it
 */
public record Chart(String name, @Nullable Notation die, int dieLayer, List<ChartRow> rows, ChartColumns columns) {
    private static final Pattern FURTHER =
            Pattern.compile("(.+?)(?:\\s+[x×*]\\s*(\\d{1,2}))?", Pattern.CASE_INSENSITIVE);
    private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}]++");
    private static final Pattern BLANK = Pattern.compile("\\{([^{}]{1,200}+)}");

    /** One row; the cells are its further columns. */
    public record ChartRow(Range range, String key, String text, Map<String, String> cells, SourceLine place) {
        /** The rolls that its column {@code then} calls for. */
        public List<FurtherRolls> then() {
            return !cells.containsKey("then")
                    ? List.of()
                    : Stream.of(cells.get("then").split("[;,]"))
                            .map(part -> FURTHER.matcher(part.strip()))
                            .filter(Matcher::matches)
                            .map(part -> new FurtherRolls(part.group(1), NumberUtils.toInt(part.group(2), 1)))
                            .toList();
        }

        /** The blanks of its text that quote no cell of its own: dice, or blanks for a rule to fill. */
        public List<MatchResult> otherBlanks() {
            return text.indexOf('{') < 0
                    ? List.of()
                    : BLANK.matcher(text)
                            .results()
                            .filter(blank -> !cells.containsKey(Names.key(blank.group(1))))
                            .toList();
        }
    }

    public record FurtherRolls(String chart, int times) {}

    /** @throws BrokenRules if the file is no chart, or two rows share a number or a key */
    public static Chart read(List<Source> layers, ChartHeadings headings, Consumer<Fault> warnings) {
        Source source = layers.get(layers.size() - 1);
        ChartLayers edits = new ChartLayers();
        int dieLayer = 0;
        for (Source layer : layers) {
            CellTable table = DelimitedText.read(layer, headings::score);
            if (table.headerRow(headings::score).isEmpty()
                    && table.rows().stream()
                            .allMatch(row -> Range.parse(row.cell(0)).isEmpty())) {
                throw layer.at(1)
                        .broken("No row names the columns.", "Put a header row above the data, such as: d6,text");
            }
            ChartFile file = ChartFile.read(table, headings);
            file.notes().forEach(warnings);
            edits.add(file, headings.dice());
            dieLayer = file.die() == null ? dieLayer : Amendment.rankOf(layer.at(0));
        }
        List<ChartRow> rows = BrokenRules.mapAll(edits.rows(), Chart::row).stream()
                .sorted(Comparator.comparingInt(row -> row.range().from()))
                .toList();
        if (rows.isEmpty()) {
            throw source.at(1).broken("The chart has no rows.", "Add some, or delete the file.");
        }

        for (int i = 1; i < rows.size(); i++) {
            ChartRow before = rows.get(i - 1);
            ChartRow row = rows.get(i);
            if (before.range().has(row.range().from())) {
                boolean laidOver = before.place().source().equals(source)
                        && !row.place().source().equals(source);
                throw (laidOver ? before : row)
                        .place()
                        .broken(
                                "Row %s (%s, at %s) overlaps row %s (%s, at %s)."
                                        .formatted(
                                                row.range(),
                                                row.key(),
                                                row.place(),
                                                before.range(),
                                                before.key(),
                                                before.place()),
                                "Give each number one row. To drop a row of a lower layer, list its key with \"remove\" under \"edit\".");
            }
        }
        return new Chart(source.stem(), edits.die(), dieLayer, rows, ChartColumns.NONE);
    }

    /** @throws BrokenRules if a cell does not fit its column */
    public Chart with(ChartColumns declared, DiceSet dice) {
        BrokenRules.mapAll(rows.stream(), row -> {
            declared.check(row, dice);
            return row;
        });
        return new Chart(name, die, dieLayer, rows, declared);
    }

    /** Whether a rule that names another die still rolls this chart's own, since a higher layer gave that. */
    public boolean overrulesDieOf(DrlRule rule) {
        return dieLayer > 0 && dieLayer > Amendment.rankOf(rule.place());
    }

    public boolean hasSecrets() {
        return rows.stream().anyMatch(row -> row.cells().containsKey(ChartHeadings.SECRET));
    }

    public Chart withoutSecrets() {
        return new Chart(
                name,
                die,
                dieLayer,
                rows.stream()
                        .map(row -> {
                            Map<String, String> open = new LinkedHashMap<>(row.cells());
                            open.remove(ChartHeadings.SECRET);
                            return new ChartRow(row.range(), row.key(), row.text(), open, row.place());
                        })
                        .toList(),
                columns);
    }

    /** The form in which names of charts match: {@code Worse omens} is {@code worse-omens}. */
    public static String looseName(String name) {
        return NO_LETTER.matcher(Names.key(name)).replaceAll("");
    }

    private static ChartRow row(Spreadsheet.Line line) {
        Map<String, String> further = new LinkedHashMap<>(line.cells());
        further.keySet().removeAll(Set.of("from", "to", "key", "text"));
        return new ChartRow(
                Range.of(line), Names.key(line.required("key")), line.required("text"), further, line.place());
    }

    /** The row as rules see it. Each call makes a new one, since rules may fill its blanks. */
    public Row factOf(ChartRow row) {
        return new Row(name, row.key(), row.text(), row.cells(), null);
    }

    /** The total itself, or the chart's nearer end if it lies beyond. */
    public int within(int total) {
        return Math.max(
                rows.get(0).range().from(),
                Math.min(total, rows.get(rows.size() - 1).range().to()));
    }

    /** Of an open row, the last number. */
    public int least() {
        Range first = rows.get(0).range();
        return first.isOpenBelow() ? first.to() : first.from();
    }

    /** Of an open row, the first number. */
    public int most() {
        Range last = rows.get(rows.size() - 1).range();
        return last.isOpenAbove() ? last.from() : last.to();
    }

    public Optional<ChartRow> at(int number) {
        OptionalInt index = indexAt(number);
        return index.isPresent() ? Optional.of(rows.get(index.getAsInt())) : Optional.empty();
    }

    /** Which of the rows has the number; empty in a gap. */
    public OptionalInt indexAt(int number) {
        int index = countStartingBy(number) - 1;
        return index >= 0 && rows.get(index).range().has(number) ? OptionalInt.of(index) : OptionalInt.empty();
    }

    /** The nearest number that belongs to another row. */
    public OptionalInt next(int number, boolean higher) {
        int index = higher ? countStartingBy(number) : indexAt(number).orElse(countStartingBy(number)) - 1;
        if (index < 0 || index >= rows.size()) {
            return OptionalInt.empty();
        }
        Range range = rows.get(index).range();
        return OptionalInt.of(higher ? range.from() : range.to());
    }

    /** How many rows start at or below the number, by binary search. */
    private int countStartingBy(int number) {
        int low = 0;
        int high = rows.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (rows.get(middle).range().from() <= number) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
