package dev.spellcourt.table.access;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Term;
import dev.spellcourt.ruling.Approval;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.table.Concealed;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.LogEntry.Disclosure;
import dev.spellcourt.table.Viewer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Builds one player's part of a logged action. It adds what is allowed, so a new field of a ruling stays hidden. */
final class PlayerRulings {
    private static final Views.WaitsForGm WAITS_FOR_GM = new Views.WaitsForGm(Viewer.GM_ID);

    private final TableContext context;
    private final Viewer viewer;
    private final LogEntry.OfAction entry;
    private final Concealed concealed;
    private final boolean own;

    PlayerRulings(TableContext context, LogEntry.OfAction entry) {
        this.context = context;
        this.viewer = context.viewer();
        this.entry = entry;
        own = viewer.plays(entry.play().actor());
        concealed = entry instanceof LogEntry.Ruled ruled && ruled.concealed() != null
                ? ruled.concealed()
                : Concealed.nothing(
                        entry.disclosure() == Disclosure.OUTCOME
                                ? null
                                : entry.head().summary());
    }

    Views.PlayerAction action() {
        return new Views.PlayerAction(
                entry.play().action(),
                entry.play().actor(),
                entry.disclosure() == Disclosure.OPEN
                        ? entry.play().byHand().stream()
                                .filter(roll -> !concealed.npcRolls().contains(roll))
                                .toList()
                        : List.of());
    }

    Views.PlayerRuling ruling() {
        Ruling whole = entry instanceof LogEntry.Ruled ruled ? ruled.ruling() : null;
        Ruling.Status status = whole != null
                ? whole.status()
                : ((LogEntry.Pending) entry).waiting().status();
        String outcome = whole == null ? null : whole.outcome();
        String summary = summary(status, outcome);
        String version = entry.head().rulesVersion();
        if (whole == null || entry.disclosure() != Disclosure.OPEN) {
            List<Ruling.Changed> changes = whole == null ? List.of() : changes(whole);
            return new Views.PlayerRuling(
                    status, outcome, summary, version, List.of(), needs(), List.of(), changes, null, null);
        }
        return new Views.PlayerRuling(
                status,
                outcome,
                summary,
                version,
                whole.tags().stream()
                        .filter(tag -> !concealed.tags().contains(tag))
                        .toList(),
                needs(),
                draws(whole),
                changes(whole),
                onlooker(whole),
                own ? own(whole) : null);
    }

    /** Why another character cannot act is a fact of that character's sheet. */
    private String summary(Ruling.Status status, @Nullable String outcome) {
        if (concealed.summary() != null && (own || status != Ruling.Status.REFUSED)) {
            return concealed.summary();
        }
        if (entry instanceof LogEntry.Ruled ruled && ruled.concealed() == null) {
            return summaryOfFormatOne(outcome);
        }
        String action = entry.play().action().replace('-', ' ');
        String name = entry.request() == null || entry.play().actor() == null
                ? ""
                : entry.request().actor().path("name").asText();
        String who = name.isBlank() ? "someone" : name;
        return StringUtils.capitalize(
                entry.needs() != null
                        ? who + " waits for a ruling."
                        : outcome == null
                                ? who + " cannot do that now."
                                : (name.isBlank() ? action : name + " (" + action + ")") + ": " + outcome + ".");
    }

    /** Such an entry keeps the words that players were told. */
    private String summaryOfFormatOne(@Nullable String outcome) {
        String end = own || outcome != null ? "ends in " + requireNonNullElse(outcome, "a refusal") : "is refused";
        return "The action \"%s\" %s.".formatted(entry.play().action(), entry.needs() != null ? "is waiting" : end);
    }

    private @Nullable Object needs() {
        Ruling.Needs needs = entry.needs();
        boolean asked = entry.awaited().filter(viewer::plays).isPresent();
        if (needs == null || !entry.concerns(viewer)) {
            return null;
        } else if (needs instanceof Ruling.Face face) {
            return concealed.summary() == null
                    ? WAITS_FOR_GM
                    : !asked ? face.withoutFigures() : concealed.number() ? face.withoutNumber() : face;
        }
        Ruling.Choice choice = (Ruling.Choice) needs;
        if (choice.choice().equals(Approval.CHOICE)) {
            return Approval.question(requireNonNullElse(concealed.summary(), "May it go on?"));
        }
        return asked || (choice.seat() == null && concealed.summary() != null) ? choice(choice, asked) : WAITS_FOR_GM;
    }

    /** The answers that the GM picks from may name anyone who is there. */
    private Ruling.Choice choice(Ruling.Choice choice, boolean asked) {
        return new Ruling.Choice(
                choice.choice(),
                concealed.masked(choice.question(), "someone"),
                choice.who(),
                choice.answers().stream()
                        .filter(answer -> asked || !concealed.isNamedIn(answer))
                        .toList(),
                choice.input(),
                concealed.renumbered(choice.seat()));
    }

