package dev.spellcourt.rulebook.guard;

import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.base.ObjectType;
import org.drools.base.base.ValueResolver;
import org.drools.base.common.NetworkNode;
import org.drools.base.reteoo.BaseTuple;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.constraint.BetaConstraint;
import org.drools.core.RuleBaseConfiguration;
import org.drools.core.common.BaseNode;
import org.drools.core.common.BetaConstraints;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.BetaMemory;
import org.drools.core.reteoo.BetaNode;
import org.drools.core.reteoo.FromNode;
import org.drools.core.reteoo.Tuple;
import org.drools.core.reteoo.builder.BuildContext;
import org.drools.util.bitmask.BitMask;
import org.kie.api.KieBase;
import org.kie.api.runtime.rule.FactHandle;

/**
 * Makes every pairing of facts burn {@link Fuel}. A join without conditions runs none of a rule's own code, so only
 * here can a huge one be stopped.
 */
@SuppressWarnings("rawtypes") // Drools' interface has them.
public final class MeteredJoins<C> implements BetaConstraints<C> {
    private final BetaConstraints<C> join;
    private final String rule;

    private MeteredJoins(BetaConstraints<C> join, String rule) {
        this.join = join;
        this.rule = rule;
    }

    public static void addTo(KieBase base) {
        Set<NetworkNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<NetworkNode> unseen =
                new ArrayDeque<>(((InternalRuleBase) base).getRete().getObjectTypeNodes());
        while (!unseen.isEmpty()) {
            NetworkNode node = unseen.pop();
            if (seen.add(node)) {
                if (node instanceof BetaNode beta) {
                    meter(beta, "constraints", beta.getRawConstraints());
                } else if (node instanceof FromNode<?> from) {
                    meter(from, "betaConstraints", from.getBetaConstraints());
                }
                if (node.getSinks() != null) {
                    unseen.addAll(List.of(node.getSinks()));
                }
            }
        }
    }

    private static void meter(BaseNode node, String field, BetaConstraints<?> join) {
        try {
            FieldUtils.writeField(node, field, new MeteredJoins<>(join, node.getAssociatedRules()[0].getName()), true);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field, e);
        }
    }

    private void burn() {
        try {
            Fuel.burn();
        } catch (Fuel.Spent e) {
            throw new Fuel.Spent(e.getMessage(), rule);
        }
    }

    @Override
    public boolean isAllowedCachedLeft(C context, FactHandle handle) {
        burn();
        return join.isAllowedCachedLeft(context, handle);
    }

    @Override
    public boolean isAllowedCachedRight(BaseTuple tuple, C context) {
        burn();
        return join.isAllowedCachedRight(tuple, context);
    }

    @Override
    public C createContext() {
        return join.createContext();
    }

    @Override
    public void updateFromTuple(C context, ValueResolver values, Tuple tuple) {
        join.updateFromTuple(context, values, tuple);
    }

    @Override
    public void updateFromFactHandle(C context, ValueResolver values, FactHandle handle) {
        join.updateFromFactHandle(context, values, handle);
    }

    @Override
    public BetaConstraint[] getConstraints() {
        return join.getConstraints();
    }

    @Override
    public BetaConstraints getOriginalConstraint() {
        return join.getOriginalConstraint();
    }

    @Override
    public boolean isIndexed() {
        return join.isIndexed();
    }

    @Override
    public int getIndexCount() {
        return join.getIndexCount();
    }

    @Override
    public boolean isEmpty() {
        return join.isEmpty();
    }

    @Override
    public BetaMemory createBetaMemory(RuleBaseConfiguration configuration, int nodeType) {
        return join.createBetaMemory(configuration, nodeType);
    }

    @Override
    public void resetTuple(C context) {
        join.resetTuple(context);
    }

    @Override
    public void resetFactHandle(C context) {
        join.resetFactHandle(context);
    }

    @Override
    public boolean isLeftUpdateOptimizationAllowed() {
        return join.isLeftUpdateOptimizationAllowed();
    }

    @Override
    public BitMask getListenedPropertyMask(Pattern pattern, ObjectType type, List<String> properties) {
        throw alreadyLinked();
    }

    @Override
    public void init(BuildContext context, int nodeType) {
        throw alreadyLinked();
    }

    @Override
    public void initIndexes(int depth, int nodeType, RuleBaseConfiguration configuration) {
        throw alreadyLinked();
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    @Override
    public <T> T cloneIfInUse() {
        throw alreadyLinked();
    }

    @Override
    public void registerEvaluationContext(BuildContext context) {
        throw alreadyLinked();
    }

    @Override
    public void writeExternal(ObjectOutput out) {
        throw alreadyLinked();
    }

    @Override
    public void readExternal(ObjectInput in) {
        throw alreadyLinked();
    }

    private static RuntimeException alreadyLinked() {
        return new UnsupportedOperationException("A linked network is neither changed nor saved");
    }
}
