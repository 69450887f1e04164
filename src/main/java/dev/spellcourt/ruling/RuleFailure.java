package dev.spellcourt.ruling;

import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;

/** The rules themselves went wrong during a ruling. Nothing has changed. */
public final class RuleFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Fault fault;

    RuleFailure(Fault fault) {
        super(fault.toString(), null, false, false);
        this.fault = fault;
    }

    RuleFailure(DrlRule rule, String what, String hint) {
        this(rule.place().fault("The rule \"" + rule.name() + "\" " + what + ".", hint));
    }

    RuleFailure at(SourceLine statement) {
        return new RuleFailure(statement.fault(fault.message(), fault.hint()));
    }

    public Fault fault() {
        return fault;
    }
}
