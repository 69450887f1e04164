package dev.spellcourt.rulebook.engine;

import dev.spellcourt.rulebook.guard.MeteredJoins;
import java.lang.ref.SoftReference;
import java.util.List;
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

/** Linked rules, ready to fire. It reuses its sessions, since building one costs more than a ruling's firings. */
public final class Network {
    /** More than there are cores, since a worker can be put off the processor in the middle of a ruling. */
    private static final int MOST_IDLE = 4 * Runtime.getRuntime().availableProcessors();

    /** By now the JVM has compiled the rules, and they are quick enough for the event loop. */
    private static final int WARM_AFTER = 1_000;

    private final InternalKnowledgeBase base;
    private final KieSessionConfiguration configuration;
    private final AtomicInteger coldRuns = new AtomicInteger();
    /** Softly held, so that the sessions of a thousand quiet tables give way when memory is short. */
    private final AtomicReferenceArray<@Nullable SoftReference<Session>> idle = new AtomicReferenceArray<>(MOST_IDLE);

    /**
     * Among rules that are ready together, an earlier one fires first.
     *
     * @param rules models that no other network has, since Drools rewrites them
     */
    public Network(List<Rule> rules, ClassLoader types) {
        KieBaseConfiguration linking = RuleBaseFactory.newKnowledgeBaseConfiguration(null, types);
        linking.setOption(KieBaseMutabilityOption.DISABLED);
        base = KieBaseBuilder.createKieBaseFromModel(new ModelImpl().withRules(rules), linking);
        MeteredJoins.addTo(base);
        for (int position = 0; position < rules.size(); position++) {
            Rule rule = rules.get(position);
            ((RuleImpl) base.getRule(rule.getPackage(), rule.getName())).setConsequence(new Firing(position, rule));
        }
        configuration =
                RuleBaseFactory.newKnowledgeSessionConfiguration(ChainedProperties.getChainedProperties(types), types);
        configuration.setOption(KeepReferenceOption.NO);
        configuration.setOption(ThreadSafeOption.NO);
    }

    public boolean isWarm() {
        return coldRuns.get() >= WARM_AFTER;
    }

    /** Lends out an empty session. One that the work has thrown from is not trusted again. */
    public void inSession(FiringListener witness, Consumer<Session> work) {
        // A thread looks in a slot of its own first, since the session that it used last is still in its core's cache.
        int own = (int) (Thread.currentThread().getId() % MOST_IDLE);
        SoftReference<Session> kept = take(own);
        Session session = kept == null ? null : kept.get();
        if (kept == null || session == null) {
            session = new Session(base, configuration.as(SessionConfiguration.KEY));
            kept = new SoftReference<>(session);
        }
        if (!isWarm()) {
            coldRuns.incrementAndGet();
        }
        session.open(witness);
        work.accept(session);
        if (session.empty()) {
            keep(own, kept);
        }
    }

    private @Nullable SoftReference<Session> take(int first) {
        for (int i = 0; i < MOST_IDLE; i++) {
            SoftReference<Session> found = idle.getAndSet((first + i) % MOST_IDLE, null);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private void keep(int first, SoftReference<Session> session) {
        for (int i = 0; i < MOST_IDLE; i++) {
            if (idle.compareAndSet((first + i) % MOST_IDLE, null, session)) {
                return;
            }
        }
    }
}
