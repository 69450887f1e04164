package dev.spellcourt.rulebook.data;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.source.BrokenRules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays the files of a chart over one another. */
public final class ChartLayers {
    private final Edits edits = new Edits(ChartLayers::keyOf);
    private @Nullable Notation die;

    public static String keyOf(Spreadsheet.Line line) {
        return Names.key(line.required("key"));
    }

    /** A row without a key of its own takes its numbers from whichever rows had them. */
    public void add(ChartFile file, DiceSet dice) {
        add(file, dice, line -> file.madeKeys().contains(keyOf(line)));
    }

    /** Gives the file's rows, with the keys that they now have. */
    public List<Spreadsheet.Line> add(ChartFile file, DiceSet dice, Predicate<Spreadsheet.Line> takesItsNumbers) {
        die = file.die() != null ? file.die() : die;
        List<Spreadsheet.Line> lines = file.lines();
        if (edits.rows().findAny().isEmpty()
                && !lines.isEmpty()
                && lines.stream()
                        .noneMatch(line ->
                                line.cells().containsKey("from") || line.cells().containsKey(Edits.COLUMN))) {
            lines = ChartKeys.counted(lines);
            die = die != null ? die : ChartKeys.dieFor(lines, dice);
        } else if (lines.stream().anyMatch(takesItsNumbers)) {
            Map<Range, Spreadsheet.Line> below = new HashMap<>();
            edits.rows()
                    .filter(line -> line.cells().containsKey("from"))
                    .forEach(line -> below.put(Range.of(line), line));
            lines = BrokenRules.mapAll(
                    lines.stream(),
                    line -> file.madeKeys().contains(keyOf(line)) ? identified(line, below.get(Range.of(line))) : line);
            makeRoom(lines, file, takesItsNumbers);
        }
        edits.apply(lines);
        return lines;
    }

    /** The same numbers with other words are another row, whose consequences it must not inherit. */
    private static Spreadsheet.Line identified(Spreadsheet.Line line, Spreadsheet.@Nullable Line sameRange) {
        return sameRange != null && sameRange.optional("text").equals(line.optional("text"))
                ? line.with("key", keyOf(sameRange))
                : line.with(Edits.COLUMN, "replace");
    }

    private void makeRoom(List<Spreadsheet.Line> lines, ChartFile file, Predicate<Spreadsheet.Line> takesItsNumbers) {
        TreeMap<Integer, Range> taken = new TreeMap<>();
        Set<String> inFile = new HashSet<>();
        Set<String> edited = new HashSet<>();
        BrokenRules.mapAll(lines.stream(), line -> {
            inFile.add(keyOf(line));
            if (!file.madeKeys().contains(keyOf(line)) || !line.cells().containsKey(Edits.COLUMN)) {
                edited.add(keyOf(line));
            }
            if (line.cells().containsKey("from") && takesItsNumbers.test(line)) {
                Range range = Range.of(line);
                taken.put(range.from(), range);
            }
            return line;
        });
        for (Spreadsheet.Line old : edits.rows()
                .filter(line -> line.cells().containsKey("from") && !edited.contains(keyOf(line)))
                .toList()) {
            List<Range> left = without(Range.of(old), taken);
            if (!left.equals(List.of(Range.of(old))) || inFile.contains(keyOf(old))) {
                edits.remove(keyOf(old));
                for (int i = 0; i < left.size(); i++) {
                    Spreadsheet.Line part = old.with("from", left.get(i).toString());
                    part.cells().remove("to");
                    edits.apply(List.of(
                            i == 0 && !inFile.contains(keyOf(old))
                                    ? part
                                    : part.with("key", ChartKeys.keyFor(keyOf(old), left.get(i)))));
                }
            }
        }
    }

    private static List<Range> without(Range range, NavigableMap<Integer, Range> taken) {
        List<Range> left = new ArrayList<>();
        long next = range.from();
        for (Range other : taken.subMap(
                        requireNonNullElse(taken.floorKey(range.from()), range.from()), true, range.to(), true)
                .values()) {
            if (other.from() > next) {
                left.add(new Range((int) next, other.from() - 1));
            }
            next = Math.max(next, other.to() + 1L);
        }
        if (next <= range.to()) {
            left.add(new Range((int) next, range.to()));
        }
        return left;
    }

    public @Nullable Notation die() {
        return die;
    }

    public Stream<Spreadsheet.Line> rows() {
        return edits.rows();
    }
}
