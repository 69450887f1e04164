package dev.spellcourt.rulebook.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.drools.base.rule.Declaration;
import org.drools.core.common.PropagationContext;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.kie.api.runtime.rule.FactHandle;

/**
 * Keeps a rule from firing twice for the same facts where Drools would: after a field was assigned, and once for each side of an
 * {@code or}. Only {@code modify} makes a rule fire again.
 */
final class Refraction {
    private static final int ASSIGNED = -1;

    private final IdentityHashMap<Object, Integer> modifiedAt = new IdentityHashMap<>(2);
    private final Map<List<Object>, Integer> eitherFiredAt = new HashMap<>(0);
    private int firings;

    void modified(Object fact) {
        modifiedAt.put(fact, firings);
    }

    /** Notes the firing, if it may take place. */
    boolean allows(RuleTerminalNodeLeftTuple match) {
        if (match.getContextObject() instanceof Integer last
                && isRepeatedBy(match.findMostRecentPropagationContext(), last, match)) {
            return false;
        }
        match.setContextObject(++firings);
        return true;
    }

    /** Call after a firing that has assigned a field. Not even a {@code modify} repeats it, or it would subtract twice. */
    void assigned(RuleTerminalNodeLeftTuple match) {
        if (modifiedAt.isEmpty() || !anyModifiedSince(firings, match.getObjects())) {
            match.setContextObject(ASSIGNED);
        }
    }

    /** The session passes an assignment on with no rule as its origin. */
    private boolean isRepeatedBy(PropagationContext change, int last, RuleTerminalNodeLeftTuple match) {
        return change.getType() == PropagationContext.Type.MODIFICATION
                && (last == ASSIGNED
                        || (change.getRuleOrigin() == null && !anyModifiedSince(last, match.getObjects())));
    }

    /** @param common the variables that all sides of the rule's {@code or}s have; a pattern with no name has one too */
    boolean allowsEither(int rule, Set<String> common, RuleTerminalNodeLeftTuple match, Session session) {
        List<Object> facts = new ArrayList<>();
        List<Object> key = new ArrayList<>(List.of(rule));
        for (String name : common) {
            Declaration variable = requireNonNull(
                    match.getTerminalNode().getSubRule().getOuterDeclarations().get(name));
            Object fact = match.get(variable).getObject();
            FactHandle inserted = session.getFactHandle(fact);
            facts.add(fact);
            key.add(inserted != null ? inserted : variable.getValue(session, match));
        }
        Integer last = eitherFiredAt.put(key, firings);
        return last == null || anyModifiedSince(last, facts);
    }

    private boolean anyModifiedSince(int firing, List<Object> facts) {
        return facts.stream().anyMatch(fact -> modifiedAt.getOrDefault(fact, 0) >= firing);
    }
}
