package dev.spellcourt.rulebook;

import dev.spellcourt.facts.Entry;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Stored;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.rulebook.compile.Types;
import dev.spellcourt.rulebook.data.ChartColumns;
import dev.spellcourt.rulebook.data.EntrySizes;
import dev.spellcourt.rulebook.data.ListFile;
import dev.spellcourt.rulebook.data.ListHeadings;
import dev.spellcourt.rulebook.drl.Annotations;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Catalog;
import dev.spellcourt.schema.Listed;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Shape;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.Struct;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.commons.lang3.reflect.FieldUtils;

/** Derives from the declared types how sheets, inputs, options and lists look in JSON. */
final class SchemaBuilder {
    /** A type's description spells out every type that it holds, so types that hold each other multiply. */
    private static final int MAX_NESTED_FIELDS = 50_000;

    private final Declarations declarations;
    private final Types types;
    private final List<Source> listFiles;
    private final List<Fault> warnings = new ArrayList<>();
    private final List<Amendment> amendedEntries = new ArrayList<>();
    private final FieldShapes shapes;
    private final Map<String, Struct.Part> parts = new HashMap<>();
    private final Map<String, Catalog> catalogs = new TreeMap<>();
    private final Map<String, EntrySizes> entrySizes = new HashMap<>();
    private final Map<String, Long> nestedFields = new HashMap<>();
    private final Set<String> inProgress = new HashSet<>();

    SchemaBuilder(Declarations declarations, Types types, List<Source> listFiles, Timescale timescale) {
        this.declarations = declarations;
        this.types = types;
        this.listFiles = listFiles;
        this.shapes = new FieldShapes(timescale, this::declared);
    }

    /** One object made of some built-in types and of every declared type that passes the test. */
    Struct union(List<Class<?>> builtIn, Predicate<DrlType> test) {
        Set<String> declared = declarations.types().stream()
                .filter(test)
                .flatMap(type -> declarations.fieldsOf(type).stream())
                .map(DrlType.DrlField::name)
                .collect(Collectors.toSet());
        List<Struct.Part> all = new ArrayList<>();
        for (Class<?> type : builtIn) {
            List<Property> fields = shapes.stored(type);
            fields.removeIf(field -> declared.contains(field.name())
                    && field.field().getAnnotation(Stored.class).hideable());
            all.add(Struct.Part.of(type, fields));
        }
        Set<String> taken = all.stream()
                .flatMap(part -> part.properties().stream())
                .map(Property::name)
                .collect(Collectors.toCollection(HashSet::new));
        for (DrlType type : declarations.types().stream().filter(test).toList()) {
            for (DrlType.DrlField field : declarations.fieldsOf(type)) {
                if (!taken.add(field.name())) {
                    throw field.place()
                            .broken(
                                    "The field \"" + field.name() + "\" exists already.",
                                    "Give this one another name.");
                }
            }
            all.add(part(type));
        }
        return new Struct(all);
    }

    boolean isA(Class<?> base, DrlType type) {
        return base.isAssignableFrom(types.classOf(type));
    }

    ChartColumns columnsOf(String chart) {
        Predicate<DrlType> ofChart = type -> type.annotations().has("chart")
                && (type.annotations().texts("chart").isEmpty()
                        || type.annotations().texts("chart").contains(chart));
        return new ChartColumns(
                union(List.of(), ofChart),
                declarations.types().stream()
                        .filter(ofChart)
                        .flatMap(type -> declarations.fieldsOf(type).stream())
                        .toList());
    }

    Map<String, Catalog> catalogs() {
        declarations.types().stream()
                .filter(type -> type.annotations().has("list"))
                .forEach(this::catalog);
        for (Source file : listFiles) {
            if (!catalogs.containsKey(file.stem())) {
                throw file.at(0)
                        .broken(
                                "No type is declared with @list(\"" + file.stem() + "\").",
                                "Of lists, " + Spelling.choices(file.stem(), catalogs.keySet()));
            }
        }
        return catalogs;
    }

    List<Fault> warnings() {
        return warnings;
    }

    List<Amendment> amendedEntries() {
        return amendedEntries;
    }

