package dev.spellcourt.authoring;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.facts.Seat;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Layer;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.compile.Code;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What is wrong with rules that compile: charts that rolls fall through, and names that refer to nothing.
 *
 * @param faults what would make some ruling fail, or a rule never match
 */
public record Lint(List<Fault> faults, List<Fault> warnings) {
    /** Of one kind, and for one chart. */
    private static final int MOST_FOUND = 50;

    public static Lint of(Rulebook book) {
        Lint lint = new Lint(new ArrayList<>(), new ArrayList<>(book.warnings()));
        List<DrlRule> rules =
                book.code().rules().stream().map(CompiledRule::drl).toList();
        Map<String, ChartLint> charts = new HashMap<>();
        book.charts().forEach((name, chart) -> charts.put(name, new ChartLint(chart, rules)));
        RuleCalls calls = new RuleCalls(rules);
        ChartReachLint reach = new ChartReachLint(book, calls);

        rules.forEach(rule -> rule.patterns().forEach(pattern -> lint.checkNames(book, charts, pattern)));
        reach.unknownCharts().limit(MOST_FOUND).forEach(lint.faults::add);
        lint.faults.addAll(DiceLint.faultsOf(book, calls));
        StatementLint.faultsOf(book, calls).limit(MOST_FOUND).forEach(lint.faults::add);
        GivenNames given = new GivenNames(book, calls);
        new NameLint(book, calls, given, rules, lint).run();
        // A wrong name also keeps its rule from ever firing.
        PhaseLint phases = new PhaseLint(book, given);
        List<Fault> misnamed = List.copyOf(lint.faults);
        rules.stream()
                .filter(rule -> (book.house().isNone() || Amendment.isInLayer(rule.place()))
                        && misnamed.stream().noneMatch(rule::spans))
                .flatMap(phases::faultsOf)
                .limit(MOST_FOUND)
                .forEach(lint.faults::add);
        book.charts().forEach((name, chart) -> {
            ChartLint rows = requireNonNull(charts.get(name));
            ColumnLint columns = new ColumnLint(book, chart, calls);
            columns.unreadColumns(false).limit(MOST_FOUND).forEach(lint.warnings::add);
            Optional<SortedSet<Integer>> totals = reach.totalsOn(chart);
            Stream.of(
                            rows.gaps(number ->
                                    totals.map(known -> known.contains(number)).orElse(true)),
                            reach.endsMissing(chart),
                            rows.textsThatAreTooLong(),
                            rows.cellsThatAreNoNumbers(),
                            columns.faults(rows.handledByARule()))
                    .forEach(found -> found.limit(MOST_FOUND).forEach(lint.faults::add));
            // A book's table may have rows for a modifier that no rule adds yet.
            totals.stream()
                    .flatMap(known -> reach.rowsOutOfReach(chart, known))
                    .limit(MOST_FOUND)
                    .forEach(reach.isRolled(chart) ? lint.faults::add : lint.warnings::add);
            DiceLint.chartsStillMissing(book, chart).limit(MOST_FOUND).forEach(lint.warnings::add);
            reach.diceThatDiffer(chart).forEach(lint.warnings::add);
            rows.rowsWithoutRules(book.code().removals()).limit(MOST_FOUND).forEach(lint.warnings::add);
        });
        Layer.stack(book.sources(), book.house()).stream()
                .flatMap(Layer::yamlFiles)
                .forEach(file -> lint.faults.addAll(YamlFile.faults(file)));
        lint.checkCompetingRemovals(book.code().removals());
        return lint;
    }

    /** What a book's variants and house rules add to the findings of its system. */
    public static Lint ofHouseRules(Rulebook book) {
        return of(book).beyond(RuleCheck.findings(book.under(HouseRules.NONE)));
    }

    void add(boolean isFault, Fault finding) {
        List<Fault> found = isFault ? faults : warnings;
        if (found.size() < MOST_FOUND) {
            found.add(finding);
        }
    }

    public Lint requireNoFaults() {
        BrokenRules.throwIfAny(faults);
        return this;
    }

    /** Only what these rules add to the findings of the rules below them. */
    public Lint beyond(Lint below) {
        return new Lint(without(faults, below.faults), without(warnings, below.warnings));
    }

    private static List<Fault> without(List<Fault> found, List<Fault> known) {
        return found.stream()
                .filter(Predicate.not(new HashSet<>(known)::contains))
                .toList();
    }

    private void checkNames(Rulebook book, Map<String, ChartLint> charts, DrlRule.Match pattern) {
        for (String name : isOnChart(pattern) ? pattern.textsFor("chart") : List.<String>of()) {
            ChartLint chart = charts.get(name);
            require(pattern.place(), "chart", name, book.charts().keySet());
            // A layer may take a row away from under a rule of the system.
            boolean mayBeGone = !book.house().isNone() && !Amendment.isInLayer(pattern.place());
            if (chart != null && !mayBeGone && pattern.textsFor("chart").size() == 1) {
                pattern.textsFor("key").stream()
                        .filter(key -> !key.isEmpty())
                        .forEach(key -> require(pattern.place(), "row", key, chart.keys()));
            }
        }
        Declarations declarations = book.code().declarations();
        if (book.sheet().parts().stream()
                .anyMatch(part -> part.type().getSimpleName().equals(pattern.type()))) {
            List<String> roles = Stream.concat(
                            Stream.of(Seat.ACTOR),
                            book.actions().values().stream().flatMap(action -> action.rolesWithBystander().stream()))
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

    private void require(SourceLine place, String kind, String name, Collection<String> known) {
        if (faults.size() < MOST_FOUND && !known.contains(name)) {
            faults.add(place.fault(
                    "There is no %s \"%s\".".formatted(kind, name), "Here " + Spelling.choices(name, known)));
        }
    }

    private static boolean isOnChart(DrlRule.Match pattern) {
        return pattern.type().equals("Row") || pattern.type().equals("Landing");
    }

    private void checkCompetingRemovals(List<Code.Removal> removals) {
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
