package dev.spellcourt.rulebook.compile;

import static java.util.stream.Collectors.joining;

import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.guard.MissingValue;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * The Java for a declared type: fields, accessors and two constructors. Drools can write it too, but takes five times
 * as long, which is most of the wait after a designer adds a field.
 */
final class TypeSource {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*");
    private static final Pattern TYPE = Pattern.compile("[\\p{L}\\d_<>\\[\\] ]+");
    private static final Pattern COLLECTION = Pattern.compile("Names|Scores|List\\b.*");

    private TypeSource() {}

    /** By path. Defaults and most annotations are read from the outline, so that changing one compiles nothing. */
    static SortedMap<String, String> of(List<DrlType> types, Declarations declarations) {
        SortedMap<String, String> sources = new TreeMap<>();
        types.forEach(
                type -> sources.put(DroolsCompiler.PACKAGE + "/" + type.name() + ".java", of(type, declarations)));
        return sources;
    }

    private static String of(DrlType type, Declarations declarations) {
        List<DrlType.DrlField> all = declarations.fieldsOf(type);
        boolean stored = type.annotations().has("world")
                || declarations.lineage(type).stream().anyMatch(ancestor -> "Sheet".equals(ancestor.parent()));
        require(NAME, type.name(), type.place());
        String members =
                type.fields().stream().map(field -> accessors(field, stored)).collect(joining());
        String constructor = all.isEmpty()
                ? ""
                : "public %s(%s) { %s }"
                        .formatted(
                                type.name(),
                                all.stream()
                                        .map(field -> field.type() + " " + field.name())
                                        .collect(joining(", ")),
                                all.stream()
                                        .map(field -> assignment(field, stored))
                                        .collect(joining()));
        String java = "public class %1$s%2$s {\n%3$spublic %1$s() {}\n%4$s }"
                .formatted(type.name(), type.parent() == null ? "" : " extends " + type.parent(), members, constructor);
        return "package " + DroolsCompiler.PACKAGE + ";\n" + Bundle.withImports(List.of(), java, declarations);
    }

    private static String accessors(DrlType.DrlField field, boolean stored) {
        require(NAME, field.name(), field.place());
        require(TYPE, field.type(), field.place());
        String accessors =
                "protected %1$s %2$s; public %1$s get%3$s() { return %2$s; } public void set%3$s(%1$s %2$s) { %4$s }";
        return (accessors + (field.type().equals("boolean") ? " public boolean is%3$s() { return %2$s; }\n" : "\n"))
                .formatted(field.type(), field.name(), StringUtils.capitalize(field.name()), assignment(field, stored));
    }

    /** A required field cannot be missing, nor can a collection on a sheet or the world, which is empty at the least. */
    private static String assignment(DrlType.DrlField field, boolean stored) {
        boolean checked = field.annotations().has("required")
                || (stored && COLLECTION.matcher(field.type()).matches());
        String check = "%2$s.check(%1$s, \"for the field \\\"%1$s\\\"\"); ";
        return ((checked ? check : "") + "this.%1$s = %1$s;").formatted(field.name(), MissingValue.class.getName());
    }

    /** The guard does not look at these classes, so nothing but a name may get into them. */
    private static void require(Pattern form, String text, SourceLine place) {
        if (!form.matcher(text).matches()) {
            throw place.broken("\"" + text + "\" cannot be a name.", "Use letters and digits.");
        }
    }
}
