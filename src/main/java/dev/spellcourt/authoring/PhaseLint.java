package dev.spellcourt.authoring;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.rulebook.drl.Words;
import dev.spellcourt.rulebook.source.Fault;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the rules that can never fire, that fire before what they test is known, or whose facts come too late to matter. */
final class PhaseLint {
    private final Rulebook book;
    private final GivenNames given;
    private final Map<String, Timeline> timelines = new HashMap<>();

    PhaseLint(Rulebook book, GivenNames given) {
        this.book = book;
        this.given = given;
    }

    /** A game may keep a rule for what only its variants bring, so there a rule that lacks a fact is no fault. */
    Stream<Fault> faultsOf(DrlRule rule) {
        List<Timeline> actions = book.actions().values().stream()
                .filter(action -> action.hasRule(rule))
                .map(action -> timelines.computeIfAbsent(action.name(), absent -> new Timeline(book, action, given)))
                .toList();
        List<Timeline> firing = actions.stream()
                .filter(timeline -> timeline.firesIn(rule).isPresent())
                .toList();
        if (!firing.isEmpty()) {
            return Stream.concat(
                    rule.patterns().stream()
                            .filter(pattern -> pattern.role() == DrlRule.Match.Role.ABSENT)
                            .flatMap(pattern -> testedTooEarly(rule, pattern, firing).stream()),
                    Timeline.inferredBy(rule, book.code().declarations())
                            .flatMap(type -> inferredTooLate(rule, type, firing).stream()));
        }
        return actions.stream()
                .flatMap(timeline -> timeline.readyIn(rule).stream().map(ready -> tooEarly(rule, timeline, ready)))
                .findFirst()
                .or(() -> Optional.of(rule)
                        .filter(own -> Amendment.isInLayer(own.place()))
                        .map(PhaseLint::inNoAction))
                .stream();
    }

    private static Fault tooEarly(DrlRule rule, Timeline timeline, Phase ready) {
        DrlRule.Match late = rule.patterns().stream()
                .filter(pattern -> pattern.role() == DrlRule.Match.Role.NEEDED
                        && timeline.earliest(pattern).equals(Optional.of(ready)))
                .findFirst()
                .orElseThrow();
        boolean addsTerm = timeline.isAnswered(late)
                && ready == Phase.ROLL
                && Words.in(rule.consequence()).has("Term");
        return late.place()
                .fault(
                        "This rule can never fire: no such %s exists before @phase(%s)."
                                .formatted(late.type(), ready.word()),
                        addsTerm
                                ? "To add a term after seeing the die, write @phase(react)."
                                : "Write @phase(%s), or a later one.".formatted(ready.word()));
    }

    private static Fault inNoAction(DrlRule rule) {
        return rule.place()
                .fault(
                        "This rule can never fire: no action has all of "
                                + String.join(", ", new TreeSet<>(rule.needs())) + " as it asks for them.",
                        "Some rule must insert each fact that no request brings. For either of two actions, write A() or B(). The reference lists what each action has.");
    }

    private static Optional<Fault> testedTooEarly(DrlRule rule, DrlRule.Match absent, List<Timeline> firing) {
        List<Timeline> having = firing.stream()
                .filter(timeline ->
                        timeline.isInferred(absent) && timeline.earliest(absent).isPresent())
                .toList();
        boolean early = !having.isEmpty()
                && !rule.needs().contains(absent.type())
                && having.stream().allMatch(timeline -> {
                    int order = timeline.firesIn(rule)
                            .orElseThrow()
                            .compareTo(timeline.earliest(absent).orElseThrow());
                    return !timeline.sourcesOf(absent).contains(rule)
                            && (order < 0 || (order == 0 && timeline.isAnswered(absent)));
                });
        return having.stream().findFirst().filter(any -> early).map(timeline -> {
            Phase known = timeline.earliest(absent).orElseThrow();
            Phase next = known.plus(1);
            return absent.place()
                    .fault(
                            "\"not %s\" would always hold: this rule fires before there can be one, in @phase(%s)."
                                    .formatted(absent.type(), known.word()),
                            "Write @phase(%s), or a later one.".formatted(next.word()));
        });
    }

    /** Those that only report on such a fact do not count, if others act on it. */
    private List<DrlRule> readersOf(DrlType type, List<DrlRule> rules) {
        List<DrlRule> all = rules.stream()
                .filter(rule -> rule.patterns().stream()
                        .anyMatch(pattern -> book.code().declarations().isSubtype(type.name(), pattern.type())))
                .toList();
        List<DrlRule> acting = all.stream()
                .filter(rule -> rule.phase() != Phase.REPORT || Amendment.isInLayer(rule.place()))
                .toList();
        return acting.isEmpty() ? all : acting;
    }

    private Optional<Fault> inferredTooLate(DrlRule rule, DrlType type, List<Timeline> firing) {
        List<DrlRule> readers = new ArrayList<>();
        for (Timeline timeline : firing) {
            List<DrlRule> rules = timeline.action().rules();
            for (DrlRule reader : readersOf(type, rules)) {
                for (DrlRule.Match pattern : reader.patterns()) {
                    if (book.code().declarations().isSubtype(type.name(), pattern.type())) {
                        int order = reader.phase() == null
                                ? 1
                                : reader.phase()
                                        .compareTo(timeline.firesIn(rule).orElseThrow());
                        if (order > 0
                                || (order == 0
                                        && (pattern.role() != DrlRule.Match.Role.ABSENT
                                                || rules.indexOf(rule) <= rules.indexOf(reader)))) {
                            return Optional.empty();
                        }
                        readers.add(reader);
                    }
                }
            }
        }
        return readers.stream()
                .max(Comparator.comparing(reader -> requireNonNull(reader.phase())))
                .map(last -> {
                    Phase read = requireNonNull(last.phase());
                    boolean absent = last.patterns().stream()
                            .anyMatch(pattern ->
                                    pattern.type().equals(type.name()) && pattern.role() == DrlRule.Match.Role.ABSENT);
                    return rule.place()
                            .fault(
                                    "This %s would come too late: the last rule that reads one is \"%s\", in @phase(%s)."
                                            .formatted(type.name(), last.name(), read.word()),
                                    "Write @phase(%s), or an earlier one."
                                            .formatted(
                                                    read.plus(absent ? -1 : 0).word()));
                });
    }
}
