package dev.spellcourt.authoring;

import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.schema.Property;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the statements that compile, and would fail only once their rule fires. */
final class StatementLint {
    private static final Pattern SPAN = Pattern.compile("\\.(?:lasting|startingIn)\\s*+\\(" + RuleCalls.TEXT);
    private static final Pattern ARITHMETIC = Pattern.compile("(\\$\\w++)\\.(\\w++)\\s*+(?:[-+*/]=|\\+\\+|--)");

    private StatementLint() {}

    static Stream<Fault> faultsOf(Rulebook book, RuleCalls calls) {
        return Stream.concat(
                calls.find(SPAN).stream().flatMap(call -> untimed(book, call).stream()),
                calls.find(ARITHMETIC).stream()
                        .filter(call -> Amendment.isInLayer(call.place()) && mayBeMissing(book, calls, call))
                        .map(call -> call.place()
                                .fault(
                                        "%s has no value on a sheet that leaves it out, and this line would then fail."
                                                .formatted(call.part(2)),
                                        "Add \"%s != null\" to the condition of %s."
                                                .formatted(call.part(2), call.part(1)))));
    }

    private static Optional<Fault> untimed(Rulebook book, RuleCalls.Call call) {
        try {
            book.timescale().span(call.part(1)).requireTimed();
            return Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.of(
                    call.place().fault(e.getMessage() + ".", "For an effect that a rest ends, write .untilRest()."));
        }
    }

    /** An optional number of a sheet that the rule does not test, and that no rule fills in. */
    private static boolean mayBeMissing(Rulebook book, RuleCalls calls, RuleCalls.Call call) {
        String name = call.part(2);
        Property field = book.sheet().properties().get(name);
        return field != null
                && !field.field().getType().isPrimitive()
                && Number.class.isAssignableFrom(field.field().getType())
                && field.fallback().isMissingNode()
                && calls.in(call.rule(), Pattern.compile("\\b" + name + "\\s*+(?:!=|==|[<>])"))
                        .findAny()
                        .isEmpty()
                && calls.find(Pattern.compile("\\b" + name + "\\s*+==\\s*+null")).stream()
                        .noneMatch(test -> test.rule().phase() == Phase.PREPARE
                                && test.rule().changesFields());
    }
}
