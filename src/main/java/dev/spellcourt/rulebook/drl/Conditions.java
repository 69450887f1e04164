package dev.spellcourt.rulebook.drl;

import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;

/** Questions about the tree of a rule's conditions. */
public final class Conditions {
    private Conditions() {}

    /** The patterns for which a fact must exist for the condition to hold. */
    static Stream<PatternDescr> needed(BaseDescr condition) {
        if (condition instanceof PatternDescr pattern && pattern.getSource() == null) {
            return Stream.of(pattern);
        }
        return condition instanceof AndDescr || condition instanceof ExistsDescr
                ? parts(condition).flatMap(Conditions::needed)
                : Stream.empty();
    }

    /** The patterns that stand directly under a {@code not} of the rule. */
    static Stream<PatternDescr> absent(AndDescr rule) {
        return parts(rule)
                .filter(NotDescr.class::isInstance)
                .flatMap(Conditions::parts)
                .flatMap(Conditions::needed);
    }

    public static Stream<PatternDescr> patterns(BaseDescr condition) {
        return Stream.concat(
                condition instanceof PatternDescr pattern ? Stream.of(pattern) : Stream.empty(),
                parts(condition).flatMap(Conditions::patterns));
    }

    /** Drools compiles a {@code forall} with a bare {@code this == $x} to a form that is false when there is no fact at all. */
    static void hideSelfJoins(BaseDescr condition) {
        if (condition instanceof ForallDescr forall) {
            Optional.ofNullable(forall.getSelfJoinConstraint())
                    .ifPresent(join -> join.setText("( " + join.getText() + " ) && true"));
        } else {
            parts(condition).forEach(Conditions::hideSelfJoins);
        }
    }

    public static int size(BaseDescr condition) {
        return 1 + parts(condition).mapToInt(Conditions::size).sum();
    }

    /** Into how many copies Drools multiplies the condition to get rid of its {@code or}s. */
    public static double branches(BaseDescr condition) {
        DoubleStream parts = parts(condition).mapToDouble(Conditions::branches);
        return condition instanceof OrDescr ? parts.sum() : parts.reduce(1, (one, other) -> one * other);
    }

    private static Stream<BaseDescr> parts(BaseDescr condition) {
        if (condition instanceof PatternDescr pattern) {
            return Stream.ofNullable(pattern.getSource());
        } else if (condition instanceof AccumulateDescr accumulate) {
            return Stream.ofNullable(accumulate.getInput());
        } else if (condition instanceof CollectDescr collect) {
            return Stream.of(collect.getInputPattern());
        }
        return condition instanceof ConditionalElementDescr group
                ? group.getDescrs().stream().map(BaseDescr.class::cast)
                : Stream.empty();
    }
}
