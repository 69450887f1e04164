package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.dice.Dice;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.DrlFunction;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.guard.Fuel;
import dev.spellcourt.rulebook.guard.MissingValue;
import dev.spellcourt.rulebook.guard.StatementFailure;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.drools.modelcompiler.constraints.ConstraintEvaluationException;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.ConsequenceException;

/**
 * Turns whatever rules threw into a failure that names the rule and the statement.
 *
 * @param firing the rule that fired last
 */
record FailureExplainer(
        Rulebook book, Action action, @Nullable DrlRule firing) {
    RuntimeException explain(Throwable thrown) {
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
                : book.code().declarations().functions().stream()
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