    /** Call last: a default on a type that never comes from JSON would be ignored. */
    void requireDefaultsUsed() {
        Set<DrlType> read = parts.keySet().stream()
                .flatMap(name -> declarations.type(name).stream())
                .flatMap(type -> declarations.lineage(type).stream())
                .collect(Collectors.toSet());
        BrokenRules.throwIfAny(declarations.types().stream()
                .filter(type -> !read.contains(type))
                .flatMap(type -> type.fields().stream())
                .filter(field -> !field.fallback().isMissingNode())
                .map(field -> field.place()
                        .fault(
                                "Only the fields of sheets, inputs, options, lists and the world have defaults.",
                                "Pass the value to \"new\"."))
                .toList());
    }

    private Catalog catalog(DrlType type) {
        String name = type.annotations().text("list").orElseThrow();
        if (!isA(Entry.class, type)) {
            throw type.place()
                    .broken(
                            "The type of a list must extend Entry.",
                            "Write: declare " + type.name() + " extends Entry");
        }
        Catalog catalog = catalogs.get(name);
        if (catalog == null) {
            Struct entry = new Struct(List.of(part(type)));
            EntrySizes sizes = new EntrySizes(entry, entrySizes);
            entrySizes.put(name, sizes);
            ListFile reader = new ListFile(entry, new ListHeadings(type, declarations, Map.of()), sizes, warnings::add);
            List<ListFile.Listing> rows = reader.read(
                    listFiles.stream().filter(file -> file.stem().equals(name)).toList());
            rows.forEach(row -> Amendment.at(
                            row.place(), "entry", row.json().path("name").asText())
                    .forEach(amendedEntries::add));
            catalog = new Catalog(
                    name,
                    entry,
                    reader.keys(),
                    rows.stream().map(ListFile.Listing::json).toList(),
                    rows.stream().map(ListFile.Listing::further).toList());
            catalogs.put(name, catalog);
        } else if (catalog.entry().parts().get(0).type() != types.classOf(type)) {
            throw type.place().broken("Another type is already the list \"" + name + "\".", "Rename one of the lists.");
        }
        return catalog;
    }

    private Struct.Part part(DrlType type) {
        Struct.Part part = parts.get(type.name());
        if (part == null) {
            if (!inProgress.add(type.name())) {
                throw type.place()
                        .broken(
                                "The type " + type.name() + " contains itself.",
                                "Refer to the other by a name instead.");
            }
            List<Property> properties =
                    new ArrayList<>(isA(Entry.class, type) ? shapes.stored(Entry.class) : List.of());
            declarations.fieldsOf(type).forEach(field -> properties.add(property(field, types.classOf(type))));
            countNestedFields(type);
            part = Struct.Part.of(types.classOf(type), properties);
            parts.put(type.name(), part);
        }
        return part;
    }

    private void countNestedFields(DrlType type) {
        long count = declarations.fieldsOf(type).stream()
                .flatMap(field -> Words.in(field.type()).all().stream())
                .mapToLong(held -> 1 + nestedFields.getOrDefault(held, 0L))
                .sum();
        if (count > MAX_NESTED_FIELDS) {
            throw type.place()
                    .broken(
                            "With the types that it holds, %s has more than %d fields."
                                    .formatted(type.name(), MAX_NESTED_FIELDS),
                            "Refer to the others by a name instead.");
        }
        nestedFields.put(type.name(), count);
    }

    private Property property(DrlType.DrlField declared, Class<?> owner) {
        Field field = FieldUtils.getField(owner, declared.name(), true);
        Annotations annotations = declared.annotations();
        Shape<Object> shape = shapes.shapeOf(field.getGenericType(), annotations);
        Set<Property.Trait> traits = EnumSet.allOf(Property.Trait.class);
        traits.removeIf(trait -> !annotations.has(trait.name().toLowerCase(Locale.ROOT)));
        try {
            return Property.of(
                    field,
                    shape,
                    annotations.text("doc").orElse(""),
                    annotations.text("suggest").orElse(""),
                    declared.fallback(),
                    traits);
        } catch (BadInput e) {
            throw declared.place()
                    .broken("The default " + e.reason() + ".", "Change the default, or what the field allows.");
        }
    }

    private Shape<?> declared(Class<?> plain, Annotations annotations) {
        DrlType type = declarations
                .type(plain.getSimpleName())
                .filter(found -> !isA(Sheet.class, found))
                .orElseThrow(
                        () -> annotations
                                .place()
                                .broken(
                                        "A field of type " + plain.getSimpleName() + " cannot be sent in a request.",
                                        "Use int, long, boolean, String, Span, Figure, Names, Scores, a declared type or a List<...> of one."));
        return type.annotations().has("list")
                ? new Listed(catalog(type), annotations.has("inline"))
                : new Struct(List.of(part(type))).single();
    }
}
