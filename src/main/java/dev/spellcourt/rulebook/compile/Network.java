package dev.spellcourt.rulebook.compile;

import dev.spellcourt.rulebook.guard.MeteredJoins;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.drools.core.common.InternalWorkingMemory;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.KieBaseBuilder;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.conf.KieBaseMutabilityOption;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.KeepReferenceOption;
import org.kie.internal.utils.ChainedProperties;

/** Linked rules, ready to fire. It reuses its sessions, since building one costs more than a ruling's firings. */
public final class Network {
    /** More than there are cores, since a worker can be put off the processor in the middle of a ruling. */
    private static final int MOST_IDLE = 4 * Runtime.getRuntime().availableProcessors();

    /** By now the JVM has compiled the rules, and they are quick enough for the event loop. */
    private static final int WARM_AFTER = 1_000;

    private final KieBase base;
    private final AtomicInteger coldRuns = new AtomicInteger();
    private final KieSessionConfiguration configuration;
    /** Softly held, so that the sessions of a thousand quiet tables give way when memory is short. */
    private final BlockingDeque<SoftReference<KieSession>> idle = new LinkedBlockingDeque<>(MOST_IDLE);

    /** Among rules that are ready together, an earlier one fires first. */
    Network(List<Rule> rules, ClassLoader types) {
        KieBaseConfiguration linking = RuleBaseFactory.newKnowledgeBaseConfiguration(null, types);
        linking.setOption(KieBaseMutabilityOption.DISABLED);
        // Networks share their rules' models, which Drools writes to as it links.
        synchronized (Network.class) {
            base = KieBaseBuilder.createKieBaseFromModel(
                    new ModelImpl(DroolsCompiler.PACKAGE).withRules(rules), linking);
        }
        MeteredJoins.addTo(base);
        configuration =
                RuleBaseFactory.newKnowledgeSessionConfiguration(ChainedProperties.getChainedProperties(types), types);
        configuration.setOption(KeepReferenceOption.NO);
    }

    public boolean isWarm() {
        return coldRuns.get() >= WARM_AFTER;
    }

    /** Lends out an empty session. One that the work has thrown from is not trusted again. */
    public void inSession(Consumer<KieSession> work) {
        SoftReference<KieSession> kept = idle.poll();
        KieSession session = kept == null ? null : kept.get();
        if (kept == null || session == null) {
            session = QuickReset.addTo(base.newKieSession(configuration, null));

            kept = new SoftReference<>(session);
        }
        if (!isWarm()) {
            coldRuns.incrementAndGet();
        }
        work.accept(session);
        ((InternalWorkingMemory) session).reset();
        // The last one used is still in the processor's cache.
        idle.offerFirst(kept);
    }
}
