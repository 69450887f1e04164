package dev.spellcourt.rulebook.drl;

import static java.util.stream.Collectors.joining;

import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Spelling;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the types and functions that a set of DRL files declares. */
public final class Declarations {
    private final Map<String, DrlType> types = new LinkedHashMap<>();
    private final List<DrlFunction> functions;
    private final List<DrlFile> files;

    /** @throws BrokenRules if a name is used twice, or a declaration names a type that does not exist */
    public Declarations(List<DrlFile> files) {
        this.files = files;
        functions = files.stream().flatMap(file -> file.functions().stream()).toList();
        List<DrlType> declared =
                files.stream().flatMap(file -> file.types().stream()).toList();
        requireUnique("type", declared, DrlType::name, DrlType::place);
        requireUnique("function", functions, DrlFunction::name, DrlFunction::place);
        declared.forEach(type -> types.put(type.name(), type));
        Set<String> bases = withDeclared(Vocabulary.BASES);
        Set<String> known = withDeclared(Vocabulary.FIELD_TYPES);
        known.addAll(Vocabulary.TYPES.keySet());
        BrokenRules.throwIfAny(declared.stream()
                .flatMap(type -> faultsOf(type, bases, known))
                .limit(BrokenRules.MOST_REPORTED)
                .toList());
    }

    private Set<String> withDeclared(Collection<String> builtIn) {
        Set<String> names = new LinkedHashSet<>(builtIn);
        names.addAll(types.keySet());
        return names;
    }

    public Declarations plus(List<DrlFile> more) {
        return new Declarations(Stream.concat(files.stream(), more.stream()).toList());
    }

    public static <T> void requireUnique(
            String kind, List<T> items, Function<T, String> name, Function<T, SourceLine> place) {
        Map<String, T> first = new HashMap<>();
        for (T item : items) {
            T earlier = first.putIfAbsent(name.apply(item), item);
            if (earlier != null) {
                throw place.apply(item)
                        .broken(
                                "There is already a %s \"%s\", at %s."
                                        .formatted(kind, name.apply(item), place.apply(earlier)),
                                kind.equals("rule")
                                        ? "Rename one, or mark a house rule with @replaces or @off."
                                        : "Rename or delete one of them.");
            }
        }
    }

    private Stream<Fault> faultsOf(DrlType type, Set<String> bases, Set<String> known) {
        if ((Vocabulary.TYPES.containsKey(type.name()) && !Vocabulary.HIDEABLE.contains(type.name()))
                || Vocabulary.FIELD_TYPES.contains(type.name())) {
            return Stream.of(
                    type.place().fault("The type " + type.name() + " is built in.", "Give yours another name."));
        }
        if (type.parent() != null && !bases.contains(type.parent())) {
            return Stream.of(type.place()
                    .fault(
                            "There is no type " + type.parent() + " to extend.",
                            "Here " + Spelling.choices(type.parent(), bases)));
        }
        if (lineage(type).size() > types.size()) {
            return Stream.of(type.place()
                    .fault("The type " + type.name() + " extends itself.", "Follow each \"extends\" from here."));
        }
        return type.fields().stream()
                .flatMap(field -> Words.in(field.type()).all().stream()
                        .filter(word -> !known.contains(word))
                        .map(word -> field.place()
                                .fault("There is no type " + word + ".", "Here " + Spelling.choices(word, known))))
                .limit(BrokenRules.MOST_REPORTED);
    }

    public Collection<DrlType> types() {
        return types.values();
    }

    public Optional<DrlType> type(@Nullable String name) {
        return Optional.ofNullable(types.get(name));
    }

    public List<DrlFunction> functions() {
        return functions;
    }

    /** The type, then its declared ancestors. */
    public List<DrlType> lineage(DrlType type) {
        return Stream.iterate(type, Objects::nonNull, child -> types.get(child.parent()))
                .limit(types.size() + 1L)
                .toList();
    }

    /** Whether the first type is the second, or extends it. The second may be built in. */
    public boolean isSubtype(String name, String supertype) {
        return name.equals(supertype)
                || type(name).stream()
                        .flatMap(type -> lineage(type).stream())
                        .anyMatch(ancestor -> supertype.equals(ancestor.parent()));
    }

    /** Its fields, the inherited ones first. */
    public List<DrlType.DrlField> fieldsOf(DrlType type) {
        List<DrlType.DrlField> fields = new ArrayList<>();
        lineage(type).forEach(ancestor -> fields.addAll(0, ancestor.fields()));
        return fields;
    }

    /** The functions that a piece of DRL calls, directly or through one another. */
    public List<DrlFunction> calledFrom(String drl) {
        Set<DrlFunction> called = new LinkedHashSet<>();
        Deque<String> unread = new ArrayDeque<>(List.of(drl));
        while (!functions.isEmpty() && !unread.isEmpty()) {
            Words words = Words.in(unread.pop());
            for (DrlFunction function : functions) {
                if (words.has(function.name()) && called.add(function)) {
                    unread.push(function.text());
                }
            }
        }
        return List.copyOf(called);
    }

    /** The words of a piece of DRL and of every function that it reaches. */
    public Words wordsReachedBy(String drl) {
        return Words.in(drl + calledFrom(drl).stream().map(DrlFunction::text).collect(joining("\n", "\n", "")));
    }
}
