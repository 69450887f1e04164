package dev.spellcourt.rulebook.compile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlFunction;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.drl.Vocabulary;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.guard.Forbidden;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the line of the designer's file that a compiler's complaint is about. Drools and the Java compiler point into
 * generated code or nowhere, so the rules of a rejected file are compiled apart, and the complaint's words are
 * looked up in the rule that fails.
 */
record Diagnosis(Declarations declarations) {
    private static final int MOST_PER_FILE = 3;
    private static final Pattern UNKNOWN = Pattern.compile(String.join(
            "|",
            "[Uu]nknown (?:field|property) '?(\\w+)",
            "[Mm]ethod (\\w+)(?:\\(.*\\) is undefined| on class)",
            "([\\w$]+) cannot be resolved",
            "[Uu]nable to (?:find|resolve) (?:class|ObjectType):? '?(\\w+)",
            "Variables can not be used inside bindings\\. Variable \\[([\\w$]+)]"));

    private static final Pattern NOISE = Pattern.compile(String.join(
            "|",
            "^\\w+(Result|Error|Exception): ",
            "\\b(?:dev\\.spellcourt\\.facts|java\\.lang|java\\.util|org\\.drools[a-z.]*|rules(?:\\.P\\w\\w)?)\\.",
            " for the type (Lambda|Rules)\\w*",
            "(?s)\\s*(Problem stacktrace|, expected one of|\\n\\s*at ).*",
            "\\(line \\d+,col \\d+\\) "));

    Fault ofTypes(Rejected rejected) {
        Words messageWords = Words.in(rejected.getMessage() + " " + rejected.code());
        SourceLine place = declarations.types().stream()
                .flatMap(type -> type.fields().stream())
                .filter(field -> messageWords.hasField(field.name()))
                .map(DrlType.DrlField::place)
                .reduce((earlier, later) -> later)
                .orElseGet(() -> declarations.types().iterator().next().place());
        return place.fault(
                "This declaration does not compile: " + plain(rejected),
                "A field cannot be named like a Java keyword or a built-in field.");
    }

    List<Fault> ofRules(Bundle whole, Rejected rejected, Consumer<Bundle> compiler) {
        List<DrlFunction> functions = new ArrayList<>(declarations.calledFrom(whole.drl()));
        // A function that calls a broken one is blamed last.
        functions.sort(Comparator.comparingInt(
                function -> declarations.calledFrom(function.text()).size()));
        List<Fault> faults = functions.stream()
                .flatMap(function ->
                        attempt(() -> compiler.accept(whole.only(function)), function.place(), function.text()))
                .limit(1)
                .toList();
        if (faults.isEmpty()) {
            faults = new ArrayList<>();
            search(whole.rules(), some -> compiler.accept(whole.only(some)), faults);
        }
        SourceLine first = whole.rules().isEmpty()
                ? whole.functions().get(0).place()
                : whole.rules().get(0).place();
        return faults.isEmpty() ? List.of(first.source().at(0).fault(plain(rejected), "Split the file.")) : faults;
    }

    /** Bisects, since a file may hold hundreds of rules. */
    private void search(List<DrlRule> rules, Consumer<List<DrlRule>> compiler, List<Fault> found) {
        if (rules.isEmpty() || found.size() >= MOST_PER_FILE) {
            return;
        }
        List<Fault> faults = attempt(
                        () -> compiler.accept(rules),
                        rules.get(0).place(),
                        rules.get(0).text())
                .toList();
        if (rules.size() == 1) {
            found.addAll(faults);
        } else if (!faults.isEmpty()) {
            search(rules.subList(0, rules.size() / 2), compiler, found);
            search(rules.subList(rules.size() / 2, rules.size()), compiler, found);
        }
    }

    private Stream<Fault> attempt(Runnable compilation, SourceLine start, String text) {
        Budget.check();
        try {
            compilation.run();
            return Stream.empty();
        } catch (Rejected rejected) {
            return Stream.of(fault(rejected, start, text));
        }
    }

