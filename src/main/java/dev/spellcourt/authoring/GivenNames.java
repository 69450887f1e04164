package dev.spellcourt.authoring;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that rules give to rolls, tags, outcomes and the like, as far as their text tells. */
final class GivenNames {
    private static final Pattern LITERAL = Pattern.compile("\"([^\"]*+)\"");
    private static final Pattern BRANCH = Pattern.compile("[?:]\\s*+\"([^\"]*+)\"");
    private static final Pattern ALL_BRANCHES_LITERAL =
            Pattern.compile("(?:[^?]++\\?\\s*+\"[^\"]*+\"\\s*+:)++\\s*+\"[^\"]*+\"");
    private static final Pattern PREFIX = Pattern.compile("\"([^\"]++)\"\\s*+\\+.*", Pattern.DOTALL);
    private static final Pattern FIELD = Pattern.compile("\\$\\w++\\.(?:cell\\(\\s*+\"(\\w++)\"\\s*+\\)|(\\w++))");

    /** The call that gives such a name, and which of its arguments that is. */
    enum Kind {
        ROLL("new\\s++RollDie", 0),
        CHART("new\\s++(?:RollOnChart|ReadChart)", 0),
        TAG("new\\s++Tag", 0),
        OUTCOME("new\\s++Outcome", 0),
        OUTCOME_OF_ANOTHER("new\\s++OutcomeFor", 1),
        VALUE("new\\s++Value|Value\\.among", 0),
        VALUE_OF_ANOTHER("Value\\.of", 1),
        QUESTION("Question\\.\\w++", 0),
        EFFECT("Effect\\.on", 1),
        MARK_ON_A_PLACE("Effect\\.onThisPlace", 0),
        EFFECT_KIND("\\.ofKind", 0);

        private final Pattern call;
        private final int argument;

        Kind(String call, int argument) {
            this.call = Pattern.compile("(?:" + call + ")\\s*+\\(");
            this.argument = argument;
        }
    }

    /** @param prefixes of names that are put together in play; an empty one if a name may be anything */
    record Given(Set<String> names, Set<String> prefixes) {
        static final Given ANYTHING = new Given(Set.of(), Set.of(""));

        static Given of(Stream<String> names) {
            return new Given(names.collect(Collectors.toCollection(TreeSet::new)), Set.of());
        }

        static Given allOf(Stream<Given> each) {
            Given all = new Given(new TreeSet<>(), new TreeSet<>());
            each.forEach(one -> {
                all.names.addAll(one.names);
                all.prefixes.addAll(one.prefixes);
            });
            return all;
        }

        boolean mayHave(String name) {
            return names.contains(name) || prefixes.stream().anyMatch(name::startsWith);
        }
    }

    private final Rulebook book;
    private final RuleCalls calls;
    private final Map<Kind, Map<String, Given>> byRule = new EnumMap<>(Kind.class);

    GivenNames(Rulebook book, RuleCalls calls) {
        this.book = book;
        this.calls = calls;
    }

    Given by(Collection<DrlRule> rules, Kind... kinds) {
        return Given.allOf(Stream.of(kinds)
                .flatMap(kind -> rules.stream()
                        .map(rule -> byRule.computeIfAbsent(kind, absent -> new HashMap<>())
                                .computeIfAbsent(rule.name(), absent -> givenBy(rule, kind)))));
    }

    private Given givenBy(DrlRule rule, Kind kind) {
        if (book.code().declarations().calledFrom(rule.consequence()).stream()
                .anyMatch(function -> kind.call.matcher(function.text()).find())) {
            return Given.ANYTHING;
        }
        return Given.allOf(calls.in(rule, kind.call)
                .map(calls::argumentsOf)
                .filter(all -> all.size() > kind.argument)
                .map(all -> valuesOf(all.get(kind.argument), rule)));
    }

    /** The calls of that kind, each with its arguments. */
    Stream<Map.Entry<RuleCalls.Call, List<String>>> callsOf(Kind kind) {
        return calls.find(kind.call).stream().map(call -> Map.entry(call, calls.argumentsOf(call)));
    }

    static Optional<String> literal(String argument) {
        return Optional.of(LITERAL.matcher(argument)).filter(Matcher::matches).map(text -> text.group(1));
    }

    private Given valuesOf(String argument, DrlRule rule) {
        Matcher prefix = PREFIX.matcher(argument);
        Matcher field = FIELD.matcher(argument);
        if (literal(argument).isPresent()) {
            return Given.of(literal(argument).stream());
        } else if (ALL_BRANCHES_LITERAL.matcher(argument).matches()) {
            return Given.of(BRANCH.matcher(argument).results().map(branch -> branch.group(1)));
        } else if (prefix.matches()) {
            return new Given(Set.of(), Set.of(prefix.group(1)));
        } else if (field.matches()) {
            return valuesOfField(requireNonNullElse(field.group(1), field.group(2)), rule);
        }
        return calls.in(rule, Pattern.compile(Pattern.quote(argument) + "\\s*+:\\s*+(\\p{Ll}\\w*+)\\s*+[,)]"))
                .findFirst()
                .map(bound -> valuesOfField(bound.part(1), rule))
                .orElse(Given.ANYTHING);
    }

    /** Of a field that one of the rule's patterns has: its choices, or the cells of that column. */
    private Given valuesOfField(String name, DrlRule rule) {
        Declarations declarations = book.code().declarations();
        for (DrlRule.Match pattern : rule.patterns()) {
            Optional<DrlType> type = declarations.type(pattern.type());
            Optional<DrlType.DrlField> field = type.stream()
                    .flatMap(found -> declarations.fieldsOf(found).stream())
                    .filter(one -> one.name().equals(name))
                    .findFirst();
            boolean column = pattern.type().equals("Row")
                    || (field.isPresent() && type.orElseThrow().annotations().has("chart"));
            if (field.filter(found -> found.annotations().has("oneOf")).isPresent()) {
                return Given.of(field.get().annotations().texts("oneOf").stream());
            } else if (column) {
                return Given.of(book.charts().values().stream()
                        .flatMap(chart -> chart.rows().stream()
                                .map(row -> name.equals("key")
                                        ? row.key()
                                        : name.equals("chart")
                                                ? chart.name()
                                                : row.cells().get(Names.key(name))))
                        .filter(Objects::nonNull));
            }
        }
        return Given.ANYTHING;
    }
}
