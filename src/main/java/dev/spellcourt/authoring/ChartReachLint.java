package dev.spellcourt.authoring;

import dev.spellcourt.dice.Die;
import dev.spellcourt.dice.Distribution;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rolls on charts that rules spell out, and the rows that those cannot reach. */
final class ChartReachLint {
    private static final Pattern ROLL = Pattern.compile(
            "RollOnChart\\(\\s*+\"([^\"]*+)\"\\s*+,\\s*+\"([^\"]*+)\"\\s*+(?:,\\s*+(-?\\d{1,6})\\s*+,|(\\)))?");

    /** Past these limits a roll counts as reaching every row, so that no rule file can make the lint slow. */
    private static final int MAX_DICE = 30;

    private static final int MAX_RESULTS = 1_000_000;

    /** The number added is empty unless it is fixed. */
    record Roll(String chart, String die, OptionalInt plus, SourceLine place) {}

    private final Rulebook book;
    private final List<Roll> rolls;
    private final Set<String> diceSeen = new HashSet<>();
    private int resultsSeen;

    ChartReachLint(Rulebook book, List<DrlRule> rules) {
        this.book = book;
        rolls = rules.stream()
                .flatMap(rule -> ROLL.matcher(rule.consequence())
                        .results()
                        .map(roll -> new Roll(
                                roll.group(1),
                                roll.group(2),
                                roll.group(3) != null
                                        ? OptionalInt.of(Integer.parseInt(roll.group(3)))
                                        : roll.group(4) != null ? OptionalInt.of(0) : OptionalInt.empty(),
                                rule.place())))
                .toList();
    }

    List<Roll> all() {
        return rolls;
    }

    /** A chart's reach is known only if every roll on it adds a fixed number. */
    Stream<Fault> rowsOutOfReach(Chart chart) {
        List<Roll> onChart =
                rolls.stream().filter(roll -> roll.chart().equals(chart.name())).toList();
        if (onChart.isEmpty() || onChart.stream().anyMatch(roll -> roll.plus().isEmpty())) {
            return Stream.empty();
        }
        BitSet reached = new BitSet();
        for (Roll roll : onChart) {
            Optional<List<Distribution.Result>> results = book.die(roll.die()).flatMap(this::resultsOf);
            if (results.isEmpty()) {
                return Stream.empty();
            }
            results.get()
                    .forEach(result -> chart.indexAt(
                                    chart.within(result.value() + roll.plus().orElseThrow()))
                            .ifPresent(reached::set));
        }
        return IntStream.range(0, chart.rows().size())
                .filter(index -> !reached.get(index))
                .mapToObj(chart.rows()::get)
                .map(row -> row.place()
                        .fault(
                                "No roll on %s can reach row %s.".formatted(chart.name(), row.range()),
                                "Change the row's numbers, or the die."));
    }

    private Optional<List<Distribution.Result>> resultsOf(Die die) {
        if (resultsSeen > MAX_RESULTS || (diceSeen.size() >= MAX_DICE && !diceSeen.contains(die.name()))) {
            return Optional.empty();
        }
        diceSeen.add(die.name());
        Optional<List<Distribution.Result>> results = Distribution.of(die);
        resultsSeen += results.map(List::size).orElse(0);
        return results;
    }
}