    private Fault fault(Rejected rejected, SourceLine start, String text) {
        List<String> lines = text.lines().toList();
        if (rejected.getCause() instanceof Forbidden forbidden) {
            return start.down(forbidden.lineIn(lines)).fault(requireNonNull(rejected.getMessage()), Forbidden.HINT);
        }
        Optional<Fault> misplaced = new MisplacedFields(declarations).in(start, text);
        if (misplaced.isPresent()) {
            return misplaced.get();
        }
        Optional<String> unknown = UNKNOWN.matcher(requireNonNullElse(rejected.getMessage(), ""))
                .results()
                .flatMap(match -> IntStream.rangeClosed(1, match.groupCount()).mapToObj(match::group))
                .filter(word -> word != null && Words.in(text).has(word))
                .findFirst()
                .or(() -> unknownWordIn(plain(rejected), text));
        if (unknown.isPresent()) {
            String word = unknown.get();
            int line = IntStream.range(0, lines.size())
                    .filter(i -> Words.in(lines.get(i)).has(word))
                    .findFirst()
                    .orElse(0);
            return start.down(line).fault("\"" + word + "\" is not known here.", hintFor(word, text));
        }
        OptionalInt unended = unendedStatement(lines);
        if (unended.isPresent() && plain(rejected).contains("arse")) {
            return start.down(unended.getAsInt())
                    .fault("This statement is not finished.", "End it with a semicolon, and pair up its brackets.");
        }
        return start.down(mostAlike(lines, rejected.code().isEmpty() ? plain(rejected) : rejected.code()))
                .fault(
                        plain(rejected),
                        plain(rejected).matches(".*\\b(long|double)\\b.*")
                                ? "Where a plain whole number is needed, write (int) ( … ) around the value."
                                : "Check the names, and the number and types of the values, on this line.");
    }

    /** Of an expression that it cannot resolve, Drools quotes the whole. */
    private Optional<String> unknownWordIn(String message, String rule) {
        Set<String> known = knownTo(rule);
        return Words.in(StringUtils.substringAfter(message, "expression:")).all().stream()
                .filter(word -> !known.contains(word))
                .findFirst();
    }

    private Set<String> knownTo(String rule) {
        Set<String> known = new LinkedHashSet<>();
        Words.in(rule).all().stream().filter(other -> other.startsWith("$")).forEach(known::add);
        for (DrlType type : declarations.types()) {
            known.add(type.name());
            for (DrlType.DrlField field : type.fields()) {
                String capital = Character.toUpperCase(field.name().charAt(0))
                        + field.name().substring(1);
                known.addAll(List.of(field.name(), "get" + capital, "set" + capital));
            }
        }
        Vocabulary.TYPES.forEach((name, type) -> {
            known.add(name);
            known.addAll(new PropertyTable(type).names());
            Stream.of(type.getDeclaredMethods()).forEach(method -> known.add(method.getName()));
        });
        known.addAll(List.of("insert", "modify", "delete", "this", "null", "true", "false", "in", "not"));
        return known;
    }

    private String hintFor(String word, String rule) {
        if (word.matches("size|length|empty")) {
            return "Of a list or a text, write size(), length() or isEmpty().";
        }
        Set<String> known = knownTo(rule);
        known.remove(word);
        return Spelling.nearest(word, known)
                .map(near -> "Did you mean " + near + "?")
                .orElse(
                        word.startsWith("$")
                                ? "Bind it under \"when\" first."
                                : "Check the spelling, and that it belongs to this type.");
    }

    /** The first line after "then" where brackets are closed again, yet no statement has ended. */
    private static OptionalInt unendedStatement(List<String> lines) {
        int depth = 0;
        boolean inConsequence = false;
        for (int i = 0; i < lines.size() - 1; i++) {
            String code = lines.get(i)
                    .replaceAll("\"(?:[^\"\\\\]|\\\\.)*+\"|//.*", "")
                    .strip();
            if (inConsequence && !code.isEmpty()) {
                depth += code.chars()
                        .map(letter -> "({".indexOf(letter) >= 0 ? 1 : ")}".indexOf(letter) >= 0 ? -1 : 0)
                        .sum();
                if (depth < 0
                        || (code.endsWith(";")
                                ? depth > 0 && !code.startsWith("for")
                                : depth == 0 && !code.endsWith("}"))) {
                    return OptionalInt.of(i);
                }
            }
            inConsequence |= Words.in(code).has("then");
        }
        return OptionalInt.empty();
    }

    private static int mostAlike(List<String> lines, String clue) {
        Set<String> words = wordsWithinText(clue);
        ToIntFunction<Integer> shared = i -> (int)
                wordsWithinText(lines.get(i)).stream().filter(words::contains).count();
        return IntStream.range(1, lines.size())
                .boxed()
                .filter(i -> shared.applyAsInt(i) > 0)
                .max(Comparator.comparingInt(shared))
                .orElse(0);
    }

    private static Set<String> wordsWithinText(String code) {
        return Words.in(code.replaceAll("[\"']", " ")).all();
    }

    private static String plain(Rejected rejected) {
        String message = NOISE.matcher(requireNonNullElse(rejected.getMessage(), ""))
                .replaceAll("")
                .strip();
        return message.isEmpty() || message.contains("Cannot invoke \"")
                ? "Drools cannot make sense of this rule."
                : message.lines().limit(2).collect(joining(" "));
    }
}
