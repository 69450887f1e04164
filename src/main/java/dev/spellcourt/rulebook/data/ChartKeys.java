package dev.spellcourt.rulebook.data;

import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.schema.Text;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Gives the rows of a chart's file the numbers and the keys that they lack. */
final class ChartKeys {
    private final List<Spreadsheet.Line> given;
    private final boolean keyed;
    private final List<Fault> notes;
    private final List<Spreadsheet.Line> lines = new ArrayList<>();
    private final Set<String> keys = new HashSet<>();
    private final Set<String> made = new HashSet<>();
    private final Set<String> noted = new HashSet<>();

    /** @param keyed whether the file has a column of keys; then a row without numbers may edit one of a lower layer */
    ChartKeys(List<Spreadsheet.Line> given, boolean keyed, List<Fault> notes) {
        this.given = given;
        this.keyed = keyed;
        this.notes = notes;
        given.forEach(line -> line.optional("key").map(Names::key).ifPresent(keys::add));
    }

    ChartFile file(@Nullable Notation die, DiceSet dice) {
        boolean numbered = given.stream().anyMatch(line -> line.cells().containsKey("from"));
        boolean counted = !numbered && !keyed;
        List<Spreadsheet.Line> rows =
                counted ? counted(given) : keyed ? given : withZeroOnTop(withoutStrayLines(), die);
        BrokenRules.mapAll(rows.stream(), this::add);
        return new ChartFile(counted && die == null && !rows.isEmpty() ? dieFor(rows, dice) : die, lines, made, notes);
    }

    /** Each row takes as many numbers as its weight, from 1. */
    static List<Spreadsheet.Line> counted(List<Spreadsheet.Line> rows) {
        List<Spreadsheet.Line> counted = new ArrayList<>();
        int last = 0;
        for (Spreadsheet.Line line : rows) {
            long weight = line.cells().containsKey(ChartHeadings.WEIGHT)
                    ? line.with(ChartHeadings.WEIGHT, StringUtils.stripEnd(line.required(ChartHeadings.WEIGHT), "% "))
                            .read(ChartHeadings.WEIGHT, new WholeNumber(1, 999_999 - last))
                    : 1;
            Spreadsheet.Line numbered = line.with("from", new Range(last + 1, last + (int) weight).toString());
            numbered.cells().remove(ChartHeadings.WEIGHT);
            counted.add(numbered);
            last += (int) weight;
        }
        return counted;
    }

    static @Nullable Notation dieFor(List<Spreadsheet.Line> counted, DiceSet dice) {
        // A d66 is two d6 read as digits, so 66 rows need other notation.
        int sides = Range.of(counted.get(counted.size() - 1)).to();
        return dice.find(sides == 66 || sides == 666 ? "(d" + sides / 6 + "-1)*6+d6" : "d" + sides)
                .orElse(null);
    }

    /** Text without a number goes on from the row above, and a lone cell among the numbers is a heading or a footnote. */
    private List<Spreadsheet.Line> withoutStrayLines() {
        List<Spreadsheet.Line> rows = new ArrayList<>();
        for (Spreadsheet.Line line : given) {
            Spreadsheet.Line above = rows.isEmpty() ? null : rows.get(rows.size() - 1);
            boolean alone = line.cells().size() == 1;
            if (alone
                    && above != null
                    && line.cells().containsKey("text")
                    && above.cells().getOrDefault("text", "").length() < Text.LONG.maxLength()) {
                rows.set(
                        rows.size() - 1,
                        above.with(
                                "text",
                                (above.cells().getOrDefault("text", "") + " " + line.required("text")).strip()));
                noteOnce(line, "This row has no number, so it goes on from the row above, as do any others like it.");
            } else if (alone
                    && line.optional("from")
                            .filter(cell -> Range.parse(cell).isEmpty())
                            .isPresent()) {
                noteOnce(line, "This row has neither a number nor a text, and is left out, as are any others like it.");
            } else {
                rows.add(line);
            }
        }
        return rows;
    }

    /** The highest face of a d10 or a d100 is printed as 0 or 00. */
    private static List<Spreadsheet.Line> withZeroOnTop(List<Spreadsheet.Line> rows, @Nullable Notation die) {
        String text = die == null ? "" : die.text();
        int top = text.matches("(?i)1?d10") ? 10 : text.matches("(?i)1?d(?:100|%)") ? 100 : 0;
        Function<Spreadsheet.Line, List<Range>> ranges = line -> line.cells().containsKey("to")
                ? List.of()
                : Range.parse(line.cells().getOrDefault("from", ""));
        if (top == 0
                || rows.stream()
                        .map(ranges)
                        .anyMatch(all -> all.isEmpty() || all.stream().anyMatch(range -> range.has(top)))) {
            return rows;
        }
        return rows.stream()
                .map(line -> {
                    Range first = ranges.apply(line).get(0);
                    return first.from() != 0 || ranges.apply(line).size() > 1
                            ? line
                            : line.with("from", (first.to() > 0 ? new Range(1, first.to()) + ", " : "") + top);
                })
                .toList();
    }

    /** A row with numbers that do not adjoin becomes one row for each range. */
    private Spreadsheet.Line add(Spreadsheet.Line line) {
        List<Range> ranges = line.cells().containsKey("to")
                ? List.of()
                : Range.parse(line.cells().getOrDefault("from", ""));
        if (ranges.size() < 2) {
            lines.add(line.cells().containsKey("key") ? line : withKey(line, "row"));
        }
        for (int i = 0; ranges.size() > 1 && i < ranges.size(); i++) {
            Spreadsheet.Line part = line.with("from", ranges.get(i).toString());
            lines.add(
                    i == 0 && line.cells().containsKey("key")
                            ? part
                            : withKey(part, line.optional("key").orElse("row")));
        }
        return line;
    }

    private Spreadsheet.Line withKey(Spreadsheet.Line line, String stem) {
        String first = keyFor(stem, Range.of(line));
        String key = keys.add(first) ? first : first + "-" + lines.size();
        made.add(key);
        Spreadsheet.Line row = line.with("key", key);
        if (row.cells().putIfAbsent("text", ChartFile.NOTHING_HAPPENS) == null) {
            noteOnce(
                    line,
                    "This row has no text, so it says that nothing happens, as do any others like it. If its cell is merged with the one above, repeat the text instead.");
        }
        return row;
    }

    static String keyFor(String stem, Range range) {
        return Names.key(stem) + "-" + (range.isOpenBelow() ? range.to() : range.from());
    }

    private void noteOnce(Spreadsheet.Line line, String message) {
        if (noted.add(message)) {
            notes.add(line.place().fault(message, ""));
        }
    }
}
