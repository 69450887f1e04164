package dev.spellcourt.rulebook.engine;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.base.base.ValueResolver;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.reteoo.TerminalNode;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.model.Rule;
import org.drools.model.functions.BlockN;
import org.jspecify.annotations.Nullable;

/** Runs a rule's {@code then} part. Drools' own runner keeps its arguments in a field once sessions take no locks. */
final class Firing implements Consequence<KnowledgeHelper> {
    private final int position;
    private final BlockN block;
    private final boolean changesFacts;

    /** Null unless the rule has an {@code or}. */
    private final @Nullable Set<String> commonVariables;

    /** @param sides one for each case that the rule's {@code or}s multiply to */
    Firing(int position, Rule rule, TerminalNode[] sides) {
        this.position = position;
        commonVariables = sides.length == 1
                ? null
                : sides[0].getSubRule().getOuterDeclarations().keySet().stream()
                        .filter(name -> Stream.of(sides)
                                .allMatch(side ->
                                        side.getSubRule().getOuterDeclarations().containsKey(name)))
                        .collect(Collectors.toUnmodifiableSet());
        block = rule.getDefaultConsequence().getBlock();
        changesFacts = rule.getDefaultConsequence().isUsingDrools();
    }

    @Override
    public String getName() {
        return RuleImpl.DEFAULT_CONSEQUENCE_NAME;
    }

    @Override
    public void evaluate(KnowledgeHelper helper, ValueResolver resolver) throws Exception {
        Session session = (Session) resolver;
        RuleTerminalNodeLeftTuple match = (RuleTerminalNodeLeftTuple) helper.getMatch();
        Refraction refraction = session.refraction();
        if (!refraction.allows(match)
                || (commonVariables != null && !refraction.allowsEither(position, commonVariables, match, session))
                || !session.listener().firing(position, match::getObjects)) {
            return;
        }
        Declaration[] variables = match.getTerminalNode().getRequiredDeclarations();
        Object[] arguments = new Object[variables.length + (changesFacts ? 1 : 0)];
        int next = 0;
        if (changesFacts) {
            arguments[next++] = new Changes(session, helper, match);
        }
        for (Declaration variable : variables) {
            arguments[next++] = variable.getValue(session, match);
        }
        block.execute(arguments);
        if (session.passOnWrites()) {
            refraction.assigned(match);
        }
        session.propagate();
    }
}
