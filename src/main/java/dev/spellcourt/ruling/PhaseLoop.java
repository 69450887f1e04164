package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.dice.Dice;
import dev.spellcourt.facts.Ask;
import dev.spellcourt.facts.Effect;
import dev.spellcourt.facts.Finding;
import dev.spellcourt.facts.Term;
import dev.spellcourt.facts.Value;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.drl.DrlFunction;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.rulebook.engine.FiringListener;
import dev.spellcourt.rulebook.engine.Network;
import dev.spellcourt.rulebook.engine.Session;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.guard.Fuel;
import dev.spellcourt.rulebook.guard.MissingValue;
import dev.spellcourt.rulebook.guard.StatementFailure;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.BadInput;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.drools.modelcompiler.constraints.ConstraintEvaluationException;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.ConsequenceException;

/** The firing loop: phase by phase, it fires rules and inserts the {@link AskResolver}'s answers, until there are no more of either. */
final class PhaseLoop implements FiringListener {
    static final int MAX_FIRINGS = 50_000;
    static final int MAX_INSERTS = 100_000;

    private final Action action;
    private final RequestFacts facts;
    private final Findings findings;
    private final AskResolver resolver;

    private @Nullable DrlRule firing;
    private int firings;
    private int inserts;
    private boolean unphasedFired;

    PhaseLoop(Action action, RequestFacts facts, Findings findings, AskResolver resolver) {
        this.action = action;
        this.facts = facts;
        this.findings = findings;
        this.resolver = resolver;
    }

    /** @throws RuleFailure if a rule goes wrong or does not stop */
    void run(List<Phase> phases) {
        Network network = action.network();
        Fuel.refill();
        try {
            network.inSession(this, session -> {
                facts.all().forEach(session::insert);
                for (Phase phase : phases) {
                    if (!runPhase(phase, session)) {
                        break;
                    }
                }
            });
        } catch (BadInput known) {
            throw known;
        } catch (RuntimeException | StackOverflowError e) {
            throw asRuleFailure(e);
        } finally {
            Fuel.release();
        }
    }

    /** Whether the ruling goes on to the next phase. */
    private boolean runPhase(Phase phase, Session session) {
        List<Object> answers = List.of();
        do {
            answers.forEach(session::insert);
            unphasedFired = false;
            session.fire(phase.word());
            // Rules without a phase fire last, and may have given those of the phase more to do.
            answers = unphasedFired || findings.isRefusedOrInvalid() ? List.of() : resolver.answers();
        } while (unphasedFired || !answers.isEmpty());
        return !findings.isRefusedOrInvalid() && resolver.needs() == null;
    }

    @Override
    public void firing(int position) {
        DrlRule rule = action.rules().get(position);
        if (++firings > MAX_FIRINGS) {
            throw new RuleFailure(
                    rule,
                    "was still firing after " + MAX_FIRINGS + " firings",
                    "It may change or insert a fact that its own conditions match.");
        }
        firing = rule;
        Fuel.burnMuch();
        unphasedFired |= rule.phase() == null;
        findings.fired(position, rule);
    }

    @Override
    public void inserted(Object fact) {
        DrlRule rule = requireNonNull(firing);
        if (++inserts > MAX_INSERTS) {
            throw new RuleFailure(
                    rule,
                    "went past the limit of " + MAX_INSERTS + " facts",
                    "It may insert a fact that its own conditions match.");
        }
        Fuel.burn();
        if (fact instanceof Term && resolver.hasAddedUp()) {
            throw new RuleFailure(rule, "added a term after the total was taken", "Put it in @phase(modify).");
        } else if (fact instanceof Finding finding) {
            if (finding instanceof Value value) {
                Values.check(value);
            }
            findings.add(finding, rule);
        } else if (fact instanceof Ask ask) {
            resolver.enqueue(ask, rule);
        } else if (fact instanceof Effect effect) {
            facts.start(effect);
        }
    }

    @Override
    public void updated() {
        Fuel.burnMuch();
    }

    @Override
    public void deleted(Object fact) {
        if (fact instanceof Finding finding) {
            findings.remove(finding);
        } else if (fact instanceof Effect effect) {
            facts.end(effect);
        }
    }

    private RuntimeException asRuleFailure(Throwable thrown) {
        Throwable cause = ExceptionUtils.getRootCause(thrown);
        if (cause instanceof Dice.Exhausted || cause instanceof Budget.Exhausted) {
            return (RuntimeException) cause;
        }
        DrlRule rule = failedRule(thrown, cause);
        RuleFailure failure = cause instanceof RuleFailure known ? known : failure(rule, cause);
        return Optional.ofNullable(ExceptionUtils.throwableOfType(thrown, StatementFailure.class))
                .flatMap(statement -> placeOf(statement, rule))
                .map(failure::at)
                .orElse(failure);
    }

    private RuleFailure failure(@Nullable DrlRule rule, Throwable cause) {
        String hint = cause instanceof NullPointerException
                ? "Add a condition such as \"field != null\" for each field that may be left out."
                : "";
        return rule == null
                ? new RuleFailure(action.place()
                        .fault("A condition of a rule for this action failed: " + reason(cause) + ".", hint))
                : new RuleFailure(rule, "failed: " + reason(cause), hint);
    }

    private static String reason(Throwable cause) {
        if (cause instanceof StackOverflowError) {
            return "a function calls itself without end";
        } else if (cause instanceof NullPointerException && !(cause instanceof MissingValue)) {
            return "it used a value that is not there";
        } else if (cause instanceof UnsupportedOperationException) {
            return "it changed a list that can only be read; for Names, set the field to names.plus( name )";
        }
        // A warm JVM leaves out the message of a division by zero, an index out of range and a wrong cast.
        return requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
    }

    private Optional<SourceLine> placeOf(StatementFailure statement, @Nullable DrlRule rule) {
        String name = statement.function();
        Optional<SourceLine> start = name == null
                ? Optional.ofNullable(rule).map(DrlRule::place)
                : facts.book().code().declarations().functions().stream()
                        .filter(function -> function.name().equals(name))
                        .map(DrlFunction::place)
                        .findFirst();
        return start.map(place -> place.down(statement.linesDown()));
    }

    private @Nullable DrlRule failedRule(Throwable thrown, Throwable cause) {
        if (cause instanceof Fuel.Spent spent && spent.rule() != null) {
            return action.rule(spent.rule());
        }
        ConstraintEvaluationException condition =
                ExceptionUtils.throwableOfType(thrown, ConstraintEvaluationException.class);
        if (condition == null) {
            return thrown instanceof ConsequenceException
                            || thrown instanceof StackOverflowError
                            || cause instanceof Fuel.Spent
                    ? firing
                    : null;
        }
        // Drools names the rule of a failed condition only in the message.
        return action.rules().stream()
                .filter(named -> String.valueOf(condition.getMessage()).contains('"' + named.name() + '"'))
                .findFirst()
                .orElse(null);
    }
}
