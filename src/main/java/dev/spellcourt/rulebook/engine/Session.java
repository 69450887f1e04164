package dev.spellcourt.rulebook.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Queue;
import org.drools.core.SessionConfiguration;
import org.drools.core.impl.EnvironmentFactory;
import org.drools.core.phreak.PropagationEntry;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** A Drools session that one thread uses at a time, so it takes no locks. */
@SuppressWarnings({"serial", "unchecked"}) // It is never serialized, and Drools' class has raw types.
public final class Session extends StatefulKnowledgeSessionImpl {
    /** Drools' tables grow and do not shrink, so a session that has held more would slow every later ruling. */
    private static final int MOST_FACTS_FOR_REUSE = 1_000;

    private final Queue<PropagationEntry> pending = new ArrayDeque<>();
    private final Memories memories;
    private @Nullable FiringListener listener;

    Session(InternalKnowledgeBase base, SessionConfiguration configuration) {
        super(0, base, false, configuration, EnvironmentFactory.newEnvironment());
        agenda = new Agenda(this);
        memories = new Memories(getNodeMemories(), base.getSegmentPrototypeRegistry());
    }

    void open(FiringListener listener) {
        this.listener = listener;
        initialFactHandle = initInitialFact(null);
    }

    FiringListener listener() {
        return requireNonNull(listener);
    }

    /** Fires the rules of an agenda group, and then those of none, until no more can. */
    public void fire(String group) {
        focus(group);
        agenda.fireAllRules(null, -1);
    }

    /** Fires the first of those rules, if one can fire, and leaves the group out of focus again. */
    public boolean fireOne(String group) {
        focus(group);
        int fired = agenda.fireAllRules(null, 1);
        agenda.getAgendaGroupsManager()
                .removeGroup(agenda.getAgendaGroupsManager().getAgendaGroup(group));
        return fired > 0;
    }

    private void focus(String group) {
        propagate();
        // Drools has no groups at all in a network where no rule names one.
        if (agenda.getAgendaGroup(group) != null) {
            agenda.setFocus(group);
        }
    }

    /** Deletes a fact from outside any rule. Gives false if it was already gone. */
    public boolean withdraw(Object fact) {
        FactHandle handle = getFactHandle(fact);
        if (handle != null) {
            delete(handle);
        }
        return handle != null;
    }

    /** Drools asks this only to learn whether changes queue up. Conditions must not see a consequence half done. */
    @Override
    public boolean isThreadSafe() {
        return true;
    }

    @Override
    public void addPropagation(PropagationEntry change) {
        pending.add(change);
    }

    /** Lets the conditions see what has changed. */
    void propagate() {
        while (!pending.isEmpty()) {
            pending.remove().execute(this);
        }
    }

    /** Empties it for reuse; false if it has grown too large for that. */
    boolean clearForReuse() {
        if (handleFactory.getId() > MOST_FACTS_FOR_REUSE) {
            return false;
        }
        listener = null;
        pending.clear();
        memories.reset();
        getObjectStore().clear();
        // First, or the agenda would note this ruling's last fact, and activation groups would ignore the next one's.
        handleFactory.clear(0, 0);
        agenda.reset();
        return true;
    }
}
