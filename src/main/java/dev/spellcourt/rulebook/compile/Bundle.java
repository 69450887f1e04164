package dev.spellcourt.rulebook.compile;

import static java.util.stream.Collectors.joining;

import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlFile;
import dev.spellcourt.rulebook.drl.DrlFunction;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.drl.Vocabulary;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.source.Hash;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What is handed to Drools in one go: some rules and functions of one file, with the functions that they call. */
record Bundle(List<String> imports, List<DrlFunction> functions, List<DrlRule> rules, Declarations declarations) {
    Bundle(DrlFile file, Declarations declarations) {
        this(file.imports(), file.functions(), file.rules(), declarations);
    }

    Bundle only(DrlFunction function) {
        return new Bundle(imports, List.of(function), List.of(), declarations);
    }

    Bundle only(List<DrlRule> some) {
        return new Bundle(imports, List.of(), some, declarations);
    }

    String drl() {
        String ruleText = rules.stream().map(DrlRule::text).collect(joining("\n"));
        Set<DrlFunction> needed = new LinkedHashSet<>(functions);
        needed.addAll(declarations.calledFrom(
                ruleText + functions.stream().map(DrlFunction::text).collect(joining("\n"))));
        return withImports(
                imports,
                needed.stream().map(function -> function.text() + "\n").collect(joining()) + ruleText,
                declarations);
    }

    /** Covers the text, and just those parts of the declared types that the text could depend on. */
    String key() {
        String drl = drl();
        Words words = Words.in(drl);
        SortedSet<String> parts = new TreeSet<>();
        for (DrlType type : declarations.types()) {
            List<DrlType.DrlField> fields = declarations.fieldsOf(type);
            // Drools finds a field's accessor whichever case its first letter is written in.
            List<DrlType.DrlField> named = fields.stream()
                    .filter(field -> words.hasField(StringUtils.capitalize(field.name()))
                            || words.hasField(StringUtils.uncapitalize(field.name())))
                    .toList();
            if (words.has(type.name()) || !named.isEmpty()) {
                boolean constructed = words.has(type.name())
                        && Pattern.compile("new\\s+" + Pattern.quote(type.name()) + "\\b")
                                .matcher(drl)
                                .find();
                parts.add(
                        declarations.lineage(type).stream().map(Bundle::heading).collect(joining())
                                + (constructed ? fields : named)
                                        .stream().map(Bundle::line).collect(joining()));
            }
        }
        return Hash.of(List.of(drl, String.join("", parts)));
    }

    static String withImports(List<String> imports, String drl, Declarations declarations) {
        Stream<String> builtIn = Words.in(drl).all().stream()
                .filter(word -> declarations.type(word).isEmpty())
                .map(Vocabulary.TYPES::get)
                .filter(Objects::nonNull)
                .map(Class::getName);
        return Stream.concat(builtIn, imports.stream())
                        .distinct()
                        .map(name -> "import " + name + ";\n")
                        .collect(joining())
                + drl;
    }

    private static String heading(DrlType type) {
        return "declare " + type.name() + (type.parent() == null ? "" : " extends " + type.parent()) + "\n";
    }

    private static String line(DrlType.DrlField field) {
        return field.name() + " : " + field.type() + "\n";
    }
}
