package dev.spellcourt.authoring.imports;

import dev.spellcourt.dice.Notation;
import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.Range;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a chart as it is copied from a PDF: each range stands before its text or on a line of its own, and a text may run over several lines. */
final class PastedLines {
    /** A range has at most so many words, as in "20 or more". */
    private static final int MAX_WORDS = 5;

    private static final Pattern WORD = Pattern.compile("[^\\s,;:)|]++[,;:)|]?");
    private static final Pattern PAGE_FURNITURE = Pattern.compile("\\d++|[*†‡].*+|(?=.*\\p{Lu}{4})[^\\p{Ll}.!]{8,}+");
    private static final Pattern BULLET = Pattern.compile("^(?:[-–—•*·|:]\\s++)");

    /** @param marked whether more than a space parts the range from the text, so that it is no number within a sentence */
    private record Start(String range, Range first, Range last, String text, boolean marked) {}

    private record Row(int line, String range, Range last, String text) {}

    private PastedLines() {}

    static CellTable read(Source source, ChartHeadings headings) {
        List<String> lines = source.text()
                .lines()
                .map(line -> line.replace('\u00A0', ' ').strip())
                .toList();
        List<Integer> starts = starts(lines);
        ChartBuilder chart = new ChartBuilder(source);
        int body = starts.isEmpty() ? afterHeader(lines, headings) : starts.get(0);
        List<String> above =
                lines.subList(0, body).stream().filter(line -> !line.isEmpty()).toList();
        if (above.size() > 3) {
            chart.note(1, "The %d lines above the first number are left out.".formatted(above.size()), "");
        }
        for (int i = body; starts.isEmpty() && i < lines.size(); i++) {
            chart.add(i + 1, Map.of("text", unquoted(lines.get(i))));
        }
        Set<String> header = new HashSet<>(above);
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            Start start = startOf(lines.get(starts.get(i))).orElseThrow();
            StringBuilder text = new StringBuilder(start.text());
            for (int line = starts.get(i) + 1;
                    line < (i + 1 < starts.size() ? starts.get(i + 1) : lines.size());
                    line++) {
                if (!text.isEmpty() && PAGE_FURNITURE.matcher(lines.get(line)).matches()) {
                    chart.note(
                            line + 1,
                            "Page numbers, headings in capitals and footnotes are left out.",
                            "If this line belongs to a row, join it to the one above.");
                } else if (!header.contains(lines.get(line))) {
                    continueWith(text, lines.get(line));
                }
            }
            rows.add(new Row(
                    starts.get(i) + 1, start.range(), start.last(), StringUtils.normalizeSpace(text.toString())));
        }
        stacked(rows).forEach(row -> chart.add(row.line(), Map.of("from", row.range(), "text", unquoted(row.text()))));
        return chart.table(above.stream()
                .skip(Math.max(0, above.size() - 3))
                .flatMap(line -> Stream.concat(Stream.of(line), Stream.of(StringUtils.split(line, " \t,;")))
                        .limit(20))
                .flatMap(words -> headings.dieIn(words).stream())
                .map(Notation::text)
                .findFirst()
                .orElse(null));
    }

    /** A word that was broken at the end of a line is made whole. */
    private static void continueWith(StringBuilder text, String line) {
        int last = text.length() - 1;
        if (last > 0
                && text.charAt(last) == '-'
                && Character.isLowerCase(text.charAt(last - 1))
                && !line.isEmpty()
                && Character.isLowerCase(line.charAt(0))) {
            text.deleteCharAt(last).append(line);
        } else if (!line.isEmpty()) {
            text.append(' ').append(line);
        }
    }

    /** A table that is printed in blocks side by side has a further row within each line, and these go on from the last of the first block. */
    private static List<Row> stacked(List<Row> block) {
        if (block.size() < 2) {
            return block;
        }
        List<Row> left = new ArrayList<>(block);
        List<Row> right = new ArrayList<>();
        Range last = block.get(block.size() - 1).last();
        for (Row row : block) {
            Budget.check();
            long next = last.to() + 1L;
            String text = row.text();
            OptionalInt at = IntStream.range(1, Math.min(text.length(), Text.LONG.maxLength()))
                    .filter(i -> text.charAt(i - 1) == ' '
                            && Character.isDigit(text.charAt(i))
                            && startOf(text.substring(i))
                                    .filter(start -> start.marked()
                                            && !start.text().isEmpty()
                                            && start.first().from() == next)
                                    .isPresent())
                    .findFirst();
            if (at.isEmpty()) {
                break;
            }
            Start start = startOf(text.substring(at.getAsInt())).orElseThrow();
            left.set(
                    right.size(),
                    new Row(
                            row.line(),
                            row.range(),
                            row.last(),
                            text.substring(0, at.getAsInt()).strip()));
            right.add(new Row(row.line(), start.range(), start.last(), start.text()));
            last = start.last();
        }
        return right.size() < Math.max(2, block.size() / 2)
                ? block
                : Stream.concat(left.stream(), stacked(right).stream()).toList();
    }

    private static int afterHeader(List<String> lines, ChartHeadings headings) {
        return IntStream.range(0, Math.min(lines.size(), 5))
                        .filter(i -> headings.score(List.of(lines.get(i))) > 0)
                        .findFirst()
                        .orElse(-1)
                + 1;
    }

    private static String unquoted(String text) {
        String plain = BULLET.matcher(text).replaceFirst("");
        return plain.matches("\"(?:[^\"]|\"\")*+\"")
                ? StringUtils.unwrap(plain, '"').replace("\"\"", "\"")
                : plain;
    }

    /** A wrapped line may begin with a number too, so a row starts only where the numbers go on rising. None if the lines are not numbered. */
    private static List<Integer> starts(List<String> lines) {
        List<Integer> starts = new ArrayList<>();
        Start last = null;
        for (int i = 0; i < lines.size(); i++) {
            Budget.check();
            Start start = startOf(lines.get(i)).orElse(null);

            if (start == null) {
                continue;
            }
            if (last != null
                    && start.marked()
                    && !last.marked()
                    && start.first().equals(last.first())) {
                // The number before was part of a sentence.
                starts.set(starts.size() - 1, i);
                last = start;
            } else if (startsARow(start, last)) {
                starts.add(i);
                last = start;
            }
        }
        return starts.size() > 1
                        || (last != null && last.first().from() != last.last().to())
                ? starts
                : List.of();
    }

    /** A number alone on its line that does not go on from the last may be that of a page. */
    private static boolean startsARow(Start start, @Nullable Start last) {
        return last == null
                ? start.first().from() <= 1 || start.marked()
                : start.first().from() == last.last().to() + 1L
                        || (start.marked() && (!start.text().isEmpty() || isNear(start, last)));
    }

    private static boolean isNear(Start start, Start last) {
        long gap = (long) start.first().from() - last.last().to();
        return start.first().from() != start.last().to() || (gap > 0 && gap <= 5);
    }

    /** With the longest range that the line begins with. */
    private static Optional<Start> startOf(String line) {
        List<MatchResult> words = WORD.matcher(line).results().limit(MAX_WORDS).toList();
        for (int i = words.size() - 1; i >= 0; i--) {
            String written = line.substring(0, words.get(i).end());
            String range = StringUtils.stripEnd(written, ",;|");
            List<Range> ranges = range.endsWith(" -") || range.endsWith(" –") || range.endsWith(" —")
                    ? List.of()
                    : Range.parse(range);
            if (!ranges.isEmpty()) {
                String text = line.substring(written.length()).strip();
                boolean marked =
                        text.isEmpty() || !Character.isLowerCase(text.charAt(0)) || !StringUtils.isNumeric(written);
                return Optional.of(new Start(range, ranges.get(0), ranges.get(ranges.size() - 1), text, marked));
            }
        }
        return Optional.empty();
    }
}
