package dev.spellcourt.rulebook.engine;

import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.kiesession.entrypoints.NamedEntryPoint;
import org.drools.model.BitMask;
import org.drools.model.Channel;
import org.drools.model.Drools;
import org.drools.model.DroolsEntryPoint;
import org.drools.modelcompiler.util.EvaluationUtil;

/** The {@code insert}, {@code modify} and {@code delete} of one firing. The guard lets no rule call the rest. */
record Changes(Session session, KnowledgeHelper helper, RuleTerminalNodeLeftTuple match) implements Drools {
    @Override
    public void insert(Object fact) {
        int before = session.getObjectStore().size();
        session.insert(fact, false, match.getRule(), match.getTerminalNode());
        // Inserting a fact that is already there changes nothing.
        if (session.getObjectStore().size() > before) {
            session.witness().inserted(fact);
        }
    }

    @Override
    public void insert(Object fact, boolean dynamic) {
        insert(fact);
    }

    @Override
    public void update(Object fact, BitMask fields) {
        helper.update(session.getFactHandle(fact), EvaluationUtil.adaptBitMask(fields), fields.getPatternClass());
        session.witness().updated();
    }

    @Override
    public void update(Object fact, String... fields) {
        helper.update(
                session.getFactHandle(fact),
                NamedEntryPoint.calculateUpdateBitMask(session.getKnowledgeBase(), fact, fields),
                fact.getClass());
        session.witness().updated();
    }

    @Override
    public void delete(Object fact) {
        helper.delete(session.getFactHandle(fact));
        session.witness().deleted(fact);
    }

    @Override
    public <T> T getRuntime(Class<T> type) {
        throw new UnsupportedOperationException();
    }

    @Override
    public <T> T getContext(Class<T> type) {
        throw new UnsupportedOperationException();
    }

    @Override
    public DroolsEntryPoint getEntryPoint(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Channel getChannel(String name) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void halt() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void setFocus(String group) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void logicalInsert(Object fact) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void insertAsync(Object fact) {
        throw new UnsupportedOperationException();
    }
}
