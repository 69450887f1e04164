package dev.spellcourt.rulebook.compile;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlFile;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.engine.Network;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.guard.DrlGuard;
import dev.spellcourt.rulebook.guard.Forbidden;
import dev.spellcourt.rulebook.guard.Guard;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.rulebook.source.Source;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.drools.model.Rule;
import org.jboss.logmanager.LogContext;
import org.jspecify.annotations.Nullable;

/** Compiles a system's DRL, and only the parts of it that have changed. */
public final class Compiler {
    private static final int WARM_UP_ROUNDS = 4;

    /** Drools logs generated Java for a wrong rule, and outside Quarkus would trace every firing. Held, since a collected logger loses its level. */
    private static final Logger DROOLS_LOG = LogContext.getLogContext().getLogger("org.drools");

    static {
        DROOLS_LOG.setLevel(Level.OFF);
    }

    private final ClassCache cache;
    private final Cache<LoadKey, Types> loadedTypes =
            Caffeine.newBuilder().weakValues().build();
    private final Cache<LoadKey, Unit> loadedUnits =
            Caffeine.newBuilder().weakValues().build();
    private final Cache<String, Code> stacks =
            Caffeine.newBuilder().weakValues().build();
    private final Cache<List<RuleKey>, Network> networks =
            Caffeine.newBuilder().weakValues().build();

    /** Equal types that were collected and loaded again are other classes, so the parent loader is part of the key. */
    private record LoadKey(ClassLoader parent, String content) {}

    private record RuleKey(Unit unit, String name) {}

    public Compiler(ClassCache cache) {
        this.cache = cache;
    }

    /**
     * Compiles each layer against the classes of those below it, which stay as they are.
     *
     * @throws BrokenRules if they do not compile
     * @throws Budget.Exhausted if the caller has gone; the time that compiling takes is not charged
     */
    public Code compile(List<List<Source>> layers) {
        return Budget.uncounted(() -> {
            Code code = null;
            for (List<Source> files : layers) {
                code = code != null && files.isEmpty() ? code : stack(code, files);
            }
            return requireNonNull(code);
        });
    }

    private Code stack(@Nullable Code below, List<Source> sources) {
        String key = Hash.of(Stream.concat(
                        Stream.of(below == null ? "" : below.key()),
                        sources.stream().flatMap(file -> Stream.of(file.name(), file.text())))
                .toList());
        Code code = stacks.getIfPresent(key);
        if (code == null) {
            List<DrlFile> files = inParallel(sources, DrlGuard::read);
            Declarations.requireUnique(
                    "rule",
                    files.stream().flatMap(file -> file.rules().stream()).toList(),
                    DrlRule::name,
                    DrlRule::place);
            Declarations declarations = below == null
                    ? new Declarations(files)
                    : below.declarations().plus(files);
            Types types = types(
                    files.stream().flatMap(file -> file.types().stream()).toList(),
                    declarations,
                    below == null ? Types.NONE : below.types());
            code = Code.stack(
                    key,
                    below,
                    files,
                    declarations,
                    types,
                    inParallel(files, file -> rulesOf(file, declarations, types)).stream()
                            .flatMap(List::stream)
                            .toList());
            stacks.put(key, code);
        }
        return code;
    }

    private static <T, R> List<R> inParallel(List<T> files, Function<T, R> work) {
        Budget budget = Budget.current();
        // A budget is not checked in a thread's first milliseconds, so each file is checked at its end and stops the
        // rest.
        AtomicReference<Budget.@Nullable Exhausted> stop = new AtomicReference<>();
        return BrokenRules.mapAll(files.parallelStream(), file -> {
            Budget.Exhausted earlier = stop.get();
            if (earlier != null) {
                throw earlier;
            }
            try {
                return budget.run(() -> Budget.uncounted(() -> {
                    R result = work.apply(file);
                    Budget.check();
                    return result;
                }));
            } catch (Budget.Exhausted e) {
                stop.set(e);
                throw e;
            }
        });
    }

