package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.dice.Dice;
import dev.spellcourt.dice.Die;
import dev.spellcourt.dice.Thrown;
import dev.spellcourt.facts.Answer;
import dev.spellcourt.facts.Ask;
import dev.spellcourt.facts.Check;
import dev.spellcourt.facts.Landing;
import dev.spellcourt.facts.Question;
import dev.spellcourt.facts.Roll;
import dev.spellcourt.facts.RollDie;
import dev.spellcourt.facts.RollOnChart;
import dev.spellcourt.facts.Step;
import dev.spellcourt.facts.Term;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.drl.DrlRule;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers what rules ask for: dice, the check's total, chart rows and choices. */
final class AskResolver {
    /** Leaves room for any die. */
    private static final int MAX_TOTAL = 1_000_000_000;

    private final Rulebook book;
    private final Dice dice;
    private final Map<String, String> choices;
    private final Findings findings;

    private final Deque<Findings.Attributed<Ask>> asks = new ArrayDeque<>();
    private final Map<String, Integer> timesRolled = new HashMap<>();
    private final List<ChartRoll> chartRolls = new ArrayList<>();
    private final Map<String, String> chosen = new LinkedHashMap<>();
    private final List<Ruling.Choice> openChoices = new ArrayList<>();
    private Findings.@Nullable Attributed<RollDie> checkAsk;
    private @Nullable Thrown checkDie;
    private @Nullable Check check;
    private final List<Ruling.Addend> terms = new ArrayList<>();
    private Ruling.@Nullable Needs needs;

    AskResolver(Rulebook book, Dice dice, Map<String, String> choices, Findings findings) {
        this.book = book;
        this.dice = dice;
        this.choices = choices;
        this.findings = findings;
    }

    void enqueue(Ask ask, DrlRule rule) {
        asks.add(new Findings.Attributed<>(ask, rule));
    }

    /**
     * The next facts for the rules; none when there is nothing left to answer, or something is missing. A total is
     * taken and a row settled only after the rules that match the die have fired.
     */
    List<Object> answers() {
        List<Object> answers = new ArrayList<>();
        if (!asks.isEmpty()) {
            answerAsks(answers);
        }
        if (needs == null && answers.isEmpty()) {
            if (checkDie != null && check == null) {
                answers.add(addUp(checkDie));
            }
            for (ChartRoll chartRoll : chartRolls) {
                if (chartRoll.isOpen()) {
                    answers.add(chartRoll.settle());
                }
            }
        }
        return needs == null ? answers : List.of();
    }

    private void answerAsks(List<Object> answers) {
        Set<String> stepped = new HashSet<>();
        while (needs == null && !asks.isEmpty()) {
            Findings.Attributed<Ask> attributed = asks.remove();
            if (attributed.fact() instanceof RollDie ask) {
                roll(ask, attributed.rule()).ifPresent(answers::add);
            } else if (attributed.fact() instanceof RollOnChart ask) {
                draw(new Findings.Attributed<>(ask, attributed.rule())).ifPresent(answers::add);
            } else if (attributed.fact() instanceof Step step && stepped.add(step.chart())) {
                answers.add(step(new Findings.Attributed<>(step, attributed.rule())));
            } else if (attributed.fact() instanceof Question question) {
                choose(question).ifPresent(answers::add);
            }
        }
    }

    private Optional<Roll> roll(RollDie ask, DrlRule rule) {
        return throwDie(ask.name(), ask.die(), rule).map(result -> {
            if (ask.name().equals(RollDie.CHECK) && checkDie == null) {
                checkAsk = new Findings.Attributed<>(ask, rule);
                checkDie = result;
            }
            return new Roll(ask.name(), result);
        });
    }

    /** A second roll of one name goes by {@code name-2}, so that each name's faces belong to one die. */
    private Optional<Thrown> throwDie(String name, String dieName, DrlRule rule) {
        Die die = book.die(dieName)
                .orElseThrow(() -> new RuleFailure(
                        rule,
                        "asked for the unknown die \"" + dieName + "\"",
                        "Use d6, 2d10 and the like, or a file in dice/."));
        int nth = timesRolled.merge(name, 1, Integer::sum);
        String unique = nth == 1 ? name : name + "-" + nth;
        Dice.Attempt attempt = dice.roll(unique, die);
        if (attempt instanceof Dice.FaceNeeded missing) {
            needs = new Ruling.Face(unique, die.name(), missing.sides());
            return Optional.empty();
        }
        return Optional.of(((Dice.Landed) attempt).result());
    }

