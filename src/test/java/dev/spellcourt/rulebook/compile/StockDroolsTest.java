package dev.spellcourt.rulebook.compile;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.facts.Note;
import dev.spellcourt.rulebook.engine.FiringListener;
import dev.spellcourt.rulebook.engine.Network;
import dev.spellcourt.rulebook.guard.Fuel;
import dev.spellcourt.rulebook.source.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.drools.model.Model;
import org.drools.model.Rule;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.KieBaseBuilder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.kie.api.KieBase;
import org.kie.api.KieServices;
import org.kie.api.event.rule.DefaultRuleRuntimeEventListener;
import org.kie.api.event.rule.ObjectInsertedEvent;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.rule.AgendaGroup;

/**
 * Random rules, linked many times over and run in reused sessions, must fire just as they do in a new stock session.
 * {@code -Dspellcourt.seeds=100} tries more of them.
 */
class StockDroolsTest {
    private static final int RULES = 30;
    private static final int NETWORKS = 25;
    private static final int RULES_IN_A_NETWORK = 7;
    private static final int RUNS = 20;
    /** Rules that do not end are compared up to here. */
    private static final int MOST_FIRINGS = 60;

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("spellcourt.seeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void randomRulesFireAsInAStockSession(long seed) throws ReflectiveOperationException {
        Random random = new Random(seed);
        RandomRules writer = new RandomRules(random);
        String drl =
                IntStream.range(0, RULES).mapToObj(i -> writer.rule("R" + i)).collect(joining());
        Compiler compiler = new Compiler(ClassCache.shippedOnly());
        Code code = compiler.compile(List.of(List.of(
                new Source("random/types.drl", RandomRules.DECLARATIONS), new Source("random/rules.drl", drl))));
        ClassLoader types = code.types().loader();
        Class<?> unguarded = DroolsCompiler.compile(Bundle.withImports(List.of(), drl, code.declarations()), types)
                .loader(types)
                .loadClass(DroolsCompiler.MODEL_CLASS);
        List<List<CompiledRule>> selections = IntStream.range(0, NETWORKS)
                .mapToObj(i -> someOf(code.rules(), random))
                .toList();
        List<Network> networks = selections.parallelStream()
                .map(rules -> compiler.link(rules, code.types()))
                .toList();

        int firings = 0;
        for (int i = 0; i < NETWORKS; i++) {
            List<CompiledRule> rules = selections.get(i);
            KieBase stock = stockBase((Model) unguarded.getConstructor().newInstance(), rules, types);
            for (int run = 0; run < RUNS; run++) {
                long factSeed = random.nextLong();
                Notes expected = firings(stock, facts(factSeed, types));
                List<String> actual = firings(networks.get(i), facts(factSeed, types)).texts;
                assertThat(
                                expected.crashed
                                        ? actual.stream()
                                                .limit(expected.texts.size())
                                                .toList()
                                        : actual)
                        .as(() -> rules.stream().map(rule -> rule.drl().text()).collect(joining("\n")))
                        .isEqualTo(expected.texts);
                firings += expected.texts.size();
            }
            assertThat(compiler.link(rules, code.types())).isSameAs(networks.get(i));
        }
        assertThat(firings).isGreaterThan(NETWORKS * RUNS);
    }

    private static List<CompiledRule> someOf(List<CompiledRule> rules, Random random) {
        List<CompiledRule> shuffled = new ArrayList<>(rules);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, RULES_IN_A_NETWORK);
    }

    private static KieBase stockBase(Model fresh, List<CompiledRule> rules, ClassLoader types) {
        List<Rule> models = rules.stream()
                .flatMap(rule -> fresh.getRules().stream()
                        .filter(model -> model.getName().equals(rule.drl().name())))
                .toList();
        return KieBaseBuilder.createKieBaseFromModel(
                new ModelImpl().withRules(models), KieServices.get().newKieBaseConfiguration(null, types));
    }

    private static List<Object> facts(long seed, ClassLoader types) throws ReflectiveOperationException {
        Random random = new Random(seed);
        List<Object> facts = new ArrayList<>();
        for (int id = random.nextInt(8); id > 0; id--) {
            String type = RandomRules.TYPES.get(random.nextInt(RandomRules.TYPES.size()));
            facts.add(types.loadClass(DroolsCompiler.PACKAGE + "." + type)
                    .getConstructor(int.class, int.class, int.class, int.class, List.class)
                    .newInstance(
                            id,
                            random.nextInt(RandomRules.VALUES),
                            random.nextInt(RandomRules.VALUES),
                            1 + random.nextInt(2),
                            random.ints(random.nextInt(3), 0, RandomRules.VALUES)
                                    .boxed()
                                    .toList()));
        }
        return facts;
    }

    private static Notes firings(KieBase base, List<Object> facts) {
        Notes notes = new Notes();
        try (KieSession session = base.newKieSession()) {
            session.addEventListener(notes);
            facts.forEach(session::insert);
            for (String phase : RandomRules.PHASES) {
                Optional.ofNullable(session.getAgenda().getAgendaGroup(phase)).ifPresent(AgendaGroup::setFocus);
                session.fireAllRules();
            }
        } catch (RuntimeException e) {
            // Stock Drools has the fault that our Agenda avoids, and is compared up to there.
            notes.crashed = ExceptionUtils.getStackTrace(e).contains("removeDormantTuple");
            if (!notes.crashed && !notes.isFull()) {
                throw e;
            }
        }
        return notes;
    }

    private static Notes firings(Network network, List<Object> facts) {
        Notes notes = new Notes();
        Fuel.refill();
        try {
            network.inSession(notes, session -> {
                facts.forEach(session::insert);
                RandomRules.PHASES.forEach(session::fire);
            });
        } catch (RuntimeException e) {
            if (!notes.isFull()) {
                throw e;
            }
        }
        return notes;
    }

    /** Collects, from either kind of session, the Note that each firing inserts. */
    private static final class Notes extends DefaultRuleRuntimeEventListener implements FiringListener {
        private final List<String> texts = new ArrayList<>();
        private boolean crashed;

        boolean isFull() {
            return texts.size() >= MOST_FIRINGS;
        }

        @Override
        public void objectInserted(ObjectInsertedEvent event) {
            inserted(event.getObject());
        }

        @Override
        public void inserted(Object fact) {
            if (fact instanceof Note note) {
                texts.add(note.text());
            }
            if (isFull()) {
                throw new IllegalStateException("The rules are still firing.");
            }
        }

        @Override
        public boolean firing(int rule, Supplier<List<Object>> matched) {
            return true;
        }

        @Override
        public void updated(Object fact) {}

        @Override
        public void deleted(Object fact) {}
    }
}