    private Types types(List<DrlType> declared, Declarations declarations, Types below) {
        if (declared.isEmpty()) {
            return below;
        }
        Map<String, String> java = TypeSource.of(declared, declarations);
        String key = Hash.of(List.of(below.key(), String.join("", java.values())));
        try {
            return loadedTypes.get(
                    new LoadKey(below.loader(), key),
                    absent -> new Types(
                            key,
                            cache.get(key, () -> DroolsCompiler.compileJava(java, below.loader()))
                                    .loader(below.loader())));
        } catch (Rejected rejected) {
            throw new BrokenRules(new Diagnosis(declarations).ofTypes(rejected));
        }
    }

    /** Rulebooks that leave an action's rules as they are share one network for it. */
    public Network link(List<CompiledRule> rules, Types types) {
        List<RuleKey> keys = rules.stream()
                .map(rule -> new RuleKey(rule.unit(), rule.drl().name()))
                .toList();
        return Budget.uncounted(() -> networks.get(
                keys,
                absent -> new Network(
                        newModels(keys),
                        types.loader(),
                        rules.stream()
                                .flatMap(rule -> rule.drl().nestedFields())
                                .collect(Collectors.toUnmodifiableSet()))));
    }

    private static List<Rule> newModels(List<RuleKey> rules) {
        Map<Unit, Map<String, Rule>> models = new HashMap<>();
        return rules.stream()
                .map(rule -> requireNonNull(
                        models.computeIfAbsent(rule.unit(), Unit::newModels).get(rule.name())))
                .toList();
    }

    private List<CompiledRule> rulesOf(DrlFile file, Declarations declarations, Types types) {
        if (file.rules().isEmpty() && file.functions().isEmpty()) {
            return List.of();
        }
        Bundle bundle = new Bundle(file, declarations);
        String key = bundle.key();
        try {
            Unit unit = loadedUnits.getIfPresent(new LoadKey(types.loader(), key));
            if (unit == null) {
                unit = Unit.load(cache.get(key, () -> compile(bundle, types)), types.loader());
                loadedUnits.put(new LoadKey(types.loader(), key), unit);
            }
            return compiledRules(file, unit, declarations);
        } catch (Rejected rejected) {
            throw new BrokenRules(new Diagnosis(declarations).ofRules(bundle, rejected, part -> compile(part, types)));
        }
    }

    private static List<CompiledRule> compiledRules(DrlFile file, Unit unit, Declarations declarations) {
        return file.rules().stream()
                .map(rule -> new CompiledRule(
                        rule, unit, unit.accessorsOf(rule.name()), declarations.wordsReachedBy(rule.consequence())))
                .toList();
    }

    /** Also links the rules once, so that nothing is cached that would fail when an action first needs it. */
    private static ClassFiles compile(Bundle bundle, Types types) {
        ClassFiles classes;
        try {
            classes = new ClassFiles(Guard.admit(
                            DroolsCompiler.compile(bundle.drl(), types.loader()).byPath()))
                    .withAccessors();
        } catch (Forbidden e) {
            throw new Rejected(e);
        }
        List<Rule> models =
                List.copyOf(Unit.load(classes, types.loader()).newModels().values());
        try {
            new Network(models, types.loader(), Set.of());
        } catch (RuntimeException e) {
            throw new Rejected(String.valueOf(e.getMessage()), "");
        }
        return classes;
    }

    /** Compiles some files and discards the result, so that the JIT has warmed the compiler before the first edit. */
    public static void warmUp(Code code) {
        Declarations declarations = code.declarations();

        code.files().stream()
                .sorted(Comparator.comparingInt(file -> -file.rules().size()))
                .limit(WARM_UP_ROUNDS)
                .forEach(file -> compile(new Bundle(file, declarations), code.types()));
    }
}
