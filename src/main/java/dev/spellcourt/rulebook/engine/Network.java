package dev.spellcourt.rulebook.engine;

import dev.spellcourt.rulebook.guard.MeteredJoins;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.core.SessionConfiguration;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.KieBaseBuilder;
import org.jspecify.annotations.Nullable;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.conf.KieBaseMutabilityOption;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.KeepReferenceOption;
import org.kie.api.runtime.conf.ThreadSafeOption;
import org.kie.internal.utils.ChainedProperties;

/** Linked rules, ready to fire. It pools its sessions, since building one costs more than a ruling's firings. */
public final class Network {
    /** More than there are cores, since a worker can be preempted in the middle of a ruling. */
    private static final int POOL_SIZE = 4 * Runtime.getRuntime().availableProcessors();

    /** By now the JVM has compiled the rules, and they are quick enough for the event loop. */
    private static final int WARM_AFTER = 1_000;

    private final InternalKnowledgeBase base;
    private final Set<String> readThroughHolders;
    private final KieSessionConfiguration configuration;
    private final AtomicInteger coldRuns = new AtomicInteger();
    /** Softly held, so that the sessions of idle tables are collected when memory is short. */
    private final AtomicReferenceArray<@Nullable SoftReference<Session>> idle = new AtomicReferenceArray<>(POOL_SIZE);

    /**
     * Among rules that are ready together, an earlier one fires first.
     *
     * @param rules models that no other network has, since Drools rewrites them
     * @param readThroughHolders the fields that a condition reads of a fact that another holds
     */
    public Network(List<Rule> rules, ClassLoader types, Set<String> readThroughHolders) {
        this.readThroughHolders = readThroughHolders;
        KieBaseConfiguration linking = RuleBaseFactory.newKnowledgeBaseConfiguration(null, types);
        linking.setOption(KieBaseMutabilityOption.DISABLED);
        base = KieBaseBuilder.createKieBaseFromModel(new ModelImpl().withRules(rules), linking);
        MeteredJoins.addTo(base);
        for (int position = 0; position < rules.size(); position++) {
            Rule rule = rules.get(position);
            RuleImpl linked = (RuleImpl) base.getRule(rule.getPackage(), rule.getName());
            linked.setConsequence(new Firing(
                    position, rule, base.getReteooBuilder().getTerminalNodes(linked.getFullyQualifiedName())));
        }
        configuration =
                RuleBaseFactory.newKnowledgeSessionConfiguration(ChainedProperties.getChainedProperties(types), types);
        configuration.setOption(KeepReferenceOption.NO);
        configuration.setOption(ThreadSafeOption.NO);
    }

    public boolean isWarm() {
        return coldRuns.get() >= WARM_AFTER;
    }

    /** Runs the work in an empty session from the pool. The session is discarded if the work throws. */
    public void inSession(FiringListener listener, Consumer<Session> work) {
        // A thread looks in a slot of its own first, since the session that it used last is still in its core's cache.
        int own = (int) (Thread.currentThread().getId() % POOL_SIZE);
        SoftReference<Session> kept = borrowIdle(own);
        Session session = kept == null ? null : kept.get();
        if (kept == null || session == null) {
            session = new Session(base, configuration.as(SessionConfiguration.KEY), readThroughHolders);
            kept = new SoftReference<>(session);
        }
        if (!isWarm()) {
            coldRuns.incrementAndGet();
        }
        session.open(listener);
        work.accept(session);
        if (session.clearForReuse()) {
            returnIdle(own, kept);
        }
    }

    private @Nullable SoftReference<Session> borrowIdle(int first) {
        for (int i = 0; i < POOL_SIZE; i++) {
            SoftReference<Session> found = idle.getAndSet((first + i) % POOL_SIZE, null);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private void returnIdle(int first, SoftReference<Session> session) {
        for (int i = 0; i < POOL_SIZE; i++) {
            if (idle.compareAndSet((first + i) % POOL_SIZE, null, session)) {
                return;
            }
        }
    }
}
