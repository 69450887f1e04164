package dev.spellcourt.authoring;

import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One run of a folder's scenarios, and of some examples. A scenario that cannot be read counts as failed. */
final class ScenarioRun {
    private static final int MOST_FAILURES = 200;

    private final Rulebook book;
    private final List<Fault> failures = new ArrayList<>();
    private final Set<String> fired = new HashSet<>();
    private int scenarios;

    /** @throws BrokenRules with the failures so far, if the request's budget runs out */
    ScenarioRun(Rulebook book, Sources folder, List<Scenario> examples) {
        this.book = book;
        for (Source file : folder.under("scenarios/", ".yaml", ".yml")) {
            for (Scenario scenario : read(file)) {
                scenarios++;
                fired.addAll(run(scenario));
            }
        }
        examples.forEach(this::run);
    }

    private List<Scenario> read(Source file) {
        try {
            return Scenario.readAll(file);
        } catch (BrokenRules unreadable) {
            failures.addAll(unreadable.faults());
            return List.of();
        }
    }

    /** Gives the names of the rules that fired. */
    private List<String> run(Scenario scenario) {
        try {
            Budget.check();
            Scenario.Result result = scenario.run(book);
            result.fault().filter(any -> failures.size() < MOST_FAILURES).ifPresent(failures::add);
            return result.fired();
        } catch (BrokenRules variantsThatClash) {
            failures.addAll(variantsThatClash.faults());
            return List.of();
        } catch (Budget.Exhausted e) {
            failures.add(
                    0,
                    scenario.place()
                            .fault(
                                    "Checking stopped at \"%s\". %s".formatted(scenario.name(), e.getMessage()),
                                    "Mend any rule that does not stop, or keep fewer or smaller scenarios."));
            throw new BrokenRules(failures);
        }
    }

    int scenarios() {
        return scenarios;
    }

    List<Fault> failures() {
        return failures;
    }

    /** Counts only scenarios, since an example asserts nothing about a rule. */
    boolean fired(DrlRule rule) {
        return fired.contains(rule.name());
    }
}
