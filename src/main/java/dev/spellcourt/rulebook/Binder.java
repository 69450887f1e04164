package dev.spellcourt.rulebook;

import dev.spellcourt.facts.Seat;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.facts.World;
import dev.spellcourt.rulebook.compile.ClassCache;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.compile.Compiler;
import dev.spellcourt.rulebook.compile.Types;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.DieFile;
import dev.spellcourt.rulebook.data.TimeFiles;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlFile;
import dev.spellcourt.rulebook.drl.DrlReader;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.Catalog;
import dev.spellcourt.schema.Struct;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Binds the files of a system into a rulebook. */
public final class Binder {
    private static final Pattern ACTION_NAME = Pattern.compile("[a-z][a-z0-9-]*");

    private final Compiler compiler;

    public Binder(ClassCache cache) {
        this.compiler = new Compiler(cache);
    }

    /** @throws BrokenRules with the faults of every file, as far as they can be known together */
    public Rulebook bind(Sources sources) {
        Rulebook.Code code = compile(sources);
        Timescale timescale = TimeFiles.read(sources);
        Shapes shapes = new Shapes(code.declarations(), code.types(), sources, timescale);
        Struct sheet = shapes.union(List.of(Seat.class), type -> shapes.isA(Sheet.class, type));
        Struct world =
                shapes.union(List.of(World.class), type -> type.annotations().has("world"));
        Struct options = shapes.union(List.of(), type -> type.annotations().has("options"));
        Map<String, Action> actions = actions(code, shapes, List.of(sheet, world, options));
        Map<String, Catalog> lists = shapes.catalogs();
        shapes.requireDefaultsUsed();
        return new Rulebook(
                sources,
                sources.version(),
                About.read(sources),
                sheet,
                world,
                options,
                actions,
                readAll(sources, "charts/", Chart::read),
                lists,
                readAll(sources, "dice/", DieFile::read),
                timescale,
                code);
    }

    private Rulebook.Code compile(Sources sources) {
        List<DrlFile> files = BrokenRules.mapAll(sources.under("", ".drl").parallelStream(), DrlReader::read);
        Declarations.requireUnique(
                "rule", files.stream().flatMap(file -> file.rules().stream()).toList(), DrlRule::name, DrlRule::place);
        Declarations declarations = new Declarations(files);
        Types types = compiler.types(declarations);
        return new Rulebook.Code(files, declarations, types, compiler.rules(files, declarations, types));
    }

    private static Map<String, Action> actions(Rulebook.Code code, Shapes shapes, List<Struct> shared) {
        Reach reach = new Reach(code.declarations(), code.rules());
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
                Struct input = shapes.union(
                        List.of(), part -> part.annotations().text("action").equals(named));
                List<CompiledRule> rules = reach.from(
                        Stream.concat(shared.stream(), Stream.of(input)).toList());
                actions.put(name, new Action(name, type.annotations(), input, rules, code.types()));
            }
        }
        return actions;
    }

    private static <T> Map<String, T> readAll(Sources sources, String folder, Function<Source, T> reader) {
        List<Source> files = sources.under(folder, ".csv", ".tsv");
        Declarations.requireUnique("file for", files, Source::stem, file -> file.at(0));
        Map<String, T> read = new TreeMap<>();
        BrokenRules.mapAll(files.stream(), file -> Map.entry(file.stem(), reader.apply(file)))
                .forEach(named -> read.put(named.getKey(), named.getValue()));
        return read;
    }
}
