package dev.spellcourt.rulebook.engine;

import org.drools.base.base.ValueResolver;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.model.Rule;
import org.drools.model.functions.BlockN;

/** Runs a rule's {@code then} part. Drools' own runner keeps its arguments in a field once sessions take no locks. */
final class Firing implements Consequence<KnowledgeHelper> {
    private final int position;
    private final BlockN block;
    private final boolean changesFacts;

    Firing(int position, Rule rule) {
        this.position = position;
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
        if (!session.listener().firing(position, match::getObjects)) {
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
        session.propagate();
    }
}
