package dev.spellcourt.rulebook.compile;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.rulebook.drl.DrlRule;
import org.drools.model.Rule;

/** A rule as written, with the unit that runs it. */
public record CompiledRule(DrlRule drl, Unit unit) {
    Rule model() {
        return requireNonNull(unit.rulesByName().get(drl.name()));
    }
}
