package dev.spellcourt.authoring;

import dev.spellcourt.dice.Case;
import dev.spellcourt.dice.JointDistribution;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.dice.Statistic;
import dev.spellcourt.facts.Row;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.schema.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * A chart as a rulebook prints it.
 *
 * @param die the one that is thrown for it, if that is known
 * @param addedTo whether the rules add something to that die
 */
public record ChartReading(String id, @Nullable String die, boolean addedTo, List<Line> rows) {
    private static final Pattern BLANK = Pattern.compile("\\{([^{}]{1,200}+)}");

    /** @param chance on the die plus the number asked for; a total beyond the chart counts for its nearer end */
    public record Line(
            String row,
            String text,
            @Nullable Double chance,
            @Nullable String secret) {}

    public static Optional<Notation> dieOf(Rulebook book, Chart chart) {
        return reach(book).dieOf(chart);
    }

    private static ChartReachLint reach(Rulebook book) {
        return new ChartReachLint(
                book,
                new RuleCalls(
                        book.code().rules().stream().map(CompiledRule::drl).toList()));
    }

    /** @param chart as much of it as the reader may see */
    public static ChartReading of(Rulebook book, Chart chart, int plus) {
        ChartReachLint reach = reach(book);
        // A rule may work out the name of the chart that it rolls on; then only the numbers tell the die.
        Optional<Notation> die = reach.dieOf(chart)
                .or(() -> chart.least() == 1 && !reach.isRolled(chart) && !reach.isRead(chart)
                        ? book.dice().find("d" + chart.most())
                        : Optional.empty());
        Optional<List<Case>> cases =
                die.flatMap(dice -> JointDistribution.of(dice.expression(), List.of(Statistic.TOTAL)));
        double[] chances = new double[chart.rows().size()];
        cases.orElse(List.of())
                .forEach(one -> chart.indexAt(chart.within(one.value(0, Statistic.TOTAL) + plus))
                        .ifPresent(index -> chances[index] += one.probability()));
        List<Line> lines = new ArrayList<>();
        long length = 0;
        for (Chart.ChartRow row : chart.rows()) {
            length += chart.factOf(row).textLength();
            Grid.requireExportable(chart.name(), length);
            lines.add(new Line(
                    row.range().toString(),
                    textOf(book, chart, row),
                    cases.isPresent() ? chances[lines.size()] : null,
                    row.cells().get(ChartHeadings.SECRET)));
        }
        return new ChartReading(chart.name(), die.map(Notation::text).orElse(null), reach.isAddedTo(chart), lines);
    }

    /** A blank that only a ruling fills reads as the dice in a cell that the text does not quote, or else as its own name. */
    private static String textOf(Rulebook book, Chart chart, Chart.ChartRow row) {
        if (chart.factOf(row).textLength() > Row.MAX_TEXT_LENGTH) {
            return row.text();
        }
        Optional<String> dice = row.cells().entrySet().stream()
                .filter(cell -> !row.text().contains("{" + cell.getKey() + "}"))
                .map(Map.Entry::getValue)
                .filter(cell -> !NumberUtils.isParsable(cell)
                        && cell.length() <= Text.SHORT.maxLength()
                        && book.dice().find(cell).isPresent())
                .findFirst();
        return BLANK.matcher(chart.factOf(row).getText())
                .replaceAll(blank -> Matcher.quoteReplacement(
                        book.dice().find(blank.group(1)).isPresent()
                                ? blank.group(1)
                                : dice.orElse("(" + blank.group(1) + ")")));
    }
}
