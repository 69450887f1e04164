package dev.spellcourt.scenario;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.Binder;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Place;
import dev.spellcourt.rulebook.source.Shelf;
import dev.spellcourt.rulebook.source.Source;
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

    private static Audit of(Rulebook book) {
        List<Scenario> scenarios = scenariosOf(book);
        List<Scenario.Result> results =
                scenarios.stream().map(scenario -> scenario.run(book)).toList();
        Set<String> fired =
                results.stream().flatMap(result -> result.fired().stream()).collect(Collectors.toSet());
        List<Fault> faults = Stream.concat(results.stream(), examplesOf(book).map(example -> example.run(book)))
                .flatMap(result -> result.fault().stream())
                .toList();
        List<Fault> unfired = book.code().rules().stream()
                .map(CompiledRule::drl)
                .filter(rule -> !fired.contains(rule.name()))
                .map(rule -> rule.place().fault("No scenario fires this rule.", ""))
                .toList();
        return new Audit(book.id(), book.code().rules().size(), scenarios.size(), faults, unfired);
    }

    public static List<Scenario> scenariosOf(Rulebook book) {
        return BrokenRules.mapAll(book.sources().under("scenarios/", ".yaml").stream(), Scenario::readAll).stream()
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
