package dev.spellcourt.ruling;

import dev.spellcourt.dice.Notation;
import dev.spellcourt.dice.Statistic;
import dev.spellcourt.facts.Ask;
import dev.spellcourt.facts.Landing;
import dev.spellcourt.facts.ReadChart;
import dev.spellcourt.facts.RollOnChart;
import dev.spellcourt.facts.Row;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Step;
import dev.spellcourt.facts.Term;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.ChartColumns;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;

/** Answers the asks about charts, and knows which draw each fact follows from, so that a step or a die belongs to one draw. */
final class ChartDraws {
    /** What the faces of the dice in a row's text and cells go under. */
    private static final String AMOUNT = "amount";

    private static final int MAX_FURTHER_DRAWS = 100;

    private final Rulebook book;
    private final Thrower thrower;
    private final Findings findings;
    private final RequestFacts facts;
    private final List<ChartRoll> draws = new ArrayList<>(0);
    private final IdentityHashMap<Object, List<ChartRoll>> origins = new IdentityHashMap<>(2);
    private List<ChartRoll> originsOfFiring = List.of();
    private int furtherDraws;

    ChartDraws(Rulebook book, Thrower thrower, Findings findings, RequestFacts facts) {
        this.book = book;
        this.thrower = thrower;
        this.findings = findings;
        this.facts = facts;
    }

    void firing(Supplier<List<Object>> matched) {
        originsOfFiring = origins.isEmpty()
                ? List.of()
                : matched.get().stream()
                        .flatMap(fact -> originsOf(fact).stream())
                        .distinct()
                        .toList();
    }

    /** A fact follows from the draws that the facts which its rule matched follow from. */
    void inserted(Object fact) {
        if (!originsOfFiring.isEmpty()) {
            origins.put(fact, originsOfFiring);
        }
    }

    void answered(Ask ask, Object answer) {
        if (origins.containsKey(ask)) {
            origins.putIfAbsent(answer, originsOf(ask));
        }
    }

    private List<ChartRoll> originsOf(@Nullable Object fact) {
        return origins.getOrDefault(fact, List.of());
    }

    /** The row that an ask follows from, if it is just one. */
    @Nullable
    Row rowOf(Ask ask) {
        List<ChartRoll> from = originsOf(ask);
        return from.size() == 1 ? from.get(0).row() : null;
    }

    /** Empty if a face is missing. */
    Optional<Landing> roll(RollOnChart ask, DrlRule rule) {
        List<Ruling.Addend> own = ask.plus() == 0
                ? List.of()
                : List.of(new Ruling.Addend(Term.ROLL, ask.plus(), ask.reason(), rule.name()));
        return roll(
                chart(ask.chart(), rule), new ChartRoll.Origin(rule, Sheet.seatOf(ask.who()), ask.die(), null), own);
    }

    private Optional<Landing> roll(Chart chart, ChartRoll.Origin origin, List<Ruling.Addend> own) {
        Notation dice = origin.die().isEmpty() || chart.overrulesDieOf(origin.rule())
                ? chart.die()
                : thrower.parse(origin.die(), origin.rule());
        if (dice == null) {
            throw new RuleFailure(
                    origin.rule(),
                    "rolled on the chart %s, which names no die".formatted(chart.name()),
                    "Name one in the rule, or as the chart's first heading.");
        }
        List<Ruling.Addend> terms = new ArrayList<>(own);
        for (Findings.Attributed<Term> found : findings.all(Term.class)) {
            Term term = found.fact();
            if (term.side().equals(Term.CHART)
                    && term.name().equals(chart.name())
                    && (term.who() == null || Sheet.seatOf(term.who()) == origin.seat())) {
                terms.add(new Ruling.Addend(
                        Term.ROLL, term.amount(), term.reason(), found.rule().name()));
            }
        }
        return thrower.roll(new Thrower.Order(
                        chart.name(),
                        dice,
                        origin.seat(),
                        () -> "the " + chart.name() + " chart",
                        () -> terms.stream()
                                .map(term -> Term.toRoll(term.amount(), term.reason()))
                                .toList()))
                .map(roll -> open(new ChartRoll(chart, origin, roll, terms, findings)));
    }

    Landing read(ReadChart ask, DrlRule rule) {
        return open(new ChartRoll(
                chart(ask.chart(), rule),
                new ChartRoll.Origin(rule, Sheet.seatOf(ask.who()), "", null),
                null,
                List.of(new Ruling.Addend(Term.ROLL, ask.number(), "as given", rule.name())),
                findings));
    }

    private Landing open(ChartRoll draw) {
        draws.add(draw);
        return from(draw, draw.landing());
    }

    private <T> T from(ChartRoll draw, T fact) {
        origins.put(fact, List.of(draw));
        return fact;
    }

    private Chart chart(String name, DrlRule rule) {
        Chart chart = book.charts().get(name);
        if (chart == null) {
            throw new RuleFailure(
                    rule,
                    "asked for the unknown chart \"" + name + "\"",
                    "Of charts, " + Spelling.choices(name, book.charts().keySet()));
        }
        return chart;
    }

