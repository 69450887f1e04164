package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.dice.Dice;
import dev.spellcourt.facts.Aside;
import dev.spellcourt.facts.CheckTotal;
import dev.spellcourt.facts.Entry;
import dev.spellcourt.facts.Invalid;
import dev.spellcourt.facts.Outcome;
import dev.spellcourt.facts.OutcomeFor;
import dev.spellcourt.facts.Refusal;
import dev.spellcourt.facts.Tag;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.schema.BadInput;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Rules on one action. Given the same rules, request and dice, it gives the same ruling. */
public final class Judge {
    private final Rulebook book;
    private final Action action;
    private final Request request;
    private final Dice dice;
    private final Findings findings = new Findings();
    private final RequestFacts facts;
    private final AskResolver resolver;

    private Judge(Rulebook book, Action action, Request request, Dice dice) {
        this.book = book;
        this.action = action;
        this.request = request;
        this.dice = dice;
        this.facts = new RequestFacts(book, action, request);
        this.resolver = new AskResolver(book, dice, request.choices(), findings, facts);
    }

    /**
     * Rules with the variants and the dice that the request asks for.
     *
     * @throws BadInput if the request is malformed
     * @throws RuleFailure if the rules go wrong
     */
    public static Ruling rule(Rulebook system, String action, Request request) {
        Rulebook book = system.withVariants(request.variants());
        return rule(book, book.action(action), request);
    }

    public static Ruling rule(Rulebook book, Action action, Request request) {
        return rule(book, action, request, new TableDice(request));
    }

    public static Ruling rule(Rulebook book, Action action, Request request, Dice dice) {
        Judge judge = new Judge(book, action, request, dice);
        Ruling ruling = judge.decide();
        judge.findings.size().requireWithinLimit(ruling);
        return ruling;
    }

    /** Everyone's sheet, the actor's first, once the rules have filled in what it leaves out. */
    public static List<ObjectNode> preparedSheets(Rulebook book, Action action, Request request) {
        Judge judge = new Judge(book, action, request, new TableDice(request));
        RequestFacts facts = judge.facts;
        new PhaseLoop(action, facts, judge.findings, judge.resolver).run(List.of(Phase.PREPARE));
        return IntStream.range(0, facts.roles().size()).mapToObj(facts::sheet).toList();
    }

    private Ruling decide() {
        new PhaseLoop(action, facts, findings, resolver).run(action.phases());
        // A reaction that is still to come may need further faces.
        if (resolver.needs() == null || !action.phases().contains(Phase.REACT)) {
            dice.requireNoFacesLeftOver();
        }
        if (findings.isRefusedOrInvalid()) {
            findings.all(Invalid.class).stream()
                    .map(Findings.Attributed::fact)
                    .findFirst()
                    .ifPresent(invalid -> {
                        throw new BadInput(
                                invalid.field(),
                                invalid.reason(),
                                findings.trace().stream()
                                        .map(Ruling.Fired::rule)
                                        .toList());
                    });
            return unresolved(
                    Ruling.Status.REFUSED,
                    findings.all(Refusal.class).get(0).fact().reason());
        } else if (resolver.needs() instanceof Ruling.Face face) {
            return unresolved(Ruling.Status.AWAITING_ROLL, callFor(face));
        } else if (resolver.needs() instanceof Ruling.Choice choice) {
            return unresolved(Ruling.Status.AWAITING_CHOICE, choice.question());
        }
        facts.expire();
        Outcome outcome = outcome();
        return ruling(Ruling.Status.RESOLVED, outcome.name(), summary(outcome), facts, findings);
    }

    private static String callFor(Ruling.Face face) {
        String who = requireNonNullElse(face.seat(), 0) == 0 ? "Throw" : face.by() + " throws";
        return "%s the %s%s for \"%s\"".formatted(who, face.die(), face.faces().isEmpty() ? "" : " again", face.roll());
    }

    /** Rules may have changed the facts, so the sheets are read again from the request, and the findings are dropped. */
    private Ruling unresolved(Ruling.Status status, String summary) {
        return ruling(status, null, summary, new RequestFacts(book, action, request), new Findings());
    }

