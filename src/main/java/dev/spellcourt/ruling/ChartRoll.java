package dev.spellcourt.ruling;

import dev.spellcourt.dice.Thrown;
import dev.spellcourt.facts.Landing;
import dev.spellcourt.facts.RollOnChart;
import dev.spellcourt.facts.Row;
import dev.spellcourt.facts.Step;
import dev.spellcourt.facts.Term;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.drl.DrlRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One roll on a chart, on its way from a total to the row that takes effect. */
final class ChartRoll {
    private final Chart chart;
    private final Findings.Attributed<RollOnChart> ask;
    private final int thrown;
    private final Set<Integer> visited = new HashSet<>();
    private int number;
    private @Nullable Row row;

    ChartRoll(Chart chart, Findings.Attributed<RollOnChart> ask, Thrown die, Findings findings) {
        this.chart = chart;
        this.ask = ask;
        int plus = ask.fact().plus();
        // No rule sees how far off the chart a total lies.
        this.number = plus + die.within(chart.least() - plus, chart.most() - plus);
        this.thrown = die.shown();
        if (chart.within(total()) != total()) {
            findings.noteRuling(
                    "%d is off the %s chart, and is read as %d.".formatted(total(), chart.name(), number), ask.rule());
        }
    }

    DrlRule askedBy() {
        return ask.rule();
    }

    private int total() {
        return thrown + ask.fact().plus();
    }

    boolean isOpenOn(String chartName) {
        return isOpen() && chart.name().equals(chartName);
    }

    boolean isOpen() {
        return row == null;
    }

    Landing landing() {
        return new Landing(
                chart.name(), number, chart.at(number).map(Chart.ChartRow::key).orElse(""));
    }

    Landing step(Findings.Attributed<Step> step, Findings findings) {
        String left = label();
        visited.add(number);
        number = chart.next(number, step.fact().direction().equals("higher")).stream()
                .filter(next -> !visited.contains(next))
                .findFirst()
                .orElseThrow(() -> new RuleFailure(
                        step.rule(), "found no row left to step to on " + chart.name(), "Let some row always apply."));
        findings.noteRuling(
                "On the %s chart, %s gives way to %s: %s."
                        .formatted(chart.name(), left, label(), step.fact().reason()),
                step.rule());
        return landing();
    }

    private String label() {
        return chart.at(number).map(found -> found.range().toString()).orElse(Integer.toString(number));
    }

    Row settle() {
        Chart.ChartRow found = chart.at(number)
                .orElseThrow(() -> new RuleFailure(
                        ask.rule(),
                        "rolled %d, for which %s has no row".formatted(number, chart.name()),
                        "Add the row, or a rule that steps off the gap."));
        row = chart.factOf(found);
        return row;
    }

    /** Stored rules skip the lint, and a rule may fill a blank that the text has many times. */
    private String textOf(Row settled) {
        if (settled.textLength() > Row.MAX_TEXT_LENGTH) {
            throw new RuleFailure(
                    ask.rule(),
                    "rolled row \"%s\" of %s, whose text has more than %d characters"
                            .formatted(settled.getKey(), chart.name(), Row.MAX_TEXT_LENGTH),
                    "Quote fewer or shorter cells in it.");
        }
        return settled.getText();
    }

    Stream<Amendment> amendments() {
        return chart.at(number).stream()
                .flatMap(found -> Amendment.at(found.place(), "row", chart.name() + ": " + found.key()));
    }

    Optional<Ruling.Draw> draw() {
        String rule = ask.rule().name();
        List<Ruling.Addend> terms = new ArrayList<>(
                List.of(new Ruling.Addend(Term.ROLL, thrown, ask.fact().die(), rule)));
        if (ask.fact().plus() != 0) {
            terms.add(new Ruling.Addend(Term.ROLL, ask.fact().plus(), ask.fact().reason(), rule));
        }
        return Optional.ofNullable(row)
                .map(settled ->
                        new Ruling.Draw(chart.name(), total(), label(), settled.getKey(), textOf(settled), terms));
    }
}
