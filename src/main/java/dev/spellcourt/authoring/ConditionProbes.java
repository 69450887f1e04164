package dev.spellcourt.authoring;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.compile.Code;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.rulebook.drl.Vocabulary;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.drl.WrittenConditions;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Writes the probes of {@link WhyNot}. */
final class ConditionProbes {
    /** A field or a variable, perhaps with a further field, and with arguments that are plain. */
    private static final Pattern OPERAND = Pattern.compile(
            Words.TEXT_OR_COMMENT
                    + "|(?<![\\w$.])(?<first>\\$?\\w++)(?!\\s*+:)(?:\\.(?<second>\\w++))?(?<call>\\s*+\\((?<plain>(?:[\\s\\d,]|\"[^\"]*+\"|\\$\\w++)*+\\))?)?");

    /**
     * @param failure what it means if it does not fire; null if it only gathers values
     * @param values by name, the Java that gives what the next probe tests
     */
    record Probe(
            String when,
            WrittenConditions.Condition condition,
            @Nullable String failure,
            Map<String, String> values) {
        String drl(String name, @Nullable Phase phase) {
            String told = values.entrySet().stream()
                    .map(value ->
                            "\"%s = \" + ( (Object) ( %2$s ) == null ? \"nothing\" : String.valueOf( (Object) ( %2$s ) ) )"
                                    .formatted(
                                            value.getKey().replace("\\", "\\\\").replace("\"", "\\\""),
                                            value.getValue()))
                    .collect(Collectors.joining(" + \", \" + "));
            return "rule \"%s\" %s\nwhen\n%s\nthen\ninsert( new Note( %s ) );\nend"
                    .formatted(
                            name,
                            phase == null ? "" : "@phase(" + phase.word() + ")",
                            when,
                            told.isEmpty() ? "\" \"" : told);
        }
    }

    private ConditionProbes() {}

    /** The first has no condition, and so tells whether the phase was reached. */
    static List<Probe> of(DrlRule rule, Code code) {
        List<Probe> probes =
                new ArrayList<>(List.of(new Probe("", new WrittenConditions.Condition("", 0, null), null, Map.of())));
        String before = "";
        for (WrittenConditions.Condition condition : WrittenConditions.of(rule)) {
            WrittenConditions.Simple pattern = condition.pattern();
            if (pattern != null) {
                String variable = requireNonNullElse(pattern.variable(), "$probed");
                Class<?> type = code.declarations()
                        .type(pattern.type())
                        .<Class<?>>map(code.types()::classOf)
                        .orElse(Vocabulary.TYPES.getOrDefault(pattern.type(), Object.class));
                List<String> constraints = pattern.constraints();
                for (int count = pattern.negated() ? constraints.size() : 0; count <= constraints.size(); count++) {
                    String next = pattern.negated()
                            ? String.join(", ", constraints)
                            : count < constraints.size() ? constraints.get(count) : "";
                    String failure = count == 0
                            ? "There was no " + pattern.type()
                            : "%s did not hold for any %s".formatted(constraints.get(count - 1), pattern.type());
                    probes.add(new Probe(
                            "%s%s : %s( %s )"
                                    .formatted(
                                            before,
                                            variable,
                                            pattern.type(),
                                            String.join(", ", constraints.subList(0, count))),
                            condition,
                            pattern.negated() ? null : failure,
                            valuesIn(next, variable, type)));
                }
            }
            before += condition.text() + "\n";
            if (pattern == null || pattern.negated()) {
                probes.add(new Probe(before, condition, condition.text() + " did not hold", Map.of()));
            }
        }
        return probes;
    }

    private static Map<String, String> valuesIn(String constraint, String variable, Class<?> type) {
        Map<String, String> values = new LinkedHashMap<>();
        for (Matcher operand = OPERAND.matcher(constraint); operand.find(); ) {
            String first = operand.group("first");
            if (first != null && (first.startsWith("$") || has(type, first))) {
                addValues(operand, first.startsWith("$") ? first : variable + "." + first, values);
            }
        }
        return values;
    }

    /** @param start the Java for the operand's first word */
    private static void addValues(Matcher operand, String start, Map<String, String> values) {
        String first = operand.group("first");
        String second = operand.group("second");
        boolean called = operand.group("call") != null;
        String rest = operand.group().substring(first.length());
        if (second == null && (!called || operand.group("plain") != null)) {
            values.put(operand.group(), start + rest);
        } else if (second != null) {
            // In a condition these are fields of texts and lists too, but in Java they are not.
            boolean deeper = called
                    ? operand.group("plain") != null
                    : !Set.of("size", "length", "empty", "blank").contains(second);
            if (deeper) {
                values.put(operand.group(), "%s == null ? null : %s".formatted(start, start + rest));
            }
            if (!deeper || called) {
                values.put(first, start);
            }
        }
    }

    private static boolean has(Class<?> type, String member) {
        return Stream.of(type.getMethods())
                .map(Method::getName)
                .anyMatch(
                        Set.of(member, "get" + StringUtils.capitalize(member), "is" + StringUtils.capitalize(member))
                                ::contains);
    }
}
