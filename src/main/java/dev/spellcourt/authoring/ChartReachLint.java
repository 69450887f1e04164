package dev.spellcourt.authoring;

import dev.spellcourt.dice.JointDistribution;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.schema.Spelling;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** Works out which totals the rolls on a chart can come to, and checks its rows against that. */
final class ChartReachLint {
    private static final String TEXT = RuleCalls.TEXT;
    private static final String NUMBER = "\\s*+(-?\\d{1,6})\\s*+(?=,)";
    /** The groups are the chart, the die, the number added, and the closing bracket if nothing else follows. */
    private static final Pattern ROLL =
            Pattern.compile("new\\s++RollOnChart\\s*+\\(" + TEXT + "(?:," + TEXT + ")?(?:," + NUMBER + "|(\\)))?");

    private static final Pattern READ = Pattern.compile("new\\s++ReadChart\\s*+\\(" + TEXT);
    private static final Pattern TERM = Pattern.compile("Term\\.onChart\\s*+\\(" + TEXT + "(?:," + NUMBER + ")?");
    /** Past these limits a chart's totals count as unknown, so that no rule file can make the lint slow. */
    private static final int MAX_DICE = 30;

    private static final int MAX_TOTALS = 20_000;
    private static final int MAX_TERMS = 6;

    /** About the most that an open-ended die throws in practice. */
    private static final int ENDLESS_TOP = 15;

    private final Rulebook book;
    private final List<RuleCalls.Call> rolls;
    private final List<RuleCalls.Call> reads;
    private final List<RuleCalls.Call> terms;
    private final Set<String> chained = new HashSet<>();
    private final Map<Notation, Optional<List<Integer>>> totalsByDice = new HashMap<>();

    ChartReachLint(Rulebook book, RuleCalls calls) {
        this.book = book;
        rolls = calls.find(ROLL);
        reads = book.code().declarations().type("ReadChart").isPresent() ? List.of() : calls.find(READ);
        terms = calls.find(TERM);
        book.charts().values().stream()
                .flatMap(chart -> chart.rows().stream())
                .flatMap(row -> row.then().stream())
                .forEach(further -> chained.add(Chart.looseName(further.chart())));
    }

    /** The rolls and readings that name no chart, or leave the die to a chart that has none. */
    Stream<Fault> unknownCharts() {
        Stream<Fault> unknown = Stream.concat(rolls.stream(), reads.stream())
                .filter(call -> !book.charts().containsKey(call.part(1)))
                .map(call -> call.place()
                        .fault(
                                "There is no chart \"%s\".".formatted(call.part(1)),
                                "Here "
                                        + Spelling.choices(
                                                call.part(1), book.charts().keySet())));
        Stream<Fault> withoutDie = rolls.stream()
                .filter(roll -> roll.parts().group(2) == null
                        && isFixed(roll)
                        && book.charts().containsKey(roll.part(1))
                        && book.charts().get(roll.part(1)).die() == null)
                .map(
                        roll -> roll.place()
                                .fault(
                                        "The chart %s names no die.".formatted(roll.part(1)),
                                        "Name one after the chart, or in its file replace the heading \"from\" by the die, such as d20."));
        return Stream.concat(unknown, withoutDie);
    }

    private static boolean isFixed(RuleCalls.Call roll) {
        return roll.parts().group(3) != null || roll.parts().group(4) != null;
    }

    /** Empty unless every roll on the chart, and every term, adds a fixed number. */
    Optional<SortedSet<Integer>> totalsOn(Chart chart) {
        List<RuleCalls.Call> onChart = on(chart, rolls);
        List<RuleCalls.Call> added = on(chart, terms);
        if (!onChart.stream().allMatch(ChartReachLint::isFixed)
                || added.size() > MAX_TERMS
                || added.stream().anyMatch(term -> term.parts().group(2) == null)) {
            return Optional.empty();
        }
        SortedSet<Integer> totals = new TreeSet<>();
        Optional<Notation> own = Optional.ofNullable(chart.die());
        boolean known = own.isEmpty()
                ? !onChart.isEmpty() && on(chart, reads).isEmpty()
                : (!onChart.isEmpty() && !chained.contains(Chart.looseName(chart.name()))) || addTotals(own, 0, totals);
        for (RuleCalls.Call roll : onChart) {
            known &= addTotals(
                    roll.parts().group(2) == null || chart.overrulesDieOf(roll.rule())
                            ? own
                            : book.dice().find(roll.part(2)),
                    NumberUtils.toInt(roll.part(3)),
                    totals);
        }
        added.forEach(term -> List.copyOf(totals).forEach(total -> totals.add(total + Integer.parseInt(term.part(2)))));
        return known ? Optional.of(totals) : Optional.empty();
    }

    private boolean addTotals(Optional<Notation> dice, int plus, Set<Integer> totals) {
        Optional<List<Integer>> thrown =
                dice.flatMap(this::totalsOf).filter(all -> all.size() + totals.size() <= MAX_TOTALS);
        thrown.ifPresent(all -> all.forEach(total -> totals.add(total + plus)));
        return thrown.isPresent();
    }

