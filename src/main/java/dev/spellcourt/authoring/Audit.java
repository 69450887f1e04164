package dev.spellcourt.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Layer;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.RulebookLoader;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What checking rules found, once their scenarios and examples have run too.
 *
 * @param faults what makes {@code check} fail
 * @param warnings what a designer may want to know all the same
 */
public record Audit(String system, int rules, int scenarios, List<Fault> faults, List<Fault> warnings) {
    public static Audit of(String system, RuleSource ruleSource, RulebookLoader loader) {
        try {
            return ofSystem(RuleCheck.system(loader, ruleSource.read(system)));
        } catch (BrokenRules broken) {
            return new Audit(system, 0, 0, broken.faults(), List.of());
        }
    }

    /** For a system that has passed the {@link RuleCheck}, and then for what each variant adds to it. */
    public static Audit ofSystem(Rulebook system) {
        Audit audit = of(system, system.sources(), examplesOf(system));
        for (Rulebook variant : system.variants()) {
            Layer layer =
                    Layer.variant(system.sources(), variant.house().variants().get(0));
            audit = audit.plus(of(variant, layer.sources(), List.of()));
        }
        return audit;
    }

    /** For house rules that have passed the {@link RuleCheck}. It names each rule that the earlier ones lacked, and that nothing fires. */
    public static Audit ofHouseRules(Rulebook book, Rulebook earlier) {
        ScenarioRun run = new ScenarioRun(book, book.house().folder(), List.of());
        List<DrlRule> rules = rulesIn(book, book.house().folder());
        Set<String> known = rulesIn(earlier, earlier.house().folder()).stream()
                .map(DrlRule::text)
                .collect(Collectors.toSet());
        List<DrlRule> unfired = new ArrayList<>(rules.stream()
                .filter(rule -> !known.contains(rule.text()) && !run.fired(rule))
                .toList());
        List<Fault> failures =
                both(run.failures(), tryOut(book, unfired).stream().toList());
        return new Audit(
                book.id(),
                rules.size(),
                run.scenarios(),
                failures,
                both(
                        book.house().isNone()
                                ? List.of()
                                : RuleCheck.findings(book).warnings(),
                        unfired.stream()
                                .filter(rule -> failures.isEmpty())
                                .map(
                                        rule -> rule.place()
                                                .fault(
                                                        "No example or scenario fires the new rule \"%s\"."
                                                                .formatted(rule.name()),
                                                        "Try it on a request that should; \"why\" then tells what did not hold."))
                                .toList()));
    }

    /**
     * Rules on the game's examples and scenarios, whose expectations may no longer hold, until each of the rules has fired and left the list.
     * Gives the first failure of a rule.
     */
    private static Optional<Fault> tryOut(Rulebook book, List<DrlRule> unfired) {
        for (Scenario scenario :
                unfired.isEmpty() ? List.<Scenario>of() : both(examplesOf(book), scenariosIn(book.sources()))) {
            Action action = book.actions().get(scenario.action());
            try {
                if (action != null && unfired.stream().anyMatch(action::hasRule)) {
                    Request request = Request.read(scenario.request());
                    Judge.rule(book, action, request.withDice(request.rolls(), true, 1L))
                            .trace()
                            .forEach(fired ->
                                    unfired.removeIf(rule -> rule.name().equals(fired.rule())));
                }
            } catch (BadInput noLongerFits) {
                // House rules may change what a request must hold.
            } catch (RuleFailure failure) {
                return Optional.of(failure.fault());
            }
        }
        return Optional.empty();
    }

    /** A failed scenario or example does not stop a save, since the change may be meant. */
    public List<Fault> warningsOnSaving() {
        return both(faults, warnings);
    }

    /** Runs the scenarios of the top layer, which should fire each of its rules. */
    private static Audit of(Rulebook book, Sources layer, List<Scenario> examples) {
        ScenarioRun run = new ScenarioRun(book, layer, examples);
        List<DrlRule> rules = rulesIn(book, layer);
        List<Fault> unfired = rules.stream()
                .filter(rule -> run.failures().isEmpty() && !run.fired(rule))
                .map(rule -> rule.place().fault("No scenario fires this rule.", ""))
                .toList();
        return new Audit(
                book.id(),
                rules.size(),
                run.scenarios(),
                run.failures(),
                both(RuleCheck.findings(book).warnings(), unfired));
    }

    private static List<DrlRule> rulesIn(Rulebook book, Sources layer) {
        return book.code().rules().stream()
                .map(CompiledRule::drl)
                .filter(rule -> rule.place().source().name().startsWith(layer.name() + "/"))
                .toList();
    }

    private Audit plus(Audit other) {
        return new Audit(
                system,
                rules + other.rules,
                scenarios + other.scenarios,
                both(faults, other.faults),
                both(warnings, other.warnings));
    }

    private static <T> List<T> both(List<T> some, List<T> more) {
        return Stream.concat(some.stream(), more.stream()).toList();
    }

    public static List<Scenario> scenariosIn(Sources folder) {
        return BrokenRules.mapAll(folder.under("scenarios/", ".yaml", ".yml").stream(), Scenario::readAll).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** An example must lead to a ruling that is no refusal. */
    private static List<Scenario> examplesOf(Rulebook book) {
        SourceLine place = new Source(book.id() + "/system.yaml", "").at(0);
        JsonNode notRefused = Json.parse("{\"status\": {\"lacks\": \"refused\"}}");
        return book.about().examples().entrySet().stream()
                .map(example -> new Scenario(
                        "the example for " + example.getKey(), place, example.getKey(), example.getValue(), notRefused))
                .toList();
    }
}
