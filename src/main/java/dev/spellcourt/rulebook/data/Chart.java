package dev.spellcourt.rulebook.data;

import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Row;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Rows that a roll picks from, in rising order. */
public record Chart(String name, List<ChartRow> rows) {
    /** One row; the cells are its further columns. */
    public record ChartRow(Range range, String key, String text, Map<String, String> cells, SourceLine place) {}

    /** @throws BrokenRules if the file is no chart, or two rows share a number or a key */
    public static Chart read(List<Source> layers) {
        Source source = layers.get(layers.size() - 1);
        Edits edits = new Edits(line -> Names.key(line.required("key")));
        layers.forEach(file -> edits.apply(Spreadsheet.read(file, "key")));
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
        return new Chart(source.stem(), rows);
    }

    private static ChartRow row(Spreadsheet.Line line) {
        Map<String, String> further = new LinkedHashMap<>(line.cells());
        further.keySet().removeAll(Set.of("from", "to", "key", "text"));
        return new ChartRow(
                Range.of(line), Names.key(line.required("key")), line.required("text"), further, line.place());
    }

    /** The row as rules see it. Each call makes a new one, since rules may fill its blanks. */
    public Row factOf(ChartRow row) {
        return new Row(name, row.key(), row.text(), row.cells());
    }

    /** The total itself, or the chart's nearer end if it lies beyond. */
    public int within(int total) {
        return Math.max(
                least(), Math.min(total, rows.get(rows.size() - 1).range().to()));
    }

    public int least() {
        return rows.get(0).range().from();
    }

    /** Of an open row, the first number. */
    public int most() {
        Range last = rows.get(rows.size() - 1).range();
        return last.isOpen() ? last.from() : last.to();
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
