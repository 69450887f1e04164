package dev.spellcourt.rulebook;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.facts.Columns;
import dev.spellcourt.facts.Seat;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.facts.World;
import dev.spellcourt.rulebook.compile.ClassCache;
import dev.spellcourt.rulebook.compile.Code;
import dev.spellcourt.rulebook.compile.Compiler;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.ChartColumns;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.DieFile;
import dev.spellcourt.rulebook.data.TimeFiles;
import dev.spellcourt.rulebook.drl.Annotations;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Catalog;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.Struct;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Loads the files of a system, and the layers over it, into a rulebook, and caches that by version. */
public final class RulebookLoader {
    private static final Pattern ACTION_NAME = Pattern.compile("[a-z][a-z0-9-]*");
    private static final Logger LOG = Logger.getLogger(RulebookLoader.class);
    private static final long RECENT_KILOBYTES = Runtime.getRuntime().maxMemory() / 6 / 1_024;

    private final Compiler compiler;
    private final Consumer<Rulebook> variantCheck;
    /** Weak cache, so that all users of one version share one rulebook. */
    private final Cache<String, Rulebook> inUse =
            Caffeine.newBuilder().executor(Runnable::run).weakValues().build();
    /** Caches the rulebooks that nobody holds between requests, such as a system under a variant. */
    private final Cache<String, Rulebook> recent = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(RECENT_KILOBYTES)
            .weigher((String version, Rulebook book) -> (int) (book.estimatedBytes() / 1_024) + 100)
            .softValues()
            .build();

    /** The check runs on the variants that a request names, since that combination may never have been linted. */
    public RulebookLoader(ClassCache cache, Consumer<Rulebook> variantCheck) {
        this.variantCheck = variantCheck;
        this.compiler = new Compiler(cache);
    }

    /**
     * Does not lint the files.
     *
     * @throws BrokenRules with the faults of every file, as far as they can be known together
     */
    public Rulebook load(Sources sources) {
        Rulebook book = build(sources, HouseRules.NONE);
        inUse.put(book.version(), book);
        return book;
    }

    public Rulebook load(Sources sources, HouseRules house) {
        String key = house.versionOver(sources.version());
        Rulebook book = recent.getIfPresent(key);
        if (book == null) {
            book = inUse.getIfPresent(key);
            book = book != null ? book : build(sources, house);
            inUse.put(key, book);
            recent.put(key, book);
        }
        return book;
    }

    /** Turns any crash of a parser into {@link BrokenRules}, so that the last good rules stay in force. */
    private Rulebook build(Sources sources, HouseRules house) {
        try {
            return Budget.uncounted(() -> assemble(sources, house));
        } catch (BrokenRules | BadInput | Budget.Exhausted known) {
            throw known;
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            LOG.debug("Cannot load " + sources.name(), e);
            throw new Source(house.isNone() ? sources.name() : HouseRules.FOLDER, "")
                    .at(0)
                    .broken(
                            "These rules cannot be read: " + e.getMessage(),
                            "Take back the last change, and make it in smaller steps.");
        }
    }

    Rulebook withVariants(Rulebook book, List<String> variants) {
        Rulebook varied = book.under(book.house().withVariants(variants));
        variantCheck.accept(varied);
        return varied;
    }

    private Rulebook assemble(Sources sources, HouseRules house) {
        List<Layer> layers = Layer.stack(sources, house);
        About about = About.read(sources);
        Code code;
        try {
            code = compiler.compile(BuiltInActions.addedTo(layers));
        } catch (BrokenRules broken) {
            throw new BrokenRules(
                    broken.faults().stream().map(about::withAdvice).toList());
        }
        Timescale timescale = TimeFiles.read(layers.stream().map(Layer::sources).toList());
        SchemaBuilder schemas =
                new SchemaBuilder(code.declarations(), code.types(), Layer.spreadsheets(layers, "lists/"), timescale);
        Struct sheet = schemas.union(List.of(Seat.class), type -> schemas.isA(Sheet.class, type));
        Struct world =
                schemas.union(List.of(World.class), type -> type.annotations().has("world"));
        Struct options = schemas.union(List.of(), type -> type.annotations().has("options"));
        for (Layer layer : layers) {
            try {
                options = options.withDefaults(layer.options());
            } catch (BadInput e) {
                throw layer.optionsPlace().broken(e.under("options").getMessage(), "");
            }
        }
        SecretFields secrets = new SecretFields(code.declarations());
        Map<String, Action> actions = actions(code, schemas, secrets, List.of(sheet, world, options), layers);
        Map<String, Catalog> lists = schemas.catalogs();

        DiceSet dice = new DiceSet(readAll(layers, "dice/", files -> DieFile.read(files.get(files.size() - 1))));
        ChartHeadings headings = new ChartHeadings(dice, ChartColumns.headingsIn(code.declarations()), Map.of());
        Map<String, Chart> charts =
                readAll(layers, "charts/", files -> Chart.read(files, headings, schemas.warnings()::add));
        code.declarations()
                .types()
                .forEach(type -> requireColumns(type, schemas, code.declarations(), charts.keySet()));
        charts.replaceAll((name, chart) -> chart.with(schemas.columnsOf(name), dice));
        schemas.requireDefaultsUsed();
        return new Rulebook(
                sources,
                house,
                house.versionOver(sources.version()),
                about,
                sheet,
                world,
                options,
                actions,
                charts,
                lists,
                dice,
                timescale,
                code,
                secrets.anyInFiles() || charts.values().stream().anyMatch(Chart::hasSecrets),
                schemas.amendedEntries(),
                schemas.warnings(),
                this);
    }

