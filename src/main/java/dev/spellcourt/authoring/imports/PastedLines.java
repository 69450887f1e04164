package dev.spellcourt.authoring.imports;

import static java.util.stream.Collectors.joining;

import dev.spellcourt.dice.Notation;
import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.Range;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads a chart as it is copied from a PDF: each range stands before its text or on a line of its own, and a text may run over several lines. */
final class PastedLines {
    /** A range has at most so many words, as in "20 or more". */
    private static final int MAX_WORDS = 5;

    private static final Pattern WORD = Pattern.compile("[^\\s,;:)|]++[,;:)|]?");
    private static final Pattern BULLET = Pattern.compile("^(?:[-–—•*·|:]\\s++)");

    /** @param marked whether more than a space parts the range from the text, so that it is no number within a sentence */
    private record Start(String range, Range first, Range last, String text, boolean marked) {}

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
        for (int i = 0; i < starts.size(); i++) {
            Start start = startOf(lines.get(starts.get(i))).orElseThrow();
            Stream<String> further =
                    lines.subList(starts.get(i) + 1, i + 1 < starts.size() ? starts.get(i + 1) : lines.size()).stream()
                            .filter(line -> !header.contains(line));
            chart.add(
                    starts.get(i) + 1,
                    Map.of(
                            "from",
                            start.range(),
                            "text",
                            unquoted(StringUtils.normalizeSpace(start.text() + " " + further.collect(joining(" "))))));
        }
        return chart.table(above.stream()
                .skip(Math.max(0, above.size() - 3))
                .flatMap(line -> Stream.concat(Stream.of(line), Stream.of(StringUtils.split(line, " \t,;")))
                        .limit(20))
                .flatMap(words -> headings.dieIn(words).stream())
                .map(Notation::text)
                .findFirst()
                .orElse(null));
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
            boolean adjoins = start != null
                    && (last == null
                            ? start.first().from() <= 1
                            : start.first().from() == last.last().to() + 1L);
            // A number alone on its line that does not go on from the last may be that of a page.
            if (start != null
                    && (adjoins
                            || (start.marked() && (last == null || !start.text().isEmpty() || isNear(start, last))))) {
                starts.add(i);
                last = start;
            }
        }
        return starts.size() > 1
                        || (last != null && last.first().from() != last.last().to())
                ? starts
                : List.of();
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