    /** If no rule gives one, the check decides; an action that has neither a check nor a rule for its outcome just succeeds. */
    private Outcome outcome() {
        List<Findings.Attributed<Outcome>> outcomes = findings.all(Outcome.class);
        CheckTotal check = resolver.checks.mainTotal();
        if (outcomes.isEmpty() && check != null) {
            return check.isReached()
                    ? new Outcome("success", "success", check)
                    : new Outcome("failure", "failure", check);
        } else if (outcomes.isEmpty() && !action.namesOutcomes()) {
            return new Outcome("success", "it is done");
        } else if (outcomes.isEmpty()) {
            throw new RuleFailure(action.place()
                    .fault(
                            "No rule gave \"" + action.name() + "\" an outcome.",
                            "Some rule must insert an Outcome or a Refusal."));
        }
        Findings.Attributed<Outcome> standing = SingleFacts.highest(outcomes, "outcome");
        outcomes.stream()
                .filter(other -> !other.equals(standing))
                .forEach(other -> findings.dropRulingOf(other.rule()));
        return standing.fact();
    }

    private String summary(Outcome outcome) {
        StringBuilder sentence = new StringBuilder(outcome.phrase());
        if (outcome.check() != null) {
            CheckTotal.Parts parts = outcome.check().parts();
            sentence.append(", ")
                    .append(parts.shownTotal())
                    .append(" against ")
                    .append(parts.shownAgainst())
                    .append(parts.under() ? " or less" : "");
        }

        findings.all(Aside.class)
                .forEach(aside -> sentence.append("; ").append(aside.fact().text()));
        return sentence.toString();
    }

    private Ruling ruling(
            Ruling.Status status, @Nullable String outcome, String summary, RequestFacts state, Findings reported) {
        Values values = new Values(reported);
        Map<Integer, String> outcomes = new HashMap<>();
        reported.all(OutcomeFor.class)
                .forEach(attributed -> outcomes.put(
                        attributed.fact().who().getNumber(), attributed.fact().name()));
        List<Ruling.OtherResult> others = new ArrayList<>();
        for (int seat = 1; seat < state.roles().size(); seat++) {
            others.add(new Ruling.OtherResult(
                    state.roles().get(seat), outcomes.get(seat), values.of(seat), state.sheet(seat)));
        }
        Set<String> tags = new LinkedHashSet<>();
        reported.all(Tag.class).forEach(tag -> tags.add(tag.fact().name()));
        return new Ruling(
                status,
                outcome,
                List.copyOf(tags),
                StringUtils.capitalize(summary) + (summary.endsWith("?") || summary.endsWith(".") ? "" : "."),
                resolver.needs(),
                resolver.checks.mainSum(),
                resolver.checks.otherSums(),
                resolver.thrower.rethrows(),
                resolver.draws.settled(),
                values.of(0),
                findings.notes(),
                resolver.questions.open(),
                state.ended(),
                state.sheet(0),
                others,
                state.world(),
                dice.faces(),
                resolver.questions.chosen(),
                unused(requireNonNullElse(request.rolls(), Map.of()), dice.faces()),
                unused(request.choices(), resolver.questions.chosen()),
                amendments(state),
                findings.trace(),
                book.version());
    }

    private List<Amendment> amendments(RequestFacts state) {
        if (book.house().isNone()) {
            return List.of();
        }
        Stream<Amendment> entries = state.all().stream()
                .filter(Entry.class::isInstance)
                .map(Entry.class::cast)
                .filter(Entry::isListed)
                .flatMap(entry -> book.amendedEntries().stream()
                        .filter(amended -> amended.name().equals(entry.getName())));
        return Stream.of(
                        findings.amendments(),
                        resolver.draws.all().stream().flatMap(ChartRoll::amendments),
                        entries,
                        action.amendments().stream())
                .flatMap(all -> all)
                .distinct()
                .toList();
    }

    private static List<String> unused(Map<String, ?> given, Map<String, ?> used) {
        List<String> unused = new ArrayList<>(given.keySet());
        unused.removeIf(used::containsKey);
        return unused;
    }
}