    /** Empty if the draw has already stepped in this round of answers. */
    Optional<Landing> step(Findings.Attributed<Step> step, Set<ChartRoll> stepped) {
        Step ask = step.fact();
        Predicate<ChartRoll> open =
                draw -> draw.row() == null && draw.chart().name().equals(ask.chart());
        List<ChartRoll> meant = originsOf(ask.landing() != null ? ask.landing() : ask).stream()
                .filter(open)
                .toList();
        meant = meant.isEmpty() && ask.landing() == null
                ? draws.stream().filter(open).toList()
                : meant;
        if (meant.isEmpty()) {
            throw new RuleFailure(
                    step.rule(),
                    "stepped on a chart whose row is already settled",
                    "Put it in the phase that rolls on the chart.");
        } else if (meant.size() > 1) {
            throw new RuleFailure(
                    step.rule(),
                    "stepped on a chart that has several draws",
                    "Say which: new Step( $landing, \"" + ask.direction() + "\", \"why\" ).");
        }
        return Optional.of(meant.get(0)).filter(stepped::add).map(draw -> from(draw, draw.step(step, findings)));
    }

    /** Adds the {@link Row} of each open draw, and the landings of the rolls that it calls for. It stops at a missing face. */
    void settle(List<Object> answers) {
        for (int i = 0, count = draws.size(); i < count && thrower.needs() == null; i++) {
            ChartRoll draw = draws.get(i);
            if (draw.row() == null) {
                Map<String, String> rolled = cellsRolled(draw);
                if (thrower.needs() == null) {
                    withDiceRolled(draw).ifPresent(wording -> {
                        Row row = draw.settle(
                                wording, facts.character(draw.origin().seat()));
                        answers.add(from(draw, row));
                        if (row.has(ChartHeadings.SECRET)) {
                            findings.noteForGm(
                                    row.cell(ChartHeadings.SECRET),
                                    draw.origin().rule());
                        }
                        draw.chart()
                                .columns()
                                .factsOf(row, draw.chartRow().cells(), rolled)
                                .forEach(columns -> answers.add(from(draw, columns)));
                        rollFurther(draw, answers);
                    });
                }
            }
        }
    }

    /** By column. It stops at a missing face. */
    private Map<String, String> cellsRolled(ChartRoll draw) {
        Map<String, String> rolled = new HashMap<>();
        for (ChartColumns.Rolled cell : draw.chart().columns().diceIn(draw.chartRow(), book.dice())) {
            if (thrower.needs() == null) {
                rollAmount(draw, cell.dice())
                        .ifPresent(roll -> rolled.put(
                                cell.column(), cell.with(roll.result().ask(Statistic.TOTAL, cell::held))));
            }
        }
        return rolled;
    }

    private Optional<ThrownRoll> rollAmount(ChartRoll draw, Notation dice) {
        return thrower.roll(new Thrower.Order(
                AMOUNT,
                dice,
                draw.origin().seat(),
                () -> "row %s of %s: %s"
                        .formatted(
                                draw.label(),
                                draw.chart().name(),
                                BadInput.shorten(draw.chartRow().text())),
                List::of));
    }

    /** The numbers are only shown, so the odds do not branch on them. */
    private Optional<String> withDiceRolled(ChartRoll draw) {
        Chart.ChartRow row = draw.chartRow();
        StringBuilder wording = new StringBuilder();
        int copied = 0;
        for (MatchResult blank : row.otherBlanks()) {
            Notation dice = book.dice().find(blank.group(1)).orElse(null);
            if (dice != null) {
                Optional<ThrownRoll> roll = rollAmount(draw, dice);
                if (roll.isEmpty()) {
                    return Optional.empty();
                }
                wording.append(row.text(), copied, blank.start())
                        .append(roll.get().result().shown().total());
                copied = blank.end();
            }
        }
        return Optional.of(
                copied == 0
                        ? row.text()
                        : wording.append(row.text(), copied, row.text().length())
                                .toString());
    }

    /** A row leads on only once in its own chain, as "roll twice more, ignoring this result" has it; so every chain ends. */
    private void rollFurther(ChartRoll draw, List<Object> answers) {
        ChartRoll.Origin origin = draw.origin();
        for (Chart.FurtherRolls further : draw.chartRow().then()) {
            Chart chart = book.chartCalled(further.chart()).orElse(null);
            if (chart == null) {
                findings.noteForGm(
                        "Row %s of %s leads to the chart \"%s\", which is not there."
                                .formatted(draw.label(), draw.chart().name(), further.chart()),
                        origin.rule());
            }
            for (int i = 0; chart != null && i < further.times() && thrower.needs() == null; i++) {
                if (draw.repeatsAnAncestor() || ++furtherDraws > MAX_FURTHER_DRAWS) {
                    findings.noteRuling(
                            "Row %s of %s leads to no further roll: %s."
                                    .formatted(
                                            draw.label(),
                                            draw.chart().name(),
                                            draw.repeatsAnAncestor()
                                                    ? "it has already done so in this chain"
                                                    : "a ruling has at most " + MAX_FURTHER_DRAWS),
                            origin.rule());
                    return;
                }
                String die =
                        chart.die() == null && chart.name().equals(draw.chart().name()) ? origin.die() : "";
                roll(chart, new ChartRoll.Origin(origin.rule(), origin.seat(), die, draw), List.of())
                        .ifPresent(answers::add);
            }
        }
    }

    /** A reaction takes some back. */
    List<ChartRoll> all() {
        return draws;
    }

    List<Ruling.Draw> settled() {
        List<Ruling.Draw> settled = new ArrayList<>(draws.size());
        for (ChartRoll draw : draws) {
            Row row = draw.row();
            if (row != null) {
                Ruling.Draw shown = draw.draw(row);
                findings.size().add(shown.text(), draw.origin().rule());
                settled.add(shown);
            }
        }
        return settled;
    }
}
