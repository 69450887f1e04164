package dev.spellcourt.rulebook;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.dice.Die;
import dev.spellcourt.dice.Distribution;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Row;
import dev.spellcourt.facts.Seat;
import dev.spellcourt.rulebook.compile.Code;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.Range;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Place;
import dev.spellcourt.schema.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What is wrong with rules that compile: charts that rolls fall through, and names that nothing answers to.
 *
 * @param faults what would make some ruling fail, or a rule never match
 */
public record Lint(List<Fault> faults, List<Fault> warnings) {
    private static final Pattern ROLL =
            Pattern.compile("RollOnChart\\(\\s*\"([^\"]*)\"\\s*,\\s*\"([^\"]*)\"\\s*(?:,\\s*(-?\\d{1,6})\\s*,|(\\)))?");

    private static final Pattern NUMBER = Pattern.compile("\\.number\\(\\s*\"([^\"]*)\"");

    public static Lint of(Rulebook book) {
        Lint lint = new Lint(new ArrayList<>(), new ArrayList<>(book.warnings()));
        List<DrlRule> rules =
                book.code().rules().stream().map(CompiledRule::drl).toList();
        rules.forEach(rule -> rule.patterns().forEach(pattern -> lint.checkNames(book, pattern)));
        for (Chart chart : book.charts().values()) {
            lint.checkGaps(chart, rules);
            lint.checkRowsHaveRules(book, chart, rules);
            lint.checkNumbers(chart, rules);
        }
        lint.checkRolls(book, rules);
        lint.checkRivals(book.code().removals());
        return lint;
    }

    /** What a book's variants and house rules add to the findings of its system. */
    public static Lint ofHouseRules(Rulebook book) {
        return of(book).beyond(of(book.under(HouseRules.NONE)));
    }

    public Lint requireNoFaults() {
        BrokenRules.throwIfAny(faults);
        return this;
    }

    /** Only what these rules add to the findings of the rules below them. */
    public Lint beyond(Lint below) {
        return new Lint(
                faults.stream().filter(fault -> !below.faults.contains(fault)).toList(),
                warnings.stream()
                        .filter(warning -> !below.warnings.contains(warning))
                        .toList());
    }

    private void checkNames(Rulebook book, DrlRule.Match pattern) {
        for (String name : isOnChart(pattern) ? pattern.textsFor("chart") : List.<String>of()) {
            Chart chart = book.charts().get(name);
            require(pattern.place(), "chart", name, book.charts().keySet());
            // A layer may take a row away from under a rule of the system.
            boolean mayBeGone = !book.house().isNone() && !Amendment.isInLayer(pattern.place());
            if (chart != null && !mayBeGone && pattern.textsFor("chart").size() == 1) {
                pattern.textsFor("key").stream()
                        .filter(key -> !key.isEmpty())
                        .forEach(key -> require(
                                pattern.place(),
                                "row",
                                key,
                                chart.rows().stream().map(Chart.ChartRow::key).toList()));
            }
        }
        Declarations declarations = book.code().declarations();
        if (book.sheet().parts().stream()
                .anyMatch(part -> part.type().getSimpleName().equals(pattern.type()))) {
            List<String> roles = Stream.concat(
                            Stream.of(Seat.ACTOR),
                            book.actions().values().stream().flatMap(action -> action.roles().stream()))
                    .distinct()
                    .toList();
            pattern.textsFor("role").forEach(role -> require(pattern.place(), "role", role, roles));
        }
        declarations.type(pattern.type()).stream()
                .flatMap(type -> declarations.fieldsOf(type).stream())
                .filter(field -> field.annotations().has("oneOf"))
                .forEach(field -> pattern.textsFor(field.name())
                        .forEach(text -> require(
                                pattern.place(),
                                field.name(),
                                text,
                                field.annotations().texts("oneOf"))));
    }

    private void require(Place place, String kind, String name, Collection<String> known) {
        if (!known.contains(name)) {
            faults.add(place.fault(
                    "There is no %s \"%s\".".formatted(kind, name), "Here " + Spelling.choices(name, known)));
        }
    }

    private void checkGaps(Chart chart, List<DrlRule> rules) {
        for (int i = 1; i < chart.rows().size(); i++) {
            Range gap = new Range(
                    chart.rows().get(i - 1).range().to() + 1,
                    chart.rows().get(i).range().from() - 1);
            if (gap.from() <= gap.to() && rules.stream().noneMatch(rule -> stepsOff(rule, chart, gap))) {
                faults.add(
                        chart.rows()
                                .get(i)
                                .place()
                                .fault(
                                        "The chart %s has no row for %s.".formatted(chart.name(), gap),
                                        "Add the row, widen a neighbour, or write a rule that answers the Landing with a Step."));
            }
        }
    }

    private static boolean stepsOff(DrlRule rule, Chart chart, Range gap) {
        return Words.in(rule.consequence()).has("Step")
                && rule.patterns().stream()
                        .anyMatch(pattern -> pattern.type().equals("Landing")
                                && pattern.textsFor("chart").contains(chart.name())
                                && (pattern.textsFor("number").isEmpty()
                                        ? pattern.textsFor("key").contains("")
                                        : IntStream.rangeClosed(gap.from(), gap.to())
                                                .allMatch(number -> pattern.textsFor("number")
                                                        .contains(Integer.toString(number)))));
    }