    private static void requireColumns(
            DrlType type, SchemaBuilder schemas, Declarations declarations, Set<String> charts) {
        for (String chart : type.annotations().texts("chart")) {
            if (!charts.contains(chart)) {
                throw type.place()
                        .broken("There is no chart \"" + chart + "\".", "Here " + Spelling.choices(chart, charts));
            }
        }
        if (type.annotations().has("chart") != schemas.isA(Columns.class, type)) {
            throw type.place()
                    .broken(
                            "The columns of a chart extend Columns, and have @chart.",
                            "Write: declare " + type.name() + " extends Columns @chart(\"NAME\")");
        } else if (type.annotations().has("chart")
                && declarations.fieldsOf(type).stream()
                        .anyMatch(field -> field.annotations().has("secret"))) {
            throw type.place()
                    .broken(
                            "A column cannot be @secret, since players can read the whole chart.",
                            "Keep the secret in a list.");
        }
    }

    private Map<String, Action> actions(
            Code code, SchemaBuilder schemas, SecretFields secrets, List<Struct> shared, List<Layer> layers) {
        Map<String, Action> actions = new TreeMap<>();
        for (DrlType type : code.declarations().types()) {
            Optional<String> named = type.annotations().text("action");
            if (named.isPresent() && !actions.containsKey(named.get())) {
                String name = named.get();
                if (!ACTION_NAME.matcher(name).matches()) {
                    throw type.place()
                            .broken(
                                    "\"" + name + "\" cannot be part of an address.",
                                    "Use small letters, digits and hyphens.");
                }
                Struct input = schemas.union(
                        List.of(), part -> part.annotations().text("action").equals(named));
                ReachableRules reachable = new ReachableRules(
                        code,
                        Stream.concat(shared.stream(), Stream.of(input)).toList(),
                        typesThatRulesMustName(type, input));
                actions.put(
                        name,
                        new Action(
                                name,
                                code.declarations().types().stream()
                                        .map(DrlType::annotations)
                                        .filter(other -> other.text("action").equals(named))
                                        .reduce(Annotations::withRolesOf)
                                        .orElseThrow(),
                                input,
                                reachable,
                                secrets,
                                reachable.amendments(layers),
                                () -> compiler.link(reachable.rules(), code.types())));
            }
        }
        return actions;
    }

    /** A rule that holds for every action, such as one that gives experience, is not meant for those that a table takes by itself. */
    private static Set<String> typesThatRulesMustName(DrlType action, Struct input) {
        return action.annotations().has("onView") || action.annotations().has("onEdit")
                ? input.parts().stream()
                        .map(part -> part.type().getSimpleName())
                        .collect(Collectors.toSet())
                : Set.of();
    }

    /** Reads each name from its files in all the layers. */
    private static <T> Map<String, T> readAll(List<Layer> layers, String folder, Function<List<Source>, T> reader) {
        Map<String, T> read = new TreeMap<>();
        BrokenRules.mapAll(
                        Layer.spreadsheets(layers, folder).stream()
                                .collect(Collectors.groupingBy(Source::stem))
                                .entrySet()
                                .stream(),
                        files -> Map.entry(files.getKey(), reader.apply(files.getValue())))
                .forEach(named -> read.put(named.getKey(), named.getValue()));
        return read;
    }
}
