package dev.spellcourt.rulebook.engine;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.rulebook.guard.FieldWrites;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.drools.core.SessionConfiguration;
import org.drools.core.impl.EnvironmentFactory;
import org.drools.core.phreak.PropagationEntry;
import org.drools.kiesession.entrypoints.NamedEntryPoint;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.drools.util.bitmask.AllSetBitMask;
import org.drools.util.bitmask.BitMask;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.FactHandle;

/** A Drools session that one thread uses at a time, so it takes no locks. */
@SuppressWarnings({"serial", "unchecked"}) // It is never serialized, and Drools' class has raw types.
public final class Session extends StatefulKnowledgeSessionImpl {
    /** Drools' tables grow and do not shrink, so a session that has held more would slow every later ruling. */
    private static final int MOST_FACTS_FOR_REUSE = 1_000;

    private final Queue<PropagationEntry> pending = new ArrayDeque<>();
    private final Memories memories;
    private final Map<Class<?>, Map<String, BitMask>> masks = new HashMap<>();
    private final Set<String> readThroughHolders;
    private @Nullable FiringListener listener;
    private Refraction refraction = new Refraction();
    private List<FieldWrites.Write> writes = List.of();

    Session(InternalKnowledgeBase base, SessionConfiguration configuration, Set<String> readThroughHolders) {
        super(0, base, false, configuration, EnvironmentFactory.newEnvironment());
        this.readThroughHolders = readThroughHolders;
        agenda = new Agenda(this);
        memories = new Memories(getNodeMemories(), base.getSegmentPrototypeRegistry());
    }

    void open(FiringListener listener) {
        this.listener = listener;
        refraction = new Refraction();
        writes = FieldWrites.ofThisThread();
        writes.clear();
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

    Refraction refraction() {
        return refraction;
    }

    /** Lets the conditions that read them see the fields that have been set. Gives whether there were any. */
    boolean passOnWrites() {
        boolean any = !writes.isEmpty();
        for (int i = 0; i < writes.size(); i++) {
            Object fact = writes.get(i).fact();
            if (passOn(writes.get(i))) {
                listener().updated(fact);
            }
            if (readThroughHolders.contains(writes.get(i).field())) {
                Holders.of(fact, getObjects()).forEach(this::passOn);
            }
        }
        writes.clear();
        return any;
    }

    private boolean passOn(FieldWrites.Write write) {
        FactHandle handle = getFactHandle(write.fact());
        if (handle != null) {
            update(handle, write.fact(), cachedMaskOf(write), write.fact().getClass(), null);
        }
        return handle != null;
    }

    private BitMask cachedMaskOf(FieldWrites.Write write) {
        return masks.computeIfAbsent(write.fact().getClass(), type -> new HashMap<>())
                .computeIfAbsent(write.field(), field -> maskOf(write.fact(), field));
    }

    BitMask maskOf(Object fact, String... fields) {
        return NamedEntryPoint.calculateUpdateBitMask(getKnowledgeBase(), fact, fields);
    }

    /** Gives the fields of this fact that have been set, which a {@code modify} then passes on itself. */
    String[] takeWritesOf(Object fact) {
        @SuppressWarnings("ReferenceEquality")
        Predicate<FieldWrites.Write> ofFact = write -> write.fact() == fact;
        String[] fields =
                writes.stream().filter(ofFact).map(FieldWrites.Write::field).toArray(String[]::new);
        writes.removeIf(ofFact);
        return fields;
    }

    /** Tests every condition again. No rule fires a second time for that. */
    public void retest() {
        for (Object fact : List.copyOf(getObjects())) {
            update(getFactHandle(fact), fact, AllSetBitMask.get(), Object.class, null);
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
            PropagationEntry change = pending.remove();
            change.execute(this);
            // Drools forgets a fact that no condition matches as it is inserted, though a rule may yet change or delete
            // it.
            if (change instanceof PropagationEntry.Insert insert
                    && insert.getHandle().isDisconnected()
                    && insert.getHandle().isValid()) {
                insert.getHandle().setDisconnected(false);
                getObjectStore()
                        .addHandle(insert.getHandle(), insert.getHandle().getObject());
            }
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