    private void checkRowsHaveRules(Rulebook book, Chart chart, List<DrlRule> rules) {
        Set<String> named = keysNamed(chart, rules.stream());
        for (Code.Removal removal : book.code().removals()) {
            keysNamed(chart, Stream.of(removal.removed().drl())).stream()
                    .filter(key -> !named.contains(key)
                            && chart.rows().stream().anyMatch(row -> row.key().equals(key)))
                    .forEach(key -> warnings.add(removal.by()
                            .place()
                            .fault(
                                    "The row \"%s\" of %s has lost its rule.".formatted(key, chart.name()),
                                    "It will be read out and change nothing.")));
        }
        boolean allHandled = rules.stream()
                .filter(rule -> Amendment.isInLayer(rule.place()))
                .flatMap(rule -> rule.patterns().stream())
                .anyMatch(pattern -> pattern.type().equals("Row")
                        && pattern.textsFor("chart").contains(chart.name())
                        && pattern.textsFor("key").isEmpty());
        chart.rows().stream()
                .filter(row -> !allHandled && !named.contains(row.key()) && Amendment.isInLayer(row.place()))
                .forEach(row -> warnings.add(row.place()
                        .fault(
                                "No rule names the row \"%s\" of %s.".formatted(row.key(), chart.name()),
                                "If it is rolled, it will be read out and change nothing.")));
    }

    private void checkNumbers(Chart chart, List<DrlRule> rules) {
        for (DrlRule rule : rules) {
            Set<String> keys = keysNamed(chart, Stream.of(rule));
            chart.rows().stream()
                    .filter(row -> keys.contains(row.key()))
                    .forEach(row -> NUMBER.matcher(rule.consequence())
                            .results()
                            .map(read -> Names.key(read.group(1)))
                            .filter(column -> Row.wholeNumber(row.cells().getOrDefault(column, "0"))
                                    .isEmpty())
                            .forEach(column -> faults.add(row.place()
                                    .fault(
                                            "\"%s\" under %s is no whole number."
                                                    .formatted(row.cells().get(column), column),
                                            "The rule at " + rule.place() + " needs one."))));
        }
    }

    private static Set<String> keysNamed(Chart chart, Stream<DrlRule> rules) {
        return rules.flatMap(rule -> rule.patterns().stream())
                .filter(pattern -> pattern.type().equals("Row")
                        && (pattern.textsFor("chart").isEmpty()
                                || pattern.textsFor("chart").contains(chart.name())))
                .flatMap(pattern -> pattern.textsFor("key").stream())
                .collect(Collectors.toSet());
    }

    private static boolean isOnChart(DrlRule.Match pattern) {
        return pattern.type().equals("Row") || pattern.type().equals("Landing");
    }

    /** A chart's reach is known only if every roll on it adds a fixed number. */
    private void checkRolls(Rulebook book, List<DrlRule> rules) {
        Map<String, Predicate<Range>> reaches = new TreeMap<>();
        for (DrlRule rule : rules) {
            ROLL.matcher(rule.consequence()).results().forEach(roll -> {
                require(rule.place(), "chart", roll.group(1), book.charts().keySet());
                Optional<Die> die = book.die(roll.group(2));
                if (die.isEmpty()) {
                    require(rule.place(), "die", roll.group(2), book.dice().keySet());
                }
                int plus = Integer.parseInt(requireNonNullElse(roll.group(3), "0"));
                boolean fixed = roll.group(3) != null || roll.group(4) != null;
                Chart chart = book.charts().get(roll.group(1));
                Optional<List<Distribution.Result>> results =
                        die.filter(any -> fixed).flatMap(Distribution::of);
                if (chart != null) {
                    reaches.merge(
                            chart.name(),
                            range -> results.map(all -> all.stream()
                                            .anyMatch(result -> range.has(chart.within(result.value() + plus))))
                                    .orElse(true),
                            Predicate::or);
                }
            });
        }
        reaches.forEach((name, reached) -> requireNonNull(book.charts().get(name)).rows().stream()
                .filter(row -> !reached.test(row.range()))
                .forEach(row -> faults.add(row.place()
                        .fault(
                                "No roll on %s can reach row %s.".formatted(name, row.range()),
                                "Change the row's numbers, or the die."))));
    }

    private void checkRivals(List<Code.Removal> removals) {
        Map<String, DrlRule> first = new HashMap<>();
        for (Code.Removal removal : removals) {
            DrlRule rival = first.put(removal.removed().drl().name(), removal.by());
            if (rival != null) {
                warnings.add(removal.by()
                        .place()
                        .fault(
                                "\"%s\" is also replaced or switched off at %s."
                                        .formatted(removal.removed().drl().name(), rival.place()),
                                "The later layer wins: this one."));
            }
        }
    }
}
