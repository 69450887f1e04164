package dev.spellcourt.authoring;

import dev.spellcourt.authoring.GivenNames.Kind;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a house rule can hook into in one action.
 *
 * @param inputTypes each type of its input, followed by those that it extends
 */
public record ActionOutline(
        String action,
        List<List<String>> inputTypes,
        List<OfPhase> phases,
        List<Fact> facts,
        Set<String> rolls,
        Set<String> charts,
        Set<String> tags,
        Set<String> outcomes) {
    /** @param phase {@code any} for the rules that have none */
    public record OfPhase(String phase, List<Rule> rules) {}

    public record Rule(String name, String file, int line, List<String> infers) {}

    /** @param one whether a house rule's own takes the place of the game's */
    public record Fact(String type, String description, List<String> fields, boolean one) {
        static Fact of(DrlType type, Declarations declarations) {
            return new Fact(
                    type.name(),
                    type.annotations().text("doc").orElse(""),
                    declarations.fieldsOf(type).stream()
                            .map(field -> field.name() + " : " + field.type())
                            .toList(),
                    type.annotations().has("one"));
        }
    }

    public static ActionOutline of(Rulebook book, Action action) {
        Declarations declarations = book.code().declarations();
        GivenNames given = new GivenNames(book, new RuleCalls(action.rules()));
        Timeline timeline = new Timeline(book, action, given);
        List<DrlRule> rules = action.rules().stream()
                .filter(rule -> timeline.firesIn(rule).isPresent())
                .toList();
        Map<String, List<Rule>> byPhase = new LinkedHashMap<>();
        rules.stream()
                .sorted(Comparator.comparing(DrlRule::phase, Comparator.nullsLast(Comparator.naturalOrder())))
                .forEach(rule -> byPhase.computeIfAbsent(
                                rule.phase() == null ? "any" : rule.phase().word(), absent -> new ArrayList<>())
                        .add(new Rule(
                                rule.name(),
                                rule.place().source().name(),
                                rule.place().line(),
                                Timeline.inferredBy(rule, declarations)
                                        .map(DrlType::name)
                                        .toList())));
        Set<String> outcomes = given.by(rules, Kind.OUTCOME).names();
        return new ActionOutline(
                action.name(),
                action.input().parts().stream()
                        .flatMap(part -> declarations.type(part.type().getSimpleName()).stream())
                        .map(type -> declarations.lineage(type).stream()
                                .map(DrlType::name)
                                .toList())
                        .toList(),
                byPhase.entrySet().stream()
                        .map(phase -> new OfPhase(phase.getKey(), phase.getValue()))
                        .toList(),
                factsOf(rules, declarations)
                        .map(type -> Fact.of(type, declarations))
                        .toList(),
                given.by(rules, Kind.ROLL).names(),
                given.by(rules, Kind.CHART).names(),
                given.by(rules, Kind.TAG).names(),
                action.namesOutcomes() ? outcomes : new TreeSet<>(Set.of("success", "failure")));
    }

    /** Those that its rules infer or wait for, and that no request brings. */
    private static Stream<DrlType> factsOf(List<DrlRule> rules, Declarations declarations) {
        return rules.stream()
                .flatMap(rule -> Stream.concat(
                        Timeline.inferredBy(rule, declarations),
                        rule.patterns().stream().flatMap(pattern -> declarations.type(pattern.type()).stream())))
                .filter(type -> Stream.of("Sheet", "Entry").noneMatch(base -> declarations.isSubtype(type.name(), base))
                        && !type.annotations().has("options")
                        && !type.annotations().has("world")
                        && declarations.types().stream()
                                .noneMatch(other -> other.annotations().has("action")
                                        && declarations.isSubtype(other.name(), type.name())))
                .distinct()
                .sorted(Comparator.comparing(DrlType::name));
    }
}
