package dev.spellcourt.rulebook.engine;

import dev.spellcourt.rulebook.guard.MissingValue;
import java.util.ArrayList;
import java.util.List;
import org.drools.core.reteoo.RuleTerminalNodeLeftTuple;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.model.BitMask;
import org.drools.model.Channel;
import org.drools.model.Drools;
import org.drools.model.DroolsEntryPoint;
import org.drools.modelcompiler.util.EvaluationUtil;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** The {@code insert}, {@code modify} and {@code delete} of one firing. The guard lets no rule call the rest. */
final class Changes implements Drools {
    private final Session session;
    private final KnowledgeHelper helper;
    private final RuleTerminalNodeLeftTuple match;
    /** Two variables may stand for one fact, so a firing may delete or modify again what it has just deleted. */
    private final List<Object> deleted = new ArrayList<>();

    Changes(Session session, KnowledgeHelper helper, RuleTerminalNodeLeftTuple match) {
        this.session = session;
        this.helper = helper;
        this.match = match;
    }

    @Override
    public void insert(Object fact) {
        MissingValue.check(fact, "to insert");
        int before = session.getObjectStore().size();
        session.insert(fact, false, match.getRule(), match.getTerminalNode());
        // Inserting a fact that is already there changes nothing.
        if (session.getObjectStore().size() > before) {
            session.listener().inserted(fact);
        }
    }

    @Override
    public void insert(Object fact, boolean dynamic) {
        insert(fact);
    }

    @Override
    public void update(Object fact, BitMask fields) {
        update(fact, EvaluationUtil.adaptBitMask(fields), fields.getPatternClass());
    }

    @Override
    public void update(Object fact, String... fields) {
        MissingValue.check(fact, "to modify");
        update(fact, session.maskOf(fact, fields), fact.getClass());
    }

    /** Drools' mask lacks a field that a function or an assignment has set. */
    private void update(Object fact, org.drools.util.bitmask.BitMask mask, Class<?> type) {
        FactHandle handle = handleOf(fact, "to modify");
        if (handle != null) {
            String[] written = session.takeWritesOf(fact);
            helper.update(
                    handle,
                    written.length == 0 || mask.isAllSet()
                            ? mask
                            : session.maskOf(fact, written).setAll(mask),
                    type);
            session.refraction().modified(fact);
            session.listener().updated(fact);
        }
    }

    @Override
    public void delete(Object fact) {
        FactHandle handle = handleOf(fact, "to delete");
        if (handle != null) {
            helper.delete(handle);
            deleted.add(fact);
            session.listener().deleted(fact);
        }
    }

    /** Null for a fact that this firing has deleted. */
    private @Nullable FactHandle handleOf(Object fact, String use) {
        MissingValue.check(fact, use);
        FactHandle handle = session.getFactHandle(fact);
        if (handle == null && !deleted.contains(fact)) {
            throw new IllegalArgumentException("it tried %s a fact (%s) that was never inserted, or is already deleted"
                    .formatted(use, fact.getClass().getSimpleName()));
        }
        return handle;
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
