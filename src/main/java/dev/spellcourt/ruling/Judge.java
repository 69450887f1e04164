package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.dice.Dice;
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
import dev.spellcourt.schema.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rules on one action. Given the same rules, request and dice, it gives the same ruling. */
public final class Judge {
    private final Rulebook book;
    private final Action action;
    private final Request request;
    private final Dice dice;
    private final RulingFields fields;
    private final Findings findings = new Findings();
    private final RequestFacts facts;
    private final AskResolver resolver;

    private Judge(
            Rulebook book, Action action, Request request, Dice dice, Bystanders bystanders, RulingFields fields) {
        this.fields = fields;
        this.book = book;
        this.action = action;
        this.request = request;
        this.dice = dice;
        this.facts = new RequestFacts(book, action, request, bystanders);
        this.resolver = new AskResolver(book, dice, request, findings, facts);
    }

    /**
     * Rules with the variants and the dice that the request asks for.
     *
     * @throws BadInput if the request is malformed
     * @throws RuleFailure if the rules go wrong
     */
    public static Ruling rule(Rulebook system, String action, Request request) {
        return rule(system, action, request, RulingFields.ALL);
    }

    /** The parts that are not asked for may be empty. */
    public static Ruling rule(Rulebook system, String action, Request request, RulingFields fields) {
        Rulebook book = system.withVariants(request.variants());
        return rule(book, book.action(action), request, new TableDice(request), fields);
    }

    public static Ruling rule(Rulebook book, Action action, Request request) {
        return rule(book, action, request, new TableDice(request));
    }

    public static Ruling rule(Rulebook book, Action action, Request request, Dice dice) {
        return rule(book, action, request, dice, RulingFields.ALL);
    }

    public static Ruling rule(Rulebook book, Action action, Request request, Dice dice, RulingFields fields) {
        return new Judge(book, action, request, dice, Bystanders.NONE, fields)
                .decideWithinLimit()
                .ruling();
    }

    public static Decision decide(Rulebook book, Action action, Request request, Dice dice, Bystanders bystanders) {
        return new Judge(book, action, request, dice, bystanders, RulingFields.ALL).decideWithinLimit();
    }

    private Decision decideWithinLimit() {
        Decision decision = decide();
        findings.size().requireWithinLimit(decision.ruling());
        return decision;
    }

    private Decision decide() {
        Approval.answerIn(request)
                .ifPresent(answer -> resolver.questions.chosen().put(Approval.CHOICE, answer));
        if (Approval.isDenied(request)) {
            return unresolved(Ruling.Status.REFUSED, "the GM does not allow it");
        }
        new PhaseLoop(action, facts, findings, resolver).run(action.phases());
        if (!findings.isRefusedOrInvalid()) {
            resolver.finish();
        }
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
        facts.effects().settle();
        Outcome outcome = outcome();
        return decision(Ruling.Status.RESOLVED, outcome.name(), Summary.of(outcome, findings, facts), facts, findings);
    }

    /** In an action for everyone, even the first seat's dice need a name. */
    private String callFor(Ruling.Face face) {
        String again = face.faces().isEmpty() ? "" : " again";
        return requireNonNullElse(face.seat(), 0) == 0 && action.roleOfTheRest().isEmpty()
                ? "Throw the %s%s for \"%s\"".formatted(face.die(), again, face.roll())
                : "%s throws the %s%s for %s".formatted(face.by(), face.die(), again, face.purpose());
    }

    /** Rules may have changed the facts, so the sheets are read again from the request, and the findings are dropped. */
    private Decision unresolved(Ruling.Status status, String summary) {
        return decision(status, null, Summary.of(summary), facts.unchanged(), new Findings());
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

    private Decision decision(
            Ruling.Status status, @Nullable String outcome, Summary summary, RequestFacts state, Findings reported) {
        Values values = new Values(reported);
        Map<Integer, String> outcomes = new HashMap<>();
        reported.all(OutcomeFor.class)
                .forEach(attributed -> outcomes.put(
                        attributed.fact().who().getNumber(), attributed.fact().name()));
        Supplier<List<Ruling.OtherResult>> others = () -> IntStream.range(1, state.size())
                .mapToObj(seat -> new Ruling.OtherResult(
                        state.roleOf(seat), outcomes.get(seat), values.of(seat), state.sheet(seat)))
                .toList();
        Set<String> tags = new LinkedHashSet<>();
        reported.all(Tag.class).forEach(tag -> tags.add(tag.fact().name()));
        // Writing the sheets and the world comes first, since that is what finds a state that no request could send.
        List<Ruling.OtherResult> written = fields.ifAsked("others", others, List.of());
        ObjectNode actor = fields.ifAsked("actor", () -> state.sheet(0), Json.object());
        ObjectNode world = fields.ifAsked("world", state::world, Json.object());
        Ruling ruling = new Ruling(
                status,
                outcome,
                List.copyOf(tags),
                summary.text(),
                resolver.needs(),
                fields.names().contains("check") ? resolver.checks.mainSum() : null,
                fields.ifAsked("checks", resolver.checks::otherSums, List.of()),
                resolver.thrower.rethrows(),
                fields.ifAsked("draws", resolver.draws::settled, List.of()),
                values.of(0),
                values.labels(),
                fields.ifAsked("notes", findings::notes, List.of()),
                resolver.questions.open(),
                fields.ifAsked("changes", state::changes, List.of()),
                fields.ifAsked("began", () -> state.effects().began(), List.of()),
                fields.ifAsked("ended", () -> state.effects().ended(), List.of()),
                actor,
                written,
                world,
                dice.faces(),
                resolver.questions.chosen(),
                unused(requireNonNullElse(request.rolls(), Map.of()), dice.faces()),
                unused(request.choices(), resolver.questions.chosen()),
                fields.ifAsked("houseRules", () -> amendments(state), List.of()),
                fields.ifAsked("trace", findings::trace, List.of()),
                book.version());
        return new Decision(ruling, summary, resolver.thrower.seatsOfRolls(), reported.seatsOfTags());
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
