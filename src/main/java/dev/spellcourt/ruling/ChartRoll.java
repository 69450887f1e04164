package dev.spellcourt.ruling;

import dev.spellcourt.dice.Statistic;
import dev.spellcourt.facts.Landing;
import dev.spellcourt.facts.Row;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Step;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.drl.DrlRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One draw on a chart, on its way from a total to the row that takes effect. */
final class ChartRoll {
    private final Chart chart;
    private final Origin origin;
    private final @Nullable ThrownRoll roll;
    private final List<Ruling.Addend> terms;
    private final int plus;
    private final Set<Integer> visited = new HashSet<>();
    private final List<String> steps = new ArrayList<>(0);
    /** Some number of the row that it has come to, or the very number in a gap. */
    private int number;

    private @Nullable Row row;

    /**
     * Why it is drawn.
     *
     * @param parent the draw whose row called for it
     */
    record Origin(
            DrlRule rule, int seat, String die, @Nullable ChartRoll parent) {}

    /** With no roll, the terms alone are the total. */
    ChartRoll(Chart chart, Origin origin, @Nullable ThrownRoll roll, List<Ruling.Addend> terms, Findings findings) {
        this.chart = chart;
        this.origin = origin;
        this.roll = roll;
        this.terms = terms;
        this.plus = (int) Math.max(
                -1_000_000_000,
                Math.min(
                        1_000_000_000,
                        terms.stream().mapToLong(Ruling.Addend::amount).sum()));
        // The odds branch by row, so rules learn the number itself only if they ask.
        this.number = ask(total ->
                chart.at(held(total)).map(found -> held(found.range().from())).orElse(held(total)));
        int total = shownTotal();
        if (chart.within(total) != total) {
            steps.add("%d is off the chart".formatted(total));
            findings.noteRuling(
                    "%d is off the %s chart, and is read as %d.".formatted(total, chart.name(), held(total)),
                    origin.rule());
        }
    }

    private int ask(IntUnaryOperator ofTotal) {
        return roll == null
                ? ofTotal.applyAsInt(plus)
                : roll.result().ask(Statistic.TOTAL, value -> ofTotal.applyAsInt(value + plus));
    }

    private int held(int total) {
        return Math.max(chart.least(), Math.min(total, chart.most()));
    }

    private int shownTotal() {
        return plus + (roll == null ? 0 : roll.result().shown().total());
    }

    Chart chart() {
        return chart;
    }

    Origin origin() {
        return origin;
    }

    /** Null while a rule may still step. */
    @Nullable
    Row row() {
        return row;
    }

    Landing landing() {
        int stepped = number;
        return new Landing(
                chart.name(),
                chart.at(number).map(Chart.ChartRow::key).orElse(""),
                visited.isEmpty() ? () -> ask(this::held) : () -> stepped);
    }

    Landing step(Findings.Attributed<Step> step, Findings findings) {
        String left = label();
        steps.add("%s does not apply, since %s".formatted(left, step.fact().reason()));
        visited.add(held(chart.at(number).map(found -> found.range().from()).orElse(number)));
        number = chart.next(number, step.fact().direction().equals("higher")).stream()
                .filter(next -> !visited.contains(
                        held(chart.at(next).orElseThrow().range().from())))
                .findFirst()
                .orElseThrow(() -> new RuleFailure(
                        step.rule(), "found no row left to step to on " + chart.name(), "Let some row always apply."));
        findings.noteRuling(
                "On the %s chart, %s gives way to %s: %s."
                        .formatted(chart.name(), left, label(), step.fact().reason()),
                step.rule());
        return landing();
    }

    String label() {
        return chart.at(number).map(found -> found.range().toString()).orElse(Integer.toString(number));
    }

    Chart.ChartRow chartRow() {
        return chart.at(number)
                .orElseThrow(() -> new RuleFailure(
                        origin.rule(),
                        "rolled %d, for which %s has no row".formatted(number, chart.name()),
                        "Add the row, or a rule that steps off the gap."));
    }

    /** @param wording the row's text with its dice rolled */
    Row settle(String wording, @Nullable Sheet who) {
        Chart.ChartRow found = chartRow();
        row = new Row(chart.name(), found.key(), wording, found.cells(), who);
        return row;
    }

    /** Whether the same row is among those that led to this draw. */
    boolean repeatsAnAncestor() {
        for (ChartRoll above = origin.parent(); above != null; above = above.origin.parent()) {
            if (above.chart.name().equals(chart.name()) && above.label().equals(label())) {
                return true;
            }
        }
        return false;
    }

    Stream<Amendment> amendments() {
        return chart.at(number).stream()
                .flatMap(found -> Amendment.at(found.place(), "row", chart.name() + ": " + found.key()));
    }

    Ruling.Draw draw(Row settled) {
        // Stored rules skip the lint, and a rule may fill a blank that the text has many times.
        if (settled.textLength() > Row.MAX_TEXT_LENGTH) {
            throw new RuleFailure(
                    origin.rule(),
                    "rolled row \"%s\" of %s, whose text has more than %d characters"
                            .formatted(settled.getKey(), chart.name(), Row.MAX_TEXT_LENGTH),
                    "Quote fewer or shorter cells in it.");
        }
        List<Ruling.Addend> all = new ArrayList<>(terms);
        if (roll != null) {
            all.add(0, roll.addend(origin.rule()));
        }
        return new Ruling.Draw(
                chart.name(),
                shownTotal(),
                label(),
                settled.getKey(),
                settled.getText(),
                all,
                origin.seat() == 0 ? null : origin.seat(),
                steps);
    }
}
