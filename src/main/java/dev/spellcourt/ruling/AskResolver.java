package dev.spellcourt.ruling;

import dev.spellcourt.dice.Dice;
import dev.spellcourt.facts.Ask;
import dev.spellcourt.facts.Involve;
import dev.spellcourt.facts.Question;
import dev.spellcourt.facts.ReadChart;
import dev.spellcourt.facts.RollDie;
import dev.spellcourt.facts.RollModifier;
import dev.spellcourt.facts.RollOnChart;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Step;
import dev.spellcourt.facts.Term;
import dev.spellcourt.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers what rules ask for: dice, totals, chart rows and choices. */
final class AskResolver {
    final Thrower thrower;
    final Checks checks;
    final ChartDraws draws;
    final Questions questions;
    private final RequestFacts facts;
    private final Approval approval;
    private Ruling.@Nullable Choice awaitedApproval;

    private final List<Findings.Attributed<Ask>> asks = new ArrayList<>();

    AskResolver(Rulebook book, Dice dice, Request request, Findings findings, RequestFacts facts) {
        thrower = new Thrower(book, dice, findings, facts);
        checks = new Checks(thrower, findings, facts);
        draws = new ChartDraws(book, thrower, findings, facts);
        questions = new Questions(request.choices());
        approval = new Approval(request, findings, facts);
        this.facts = facts;
    }

    /** Those that are not yet answered. */
    List<Findings.Attributed<Ask>> asks() {
        return asks;
    }

    /**
     * The next facts for the rules; none when there is nothing left to answer, or something is missing. A total is taken and a
     * row settled only after the rules that match the die have fired.
     */
    List<Object> answers() {
        List<Object> answers = answersToAsks();
        if (answers.isEmpty() && needs() == null) {
            checks.addUp(answers);
            draws.settle(answers);
        }
        return needs() == null ? answers : List.of();
    }

    List<Object> answersToAsks() {
        List<Object> answers = new ArrayList<>();
        if (!asks.isEmpty()) {
            keepOneCheck();
            Set<ChartRoll> stepped = new HashSet<>();
            for (Findings.Attributed<Ask> ask : inOrderOfSeats()) {
                if (needs() == null && (ask.fact() instanceof RollDie || ask.fact() instanceof RollOnChart)) {
                    awaitedApproval = approval.missing();
                }
                if (ask.fact() instanceof Involve involve) {
                    facts.involve(involve, answers);
                } else if (needs() == null) {
                    answer(ask, stepped).ifPresent(answer -> {
                        draws.answered(ask.fact(), answer);
                        answers.add(answer);
                    });
                }
            }
            asks.clear();
        }
        return answers;
    }

    /** A layer's die for the check takes the place of the game's. */
    private void keepOneCheck() {
        if (asks.size() > 1) {
            List<Findings.Attributed<Ask>> dice = asks.stream()
                    .filter(ask -> ask.fact() instanceof RollDie roll
                            && roll.name().equals(RollDie.CHECK)
                            && seatOf(roll) == 0)
                    .toList();
            List<Findings.Attributed<Ask>> standing = SingleFacts.ofHighestLayer(dice);
            asks.removeIf(ask -> dice.contains(ask) && !standing.contains(ask));
        }
    }

    /** Rolls of one name are thrown seat by seat, whichever rule fired first, so that it is known whose faces go under which name. */
    private List<Findings.Attributed<Ask>> inOrderOfSeats() {
        if (asks.stream().allMatch(ask -> seatOf(ask.fact()) == 0)) {
            return asks;
        }
        Map<Object, List<Findings.Attributed<Ask>>> byName = new LinkedHashMap<>();
        asks.forEach(ask -> byName.computeIfAbsent(
                        ask.fact() instanceof RollDie roll
                                ? roll.name()
                                : ask.fact() instanceof RollOnChart roll ? roll.chart() : ask,
                        name -> new ArrayList<>())
                .add(ask));
        return byName.values().stream()
                .flatMap(alike -> alike.stream().sorted(Comparator.comparingInt(ask -> seatOf(ask.fact()))))
                .toList();
    }

    private static int seatOf(Ask ask) {
        return Sheet.seatOf(
                ask instanceof RollDie roll ? roll.who() : ask instanceof RollOnChart roll ? roll.who() : null);
    }

    private Optional<?> answer(Findings.Attributed<Ask> asked, Set<ChartRoll> stepped) {
        if (asked.fact() instanceof RollDie ask) {
            return checks.roll(ask, asked.rule(), draws.rowOf(ask));
        } else if (asked.fact() instanceof RollOnChart ask) {
            return draws.roll(ask, asked.rule());
        } else if (asked.fact() instanceof ReadChart ask) {
            return Optional.of(draws.read(ask, asked.rule()));
        } else if (asked.fact() instanceof Step step) {
            return draws.step(new Findings.Attributed<>(step, asked.rule()), stepped);
        }
        Question question = (Question) asked.fact();
        return questions.answer(question, facts.character(Sheet.seatOf(question.character())), draws.rowOf(question));
    }

    /** The roll that a modifier comes too late for, if any. A check takes terms until it is added up. */
    Optional<ThrownRoll> tooLateFor(RollModifier modifier) {
        if (modifier instanceof Term term && !term.side().equals(Term.CHART)) {
            return checks.alreadyAddedUp(term);
        }
        return thrower.inUse().stream()
                .filter(roll -> roll.isMeantBy(modifier.name(), modifier.who()))
                .findFirst();
    }

    /** An action that throws no further die is put to the GM at its end. */
    void finish() {
        if (needs() == null) {
            awaitedApproval = approval.missing();
        }
    }

    Ruling.@Nullable Needs needs() {
        return awaitedApproval != null
                ? awaitedApproval
                : thrower.needs() != null ? thrower.needs() : questions.needs();
    }
}
