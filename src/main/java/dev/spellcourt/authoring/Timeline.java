package dev.spellcourt.authoring;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.authoring.GivenNames.Given;
import dev.spellcourt.authoring.GivenNames.Kind;
import dev.spellcourt.facts.RollDie;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlFunction;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.drl.Phase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** The earliest phase in which each fact can exist in one action, and in which each rule can fire. */
final class Timeline {
    /** The engine's facts, each with the call that leads to it. */
    private static final Map<String, Kind> NAMED = Map.of(
            "Roll",
            Kind.ROLL,
            "Check",
            Kind.ROLL,
            "CheckOf",
            Kind.ROLL,
            "Landing",
            Kind.CHART,
            "Row",
            Kind.CHART,
            "Answer",
            Kind.QUESTION,
            "Tag",
            Kind.TAG,
            "Outcome",
            Kind.OUTCOME,
            "OutcomeFor",
            Kind.OUTCOME_OF_ANOTHER);

    private static final Set<Kind> ANSWERED = Set.of(Kind.ROLL, Kind.CHART, Kind.QUESTION);
    private static final Pattern CONSTRUCTION = Pattern.compile("\\bnew\\s++(\\w++)");

    private final Rulebook book;
    private final Action action;
    private final GivenNames given;
    private final Map<String, Phase> firing = new HashMap<>();
    private final Map<String, List<DrlRule>> inferring = new HashMap<>();
    private final Map<List<Object>, List<DrlRule>> sources = new HashMap<>();

    Timeline(Rulebook book, Action action, GivenNames given) {
        this.book = book;
        this.action = action;
        this.given = given;
        action.rules()
                .forEach(rule -> inferredBy(rule, book.code().declarations())
                        .flatMap(type -> book.code().declarations().lineage(type).stream())
                        .forEach(type -> inferring
                                .computeIfAbsent(type.name(), absent -> new ArrayList<>())
                                .add(rule)));
        for (boolean changed = true; changed; ) {
            changed = false;
            for (DrlRule rule : action.rules()) {
                Optional<Phase> phase = readyIn(rule)
                        .map(ready -> requireNonNullElse(rule.phase(), ready))
                        .filter(own -> own.compareTo(readyIn(rule).orElseThrow()) >= 0);
                changed |= phase.isPresent() && firing.put(rule.name(), phase.get()) != phase.get();
            }
        }
    }

    /** The declared types that it, or a function of it, makes with {@code new}. */
    static Stream<DrlType> inferredBy(DrlRule rule, Declarations declarations) {
        return Stream.concat(
                        Stream.of(rule.consequence()),
                        declarations.calledFrom(rule.consequence()).stream().map(DrlFunction::text))
                .flatMap(code -> CONSTRUCTION.matcher(code).results())
                .flatMap(found -> declarations.type(found.group(1)).stream())
                .filter(type -> !declarations.isSubtype(type.name(), "Entry"))
                .distinct();
    }

    Action action() {
        return action;
    }

    /** Empty if it never can. */
    Optional<Phase> firesIn(DrlRule rule) {
        return Optional.ofNullable(firing.get(rule.name()));
    }

    /** When all that it needs can be there. */
    Optional<Phase> readyIn(DrlRule rule) {
        Phase latest = Phase.PREPARE;
        for (DrlRule.Match pattern : rule.patterns()) {
            if (pattern.role() == DrlRule.Match.Role.NEEDED) {
                Optional<Phase> phase = earliest(pattern);
                if (phase.isEmpty()) {
                    return phase;
                }
                latest = ObjectUtils.max(latest, phase.get());
            }
        }
        return Optional.of(latest);
    }

    /** Empty if no such fact ever exists. */
    Optional<Phase> earliest(DrlRule.Match pattern) {
        return isInferred(pattern)
                ? sourcesOf(pattern).stream()
                        .flatMap(rule -> firesIn(rule).stream())
                        .min(Comparator.naturalOrder())
                : Optional.of(Phase.PREPARE);
    }

    /** Whether only a rule brings such a fact. */
    boolean isInferred(DrlRule.Match pattern) {
        return kindOf(pattern) != null || inferring.containsKey(pattern.type());
    }

    /** Whether the engine inserts it, after the rules of the phase have fired. */
    boolean isAnswered(DrlRule.Match pattern) {
        return Optional.ofNullable(kindOf(pattern)).filter(ANSWERED::contains).isPresent();
    }

    List<DrlRule> sourcesOf(DrlRule.Match pattern) {
        Kind kind = kindOf(pattern);
        if (kind == null) {
            return inferring.getOrDefault(pattern.type(), List.of());
        }
        String name = pattern.type().equals("Check")
                ? RollDie.CHECK
                : pattern.equalTo().get(kind == Kind.CHART ? "chart" : "name");
        // A row may lead to any other chart.
        boolean any = name == null
                || (kind == Kind.CHART
                        && book.charts().values().stream()
                                .flatMap(chart -> chart.rows().stream())
                                .anyMatch(row -> !row.then().isEmpty()));
        return sources.computeIfAbsent(
                List.of(kind, any ? List.of() : requireNonNull(name)),
                absent -> action.rules().stream()
                        .filter(rule -> {
                            Given names = given.by(List.of(rule), kind);
                            return any
                                    ? !names.names().isEmpty()
                                            || !names.prefixes().isEmpty()
                                    : names.mayHave(requireNonNull(name));
                        })
                        .toList());
    }

    private @Nullable Kind kindOf(DrlRule.Match pattern) {
        Optional<DrlType> declared = book.code().declarations().type(pattern.type());
        return declared.isEmpty()
                ? NAMED.get(pattern.type())
                : declared.get().annotations().has("chart") ? Kind.CHART : null;
    }
}