    private Optional<List<Integer>> totalsOf(Notation dice) {
        return totalsByDice.size() >= MAX_DICE && !totalsByDice.containsKey(dice)
                ? Optional.empty()
                : totalsByDice.computeIfAbsent(dice, JointDistribution::totalsOf);
    }

    private static List<RuleCalls.Call> on(Chart chart, List<RuleCalls.Call> calls) {
        return calls.stream().filter(call -> call.part(1).equals(chart.name())).toList();
    }

    /** A chart that is also read at a known number may reach any row. */
    Stream<Fault> rowsOutOfReach(Chart chart, SortedSet<Integer> totals) {
        BitSet reached = new BitSet();
        totals.forEach(total -> chart.indexAt(chart.within(total)).ifPresent(reached::set));
        return IntStream.range(0, on(chart, reads).isEmpty() ? chart.rows().size() : 0)
                .filter(index -> !reached.get(index))
                .mapToObj(chart.rows()::get)
                .map(row -> row.place()
                        .fault(
                                "No roll on %s can reach row %s.".formatted(chart.name(), row.range()),
                                "Change the row's numbers, or the die."));
    }

    /** The one that the first rule to roll on it throws, or else its own. */
    Optional<Notation> dieOf(Chart chart) {
        return on(chart, rolls).stream()
                .findFirst()
                .filter(roll -> roll.parts().group(2) != null && !chart.overrulesDieOf(roll.rule()))
                .flatMap(roll -> book.dice().find(roll.part(2)))
                .or(() -> Optional.ofNullable(chart.die()));
    }

    /** Whether a rule looks a row up by a number. */
    boolean isRead(Chart chart) {
        return !on(chart, reads).isEmpty();
    }

    /** Whether a rule adds something to the roll. */
    boolean isAddedTo(Chart chart) {
        return !on(chart, terms).isEmpty()
                || on(chart, rolls).stream().anyMatch(roll -> roll.parts().group(4) == null);
    }

    /** Whether a rule, or another chart, rolls on it. */
    boolean isRolled(Chart chart) {
        return !on(chart, rolls).isEmpty() || chained.contains(Chart.looseName(chart.name()));
    }

    /** What a chart and a rule that name different dice come to, where the totals are not known. */
    Stream<Fault> diceThatDiffer(Chart chart) {
        Notation own = chart.die();
        return on(chart, rolls).stream()
                .filter(roll -> roll.parts().group(2) != null)
                .limit(MAX_DICE)
                .flatMap(roll -> {
                    String die = roll.part(2);
                    if (own != null && chart.overrulesDieOf(roll.rule())) {
                        return book.dice().find(die).flatMap(this::totalsOf).equals(totalsOf(own))
                                ? Stream.empty()
                                : Stream.of(
                                        chart.rows()
                                                .get(0)
                                                .place()
                                                .fault(
                                                        "The chart %s is now rolled on its own %s, in place of the %s that the rules name."
                                                                .formatted(chart.name(), own.text(), die),
                                                        isFixed(roll)
                                                                ? ""
                                                                : "What the rules add to that roll is still added, and a total beyond the chart reads as its nearer end."));
                    }
                    int top = book.dice()
                            .find(die)
                            .flatMap(dice -> dice.isEndless() ? Optional.of(List.of(ENDLESS_TOP)) : totalsOf(dice))
                            .map(totals -> totals.get(totals.size() - 1))
                            .orElse(Integer.MAX_VALUE / 2);
                    return chart.rows().stream()
                            .filter(row -> !isFixed(roll)
                                    && row.range().from() > 2 * top
                                    && (own != null || Amendment.isInLayer(row.place())))
                            .limit(1)
                            .map(row -> row.place()
                                    .fault(
                                            "The rules roll a %s on %s, so row %s and those after it will never come up unless %d or more is added."
                                                    .formatted(
                                                            die,
                                                            chart.name(),
                                                            row.range(),
                                                            row.range().from() - top),
                                            own == null
                                                    ? "To roll it on its own die, make that its first heading, such as d100."
                                                    : "Take the die out of the rule at " + roll.place() + "."));
                });
    }

    /** Other totals beyond a chart read as its nearer end, but those of its own bare die are rows that were forgotten. */
    Stream<Fault> endsMissing(Chart chart) {
        return Stream.ofNullable(chart.die())
                .filter(die -> !die.isEndless())
                .flatMap(die -> totalsOf(die).stream()
                        .flatMap(List::stream)
                        .filter(total -> chart.within(total) != total)
                        .sorted()
                        .limit(1)
                        .map(total -> chart.at(chart.within(total))
                                .orElseThrow()
                                .place()
                                .fault(
                                        "The %s of %s can throw %d, for which there is no row."
                                                .formatted(die.text(), chart.name(), total),
                                        "Add the row, or leave this one open, as in 20+ or 2 or less.")));
    }
}