    private Check addUp(Thrown die) {
        long total = 0;
        long against = 0;
        for (Findings.Attributed<Term> attributed : findings.all(Term.class)) {
            Term term = attributed.fact();
            terms.add(new Ruling.Addend(
                    term.side(), term.amount(), term.reason(), attributed.rule().name()));
            total += term.side().equals(Term.ROLL) ? term.amount() : 0;
            against += term.side().equals(Term.ROLL) ? 0 : term.amount();
            if (Math.abs(total) > MAX_TOTAL || Math.abs(against) > MAX_TOTAL) {
                throw new RuleFailure(
                        attributed.rule(), "added more than a total can hold", "Limit its inputs with @range.");
            }
        }
        check = new Check(die, (int) total, (int) against);
        return check;
    }

    private Optional<Landing> draw(Findings.Attributed<RollOnChart> attributed) {
        String name = attributed.fact().chart();
        Chart chart = book.charts().get(name);
        if (chart == null) {
            throw new RuleFailure(
                    attributed.rule(),
                    "asked for the unknown chart \"" + name + "\"",
                    "Of charts, " + Spelling.choices(name, book.charts().keySet()));
        }
        return throwDie(name, attributed.fact().die(), attributed.rule()).map(result -> {
            ChartRoll chartRoll = new ChartRoll(chart, attributed, result, findings);
            chartRolls.add(chartRoll);
            return chartRoll.landing();
        });
    }

    private Landing step(Findings.Attributed<Step> step) {
        return chartRolls.stream()
                .filter(chartRoll -> chartRoll.isOpenOn(step.fact().chart()))
                .findFirst()
                .orElseThrow(() -> new RuleFailure(
                        step.rule(),
                        "stepped on a chart whose row is already settled",
                        "Put it in the phase that rolls on the chart."))
                .step(step, findings);
    }

    private Optional<Answer> choose(Question question) {
        String given = choices.get(question.name());
        if (given == null) {
            Ruling.Choice choice =
                    new Ruling.Choice(question.name(), question.text(), question.who(), question.answers());
            if (question.required()) {
                needs = choice;
            } else {
                openChoices.add(choice);
            }
            return Optional.empty();
        }
        String answer = BadInput.at("choices." + question.name(), () -> validatedAnswer(question, given));
        chosen.put(question.name(), answer);
        return Optional.of(new Answer(question.name(), answer));
    }

    private static String validatedAnswer(Question question, String given) {
        if (question.numeric()) {
            return WholeNumber.SMALL
                    .read(WholeNumber.SMALL.fromCell(given.strip()))
                    .toString();
        }
        return question.answers().isEmpty() ? given : new OneOf(question.answers()).read(TextNode.valueOf(given));
    }

    Stream<Amendment> amendments() {
        return chartRolls.stream().flatMap(ChartRoll::amendments);
    }

    Ruling.@Nullable Needs needs() {
        return needs;
    }

    boolean hasAddedUp() {
        return check != null;
    }

    Ruling.@Nullable Sum check() {
        if (check == null || checkAsk == null || checkDie == null) {
            return null;
        }
        List<Ruling.Addend> all = new ArrayList<>(terms);
        all.add(
                0,
                new Ruling.Addend(
                        Term.ROLL,
                        checkDie.shown(),
                        checkAsk.fact().die(),
                        checkAsk.rule().name()));
        return new Ruling.Sum(check.shown(), check.getAgainst(), all);
    }

    List<Ruling.Draw> draws() {
        List<Ruling.Draw> draws = new ArrayList<>();
        for (ChartRoll chartRoll : chartRolls) {
            chartRoll.draw().ifPresent(draw -> {
                findings.size().add(draw.text(), chartRoll.askedBy());
                draws.add(draw);
            });
        }
        return draws;
    }

    Map<String, String> chosen() {
        return chosen;
    }

    List<Ruling.Choice> openChoices() {
        return openChoices;
    }
}
