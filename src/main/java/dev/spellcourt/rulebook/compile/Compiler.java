package dev.spellcourt.rulebook.compile;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlFile;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Hash;
import java.util.Comparator;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jboss.logmanager.LogContext;

/** Compiles a system's DRL, and only the parts of it that have changed. */
public final class Compiler {
    private static final int WARM_UP_ROUNDS = 4;

    /** Drools logs generated Java for a wrong rule, and outside Quarkus would trace every firing. Held, lest it be reset. */
    private static final Logger DROOLS_LOG = LogContext.getLogContext().getLogger("org.drools");

    static {
        DROOLS_LOG.setLevel(Level.OFF);
    }

    private final ClassCache cache;
    private final Cache<String, Types> loadedTypes =
            Caffeine.newBuilder().weakValues().build();
    private final Cache<String, Unit> loadedUnits =
            Caffeine.newBuilder().weakValues().build();

    public Compiler(ClassCache cache) {
        this.cache = cache;
    }

    /** @throws BrokenRules if they do not compile */
    public Types types(Declarations declarations) {
        String drl = Bundle.ofTypes(declarations.types());
        String key = Hash.of(List.of(drl));
        ClassLoader engine = Compiler.class.getClassLoader();
        try {
            return loadedTypes.get(
                    key,
                    absent -> new Types(
                            key,
                            cache.get(key, () -> DroolsCompiler.compile(drl, engine))
                                    .loader(engine)));
        } catch (Rejected rejected) {
            throw new BrokenRules(new Diagnosis(declarations).ofTypes(rejected));
        }
    }

    /** @throws BrokenRules if they do not compile */
    public List<CompiledRule> rules(List<DrlFile> files, Declarations declarations, Types types) {
        return BrokenRules.mapAll(files.parallelStream(), file -> rulesOf(file, declarations, types)).stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<CompiledRule> rulesOf(DrlFile file, Declarations declarations, Types types) {
        if (file.rules().isEmpty() && file.functions().isEmpty()) {
            return List.of();
        }
        Bundle bundle = new Bundle(file, declarations);
        String key = bundle.key();
        try {
            Unit unit = loadedUnits.getIfPresent(types.key() + key);
            if (unit == null) {
                unit = Unit.load(cache.get(key, () -> compile(bundle, types)), types.loader());
                loadedUnits.put(types.key() + key, unit);
            }
            return bind(file, unit);
        } catch (Rejected rejected) {
            throw new BrokenRules(new Diagnosis(declarations).ofRules(bundle, rejected, part -> compile(part, types)));
        }
    }

    private static List<CompiledRule> bind(DrlFile file, Unit unit) {
        return file.rules().stream().map(rule -> new CompiledRule(rule, unit)).toList();
    }

    /** Also links the rules once, so that nothing is cached that would fail when an action first needs it. */
    private static ClassFiles compile(Bundle bundle, Types types) {
        ClassFiles classes = Metering.addTo(DroolsCompiler.compile(bundle.drl(), types.loader()));
        Unit unit = Unit.load(classes, types.loader());
        try {
            new Network(List.copyOf(unit.rulesByName().values()), types.loader());
        } catch (RuntimeException e) {
            throw new Rejected(String.valueOf(e.getMessage()), "");
        }
        return classes;
    }

    /** Compiles to no purpose, so that the first real edit meets a compiler that the JVM has already sped up. */
    public static void warmUp(List<DrlFile> files, Declarations declarations, Types types) {
        DroolsCompiler.compile(Bundle.ofTypes(declarations.types()), Compiler.class.getClassLoader());
        files.stream()
                .sorted(Comparator.comparingInt(file -> -file.rules().size()))
                .limit(WARM_UP_ROUNDS)
                .forEach(file -> compile(new Bundle(file, declarations), types));
    }
}
