package dev.spellcourt.authoring;

import static java.util.stream.Collectors.toSet;

import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Row;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.compile.Code;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.ChartColumns;
import dev.spellcourt.rulebook.data.Range;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.source.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where the rows of one chart and the rules that match them do not fit together. */
final class ChartLint {
    private static final Pattern NUMBER = Pattern.compile("\\.number\\(\\s*\"([^\"]*)\"");

    private final Chart chart;
    private final List<DrlRule> rules;
    private final Map<String, Chart.ChartRow> rowsByKey = new LinkedHashMap<>();

    ChartLint(Chart chart, List<DrlRule> rules) {
        this.chart = chart;
        this.rules = rules;
        chart.rows().forEach(row -> rowsByKey.put(row.key(), row));
    }

    Set<String> keys() {
        return rowsByKey.keySet();
    }

    /** The gaps between rows that a roll may come to, and that no rule steps off. */
    Stream<Fault> gaps(IntPredicate mayComeUp) {
        List<DrlRule.Match> steppedOff = rules.stream()
                .flatMap(rule -> rule.patterns().stream()
                        .filter(pattern -> isOnThisChart(pattern, "Landing")
                                && Words.in(rule.consequence()).has("Step")))
                .toList();
        if (steppedOff.stream()
                .anyMatch(pattern -> pattern.textsFor("number").isEmpty()
                        && pattern.textsFor("key").contains(""))) {
            return Stream.empty();
        }
        Set<String> numbers = steppedOff.stream()
                .flatMap(pattern -> pattern.textsFor("number").stream())
                .collect(toSet());
        return IntStream.range(1, chart.rows().size())
                .filter(row -> !gapBefore(row)
                        .numbers()
                        .filter(mayComeUp)
                        .allMatch(number -> numbers.contains(Integer.toString(number))))
                .mapToObj(
                        row -> chart.rows()
                                .get(row)
                                .place()
                                .fault(
                                        "The chart %s has no row for %s.".formatted(chart.name(), gapBefore(row)),
                                        "Add the row, widen a neighbour, or write a rule that answers the Landing with a Step."));
    }

    private Range gapBefore(int row) {
        return new Range(
                chart.rows().get(row - 1).range().to() + 1,
                chart.rows().get(row).range().from() - 1);
    }

    /** The rows that no ruling could hold. */
    Stream<Fault> textsThatAreTooLong() {
        return chart.rows().stream()
                .filter(row -> chart.factOf(row).textLength() > Row.MAX_TEXT_LENGTH)
                .map(row -> row.place()
                        .fault(
                                "With the cells that it quotes, this row's text has more than %d characters."
                                        .formatted(Row.MAX_TEXT_LENGTH),
                                "Quote fewer or shorter cells in it."));
    }

    /** The cells that a rule reads as a number, and that hold none. */
    Stream<Fault> cellsThatAreNoNumbers() {
        return rules.stream().flatMap(rule -> {
            List<Chart.ChartRow> rows = rowsNamedBy(rule).toList();
            List<String> columns = rows.isEmpty()
                    ? List.of()
                    : NUMBER.matcher(rule.consequence())
                            .results()
                            .map(read -> Names.key(read.group(1)))
                            .distinct()
                            .toList();
            return rows.stream()
                    .flatMap(row -> columns.stream()
                            .filter(column -> row.cells().containsKey(column)
                                    && Row.wholeNumber(row.cells().getOrDefault(column, ""))
                                            .isEmpty())
                            .limit(1)
                            .map(column -> row.place()
                                    .fault(
                                            "\"%s\" under %s is no whole number."
                                                    .formatted(row.cells().get(column), column),
                                            "The rule at " + rule.place() + " needs one.")));
        });
    }

    /** The rows whose rule a layer has removed, and a layer's rows that never had one. */
    Stream<Fault> rowsWithoutRules(List<Code.Removal> removals) {
        Set<String> named = namedRows();
        Predicate<Chart.ChartRow> handled = handledByARule();
        Stream<Fault> lost = removals.stream()
                .flatMap(removal -> rowsNamedBy(removal.removed().drl())
                        .filter(row -> !named.contains(row.key()))
                        .map(row -> removal.by()
                                .place()
                                .fault(
                                        "The row \"%s\" of %s has lost its rule.".formatted(row.key(), chart.name()),
                                        "It will be read out and change nothing.")));
        List<Chart.ChartRow> idle = chart.rows().stream()
                .filter(row -> !handled.test(row)
                        && row.then().isEmpty()
                        && chart.columns().fields().stream()
                                .noneMatch(column -> column.annotations().has("applied")
                                        && row.cells().containsKey(ChartColumns.headingOf(column)))
                        && Amendment.isInLayer(row.place()))
                .toList();
        Stream<Fault> added = idle.stream()
                .limit(1)
                .map(row -> row.place()
                        .fault(
                                "No rule names the row \"%s\" of %s%s."
                                        .formatted(
                                                row.key(),
                                                chart.name(),
                                                idle.size() == 1 ? "" : ", nor " + (idle.size() - 1) + " more"),
                                "Such a row is read out and changes nothing."
                                        + chart.columns().fields().stream()
                                                .filter(column ->
                                                        column.annotations().has("applied"))
                                                .map(column -> " It may have \"" + column.name() + "\".")
                                                .collect(Collectors.joining())));
        return Stream.concat(lost, added);
    }

    private Set<String> namedRows() {
        return rules.stream()
                .flatMap(this::rowsNamedBy)
                .map(Chart.ChartRow::key)
                .collect(toSet());
    }

    /** By one that names it, or by a layer's rule for all rows. */
    Predicate<Chart.ChartRow> handledByARule() {
        boolean all = rules.stream()
                .filter(rule -> Amendment.isInLayer(rule.place()))
                .flatMap(rule -> rule.patterns().stream())
                .anyMatch(pattern ->
                        isOnThisChart(pattern, "Row") && pattern.textsFor("key").isEmpty());
        Set<String> named = namedRows();
        return row -> all || named.contains(row.key());
    }

    private Stream<Chart.ChartRow> rowsNamedBy(DrlRule rule) {
        return rule.patterns().stream()
                .filter(pattern -> isOnThisChart(pattern, "Row")
                        || (pattern.type().equals("Row")
                                && pattern.textsFor("chart").isEmpty()))
                .flatMap(pattern -> pattern.textsFor("key").stream())
                .distinct()
                .map(rowsByKey::get)
                .filter(Objects::nonNull);
    }

    private boolean isOnThisChart(DrlRule.Match pattern, String type) {
        return pattern.type().equals(type) && pattern.textsFor("chart").contains(chart.name());
    }
}
