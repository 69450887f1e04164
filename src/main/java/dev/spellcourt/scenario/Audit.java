package dev.spellcourt.scenario;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Binder;
import dev.spellcourt.rulebook.Layer;
import dev.spellcourt.rulebook.Lint;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Place;
import dev.spellcourt.rulebook.source.Shelf;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.Json;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What checking one system found.
 *
 * @param faults what makes the check fail
 * @param warnings what a designer may want to know all the same
 */
public record Audit(String system, int rules, int scenarios, List<Fault> faults, List<Fault> warnings) {
    /** Compiles the system, and runs its examples and scenarios. */
    public static Audit of(String system, Shelf shelf, Binder binder) {
        try {
            return of(binder.bind(shelf.read(system)));
        } catch (BrokenRules broken) {
            return new Audit(system, 0, 0, broken.faults(), List.of());
        }
    }

    /**
     * What to tell a GM who saves house rules: failed scenarios do not stop a save, since the change may be meant.
     *
     * @throws BrokenRules if the rules cannot be played under
     */
    public static ObjectNode verdict(Rulebook book) {
        Lint lint = Lint.ofHouseRules(book).requireNoFaults();
        List<Fault> failures = scenariosIn(book.house().folder()).stream()
                .flatMap(scenario -> scenario.run(book).fault().stream())
                .toList();
        return Json.object()
                .put("rulesVersion", book.version())
                .set("warnings", Json.tree(both(lint.warnings(), failures)));
    }

    /** The same for the owner, who saves a whole system. */
    public static ObjectNode verdictOnSystem(Rulebook system) {
        Lint.of(system).requireNoFaults();
        Audit audit = of(system);
        return Json.object()
                .put("rulesVersion", system.version())
                .set("warnings", Json.tree(both(audit.faults, audit.warnings)));
    }

    /** The system, and then what each variant adds to it. */
    private static Audit of(Rulebook system) {
        Lint lint = Lint.of(system);
        return Stream.concat(
                        Stream.of(of(system, system.sources(), lint, examplesOf(system))),
                        system.variants().stream()
                                .map(variant -> of(
                                        variant,
                                        Layer.variant(
                                                        system.sources(),
                                                        variant.house()
                                                                .variants()
                                                                .get(0))
                                                .sources(),
                                        Lint.of(variant).beyond(lint),
                                        Stream.empty())))
                .reduce(Audit::plus)
                .orElseThrow();
    }

    /** Runs the scenarios of the top layer, which should fire each of its rules. */
    private static Audit of(Rulebook book, Sources layer, Lint lint, Stream<Scenario> examples) {
        List<Scenario> scenarios = scenariosIn(layer);
        List<Scenario.Result> results =
                scenarios.stream().map(scenario -> scenario.run(book)).toList();
        Set<String> fired =
                results.stream().flatMap(result -> result.fired().stream()).collect(Collectors.toSet());
        List<Fault> failures = Stream.concat(results.stream(), examples.map(example -> example.run(book)))
                .flatMap(result -> result.fault().stream())
                .toList();
        String folder = layer.name() + "/";
        List<DrlRule> rules = book.code().rules().stream()
                .map(CompiledRule::drl)
                .filter(rule -> rule.place().source().name().startsWith(folder))
                .toList();
        List<Fault> unfired = rules.stream()
                .filter(rule -> failures.isEmpty() && !fired.contains(rule.name()))
                .map(rule -> rule.place().fault("No scenario fires this rule.", ""))
                .toList();
        return new Audit(
                book.id(),
                rules.size(),
                scenarios.size(),
                both(lint.faults(), failures),
                both(lint.warnings(), unfired));
    }

    private Audit plus(Audit other) {
        return new Audit(
                system,
                rules + other.rules,
                scenarios + other.scenarios,
                both(faults, other.faults),
                both(warnings, other.warnings));
    }

    private static List<Fault> both(List<Fault> some, List<Fault> more) {
        return Stream.concat(some.stream(), more.stream()).toList();
    }

    public static List<Scenario> scenariosIn(Sources folder) {
        return BrokenRules.mapAll(folder.under("scenarios/", ".yaml").stream(), Scenario::readAll).stream()
                .flatMap(List::stream)
                .toList();
    }

    /** An example must lead to a ruling that is no refusal. */
    private static Stream<Scenario> examplesOf(Rulebook book) {
        Place place = new Source(book.id() + "/system.yaml", "").at(0);
        JsonNode notRefused = Json.parse("{\"status\": {\"lacks\": \"refused\"}}");
        return book.about().examples().entrySet().stream()
                .map(example -> new Scenario(
                        "the example for " + example.getKey(),
                        place,
                        example.getKey(),
                        example.getValue(),
                        notRefused));
    }
}