    private List<?> draws(Ruling whole) {
        return whole.draws().stream()
                .filter(draw -> !concealed.hides(draw.seat()))
                .map(draw -> {
                    String text = concealed.masked(draw.text(), "someone");
                    return own && draw.seat() == null
                            ? new Ruling.Draw(
                                    draw.chart(),
                                    draw.total(),
                                    draw.row(),
                                    draw.key(),
                                    text,
                                    terms(draw.terms()),
                                    null,
                                    concealed.number() ? List.of() : draw.steps())
                            : new Views.OpenDraw(
                                    draw.chart(), draw.row(), draw.key(), text, concealed.renumbered(draw.seat()));
                })
                .toList();
    }

    private boolean isOwnOrTheWorlds(@Nullable Integer seat) {
        return seat == null || viewer.plays(entry.seats().get(seat));
    }

    private List<Ruling.Changed> changes(Ruling whole) {
        return whole.changes().stream()
                .filter(change -> isOwnOrTheWorlds(change.seat()))
                .flatMap(change ->
                        new PlayerSheets(context.sheets()).change(change, concealed.renumbered(change.seat())).stream())
                .toList();
    }

    private List<Ruling.EffectOn> effects(List<Ruling.EffectOn> all) {
        return all.stream()
                .filter(effect -> effect.hidden() == null && isOwnOrTheWorlds(effect.seat()))
                .map(effect -> new Ruling.EffectOn(
                        concealed.renumbered(effect.seat()), effect.on(), effect.effect(), effect.kind(), null))
                .toList();
    }

    private Views.Onlooker onlooker(Ruling whole) {
        return new Views.Onlooker(
                whole.checks().stream()
                        .filter(check -> check.seat() != null && isOwnOrTheWorlds(check.seat()))
                        .map(this::sum)
                        .toList(),
                whole.notes().stream()
                        .filter(note -> own && showsRules() && note.kind().equals(Ruling.Remark.RULING))
                        .toList(),
                effects(whole.began()),
                effects(whole.ended()),
                IntStream.range(0, whole.others().size())
                        .filter(i -> !concealed.hides(i + 1))
                        .mapToObj(i -> new Views.OtherOutcome(
                                whole.others().get(i).as(),
                                whole.others().get(i).outcome(),
                                entry.seats().get(i + 1)))
                        .toList());
    }

    /** Which rules fired tells of the sheets that they matched. */
    private boolean showsRules() {
        return concealed.npcSeats().isEmpty();
    }

    private Views.Own own(Ruling whole) {
        ObjectNode values = whole.values().deepCopy();
        values.removeIf(value -> concealed.isNamedIn(value.isTextual() ? value.asText() : value.toString()));
        return new Views.Own(
                whole.check() == null ? null : sum(whole.check()),
                whole.rethrows().stream()
                        .filter(again -> !concealed.npcSeats().contains(again.seat()))
                        .toList(),
                values,
                whole.labels(),
                whole.openChoices().stream()
                        .filter(open -> !concealed.hides(open.seat()))
                        .map(open -> choice(open, false))
                        .toList(),
                kept(whole.rolls(), (roll, faces) -> !concealed.npcRolls().contains(roll)),
                kept(
                        whole.choices(),
                        (name, answer) -> !concealed.isNamedIn(answer)
                                && (concealed.hiddenSeats().isEmpty() || !name.contains("-for-"))),
                whole.unusedRolls(),
                showsRules() ? whole.houseRules() : List.of(),
                showsRules() ? whole.trace() : List.of());
    }

    private static <T> Map<String, T> kept(Map<String, T> all, BiPredicate<String, T> shown) {
        Map<String, T> kept = new LinkedHashMap<>(all);
        kept.entrySet().removeIf(item -> !shown.test(item.getKey(), item.getValue()));
        return kept;
    }

    private Views.OwnSum sum(Ruling.Sum sum) {
        return new Views.OwnSum(
                sum.roll(),
                concealed.renumbered(sum.seat()),
                sum.by(),
                sum.total(),
                concealed.number() ? null : sum.against(),
                sum.under(),
                terms(sum.terms()));
    }

    private List<Ruling.Addend> terms(List<Ruling.Addend> terms) {
        return terms.stream()
                .filter(term -> !concealed.number() || term.side().equals(Term.ROLL))
                .map(term -> concealed.isNamedIn(term.reason())
                        ? new Ruling.Addend(term.side(), term.amount(), "something unseen", "")
                        : term)
                .toList();
    }
}
