package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.dice.Dice;
import dev.spellcourt.facts.Aside;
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
    private final Findings docket = new Findings();
    private final AskResolver clerk;

    private Judge(Rulebook book, Action action, Request request, Dice dice) {
        this.book = book;
        this.action = action;
        this.request = request;
        this.dice = dice;
        this.clerk = new AskResolver(book, dice, request.choices(), docket);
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
        judge.docket.size().requireWithinLimit(ruling);
        return ruling;
    }

    /** Everyone's sheet, the actor's first, once the rules have filled in what it leaves out. */
    public static List<ObjectNode> preparedSheets(Rulebook book, Action action, Request request) {
        Judge judge = new Judge(book, action, request, new TableDice(request));
        RequestFacts scene = new RequestFacts(book, action, request);
        new PhaseLoop(action, scene, judge.docket, judge.clerk).hold(List.of(Phase.PREPARE));
        return IntStream.range(0, scene.roles().size()).mapToObj(scene::sheet).toList();
    }

    private Ruling decide() {
        RequestFacts scene = new RequestFacts(book, action, request);
        new PhaseLoop(action, scene, docket, clerk).hold(action.phases());
        if (docket.isDismissed()) {
            docket.all(Invalid.class).stream()
                    .map(Findings.Filed::fact)
                    .findFirst()
                    .ifPresent(invalid -> {
                        throw new BadInput(
                                invalid.field(),
                                invalid.reason(),
                                docket.trace().stream().map(Ruling.Fired::rule).toList());
                    });
            return unresolved(
                    Ruling.Status.REFUSED,
                    docket.all(Refusal.class).get(0).fact().reason());
        } else if (clerk.needs() instanceof Ruling.Face face) {
            String again = dice.faces().containsKey(face.roll()) ? " again" : "";
            return unresolved(
                    Ruling.Status.AWAITING_ROLL, "Throw the %s%s for \"%s\"".formatted(face.die(), again, face.roll()));
        } else if (clerk.needs() instanceof Ruling.Choice choice) {
            return unresolved(Ruling.Status.AWAITING_CHOICE, choice.question());
        }
        scene.expire();
        Outcome outcome = outcome();
        return ruling(Ruling.Status.RESOLVED, outcome.name(), summary(outcome), scene, docket);
    }

    /** The rules may have changed the scene on the way, so the sheets are read afresh, and no finding stands. */
    private Ruling unresolved(Ruling.Status status, String summary) {
        return ruling(status, null, summary, new RequestFacts(book, action, request), new Findings());
    }

    private Outcome outcome() {
        List<Findings.Filed<Outcome>> outcomes = docket.all(Outcome.class);
        if (outcomes.isEmpty()) {
            throw new RuleFailure(action.place()
                    .fault(
                            "No rule gave \"" + action.name() + "\" an outcome.",
                            "Some rule must insert an Outcome or a Refusal."));
        }
        if (outcomes.size() > 1) {
            throw new RuleFailure(
                    outcomes.get(1).rule(),
                    "gave a second outcome, after \"" + outcomes.get(0).rule().name() + "\"",
                    "Let their conditions exclude each other.");
        }
        return outcomes.get(0).fact();
    }

    private String summary(Outcome outcome) {
        StringBuilder sentence = new StringBuilder(outcome.phrase());
        if (outcome.check() != null) {
            sentence.append(", ")
                    .append(outcome.check().shown())
                    .append(" against ")
                    .append(outcome.check().getAgainst());
        }

        docket.all(Aside.class)
                .forEach(aside -> sentence.append("; ").append(aside.fact().text()));
        return sentence.toString();
    }

    private Ruling ruling(
            Ruling.Status status, @Nullable String outcome, String summary, RequestFacts scene, Findings standing) {
        Values values = new Values(standing);
        Map<Integer, String> outcomes = new HashMap<>();
        standing.all(OutcomeFor.class)
                .forEach(filed -> outcomes.put(
                        filed.fact().who().getNumber(), filed.fact().name()));
        List<Ruling.OtherResult> others = new ArrayList<>();
        for (int seat = 1; seat < scene.roles().size(); seat++) {
            others.add(new Ruling.OtherResult(
                    scene.roles().get(seat), outcomes.get(seat), values.of(seat), scene.sheet(seat)));
        }
        Set<String> tags = new LinkedHashSet<>();
        standing.all(Tag.class).forEach(tag -> tags.add(tag.fact().name()));
        return new Ruling(
                status,
                outcome,
                List.copyOf(tags),
                StringUtils.capitalize(summary) + (summary.endsWith("?") || summary.endsWith(".") ? "" : "."),
                clerk.needs(),
                clerk.check(),
                clerk.draws(),
                values.of(0),
                docket.notes(),
                clerk.openChoices(),
                scene.ended(),
                scene.sheet(0),
                others,
                scene.world(),
                dice.faces(),
                clerk.chosen(),
                unused(requireNonNullElse(request.rolls(), Map.of()), dice.faces()),
                unused(request.choices(), clerk.chosen()),
                amendments(scene),
                docket.trace(),
                book.version());
    }

    private List<Amendment> amendments(RequestFacts scene) {
        if (book.house().isNone()) {
            return List.of();
        }
        Stream<Amendment> entries = scene.facts().stream()
                .filter(Entry.class::isInstance)
                .map(Entry.class::cast)
                .filter(Entry::isListed)
                .flatMap(entry -> book.amendedEntries().stream()
                        .filter(amended -> amended.name().equals(entry.getName())));
        return Stream.of(docket.amendments(), clerk.amendments(), entries, action.amendments().stream())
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
