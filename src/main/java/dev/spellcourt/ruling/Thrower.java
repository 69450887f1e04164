package dev.spellcourt.ruling;

import dev.spellcourt.dice.BadNotation;
import dev.spellcourt.dice.Dice;
import dev.spellcourt.dice.Die;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.facts.Advantage;
import dev.spellcourt.facts.Disadvantage;
import dev.spellcourt.facts.RollModifier;
import dev.spellcourt.facts.Term;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.drl.DrlRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Throws the dice of one ruling, with advantage where rules give it, and says what is missing. */
final class Thrower {
    private final Rulebook book;
    private final Dice dice;
    private final Findings findings;
    private final RequestFacts facts;
    /** Every roll so far. One that a reaction has taken back stays here, so that it lies as it fell if it is asked for again. */
    private final List<ThrownRoll> all = new ArrayList<>();

    private final List<ThrownRoll> inUse = new ArrayList<>();
    private Ruling.@Nullable Face needs;

    /**
     * What is asked for.
     *
     * @param purpose completes "for …"
     * @param terms those that the roll has so far
     */
    record Order(String name, Notation dice, int seat, Supplier<String> purpose, Supplier<List<Term>> terms) {}

    Thrower(Rulebook book, Dice dice, Findings findings, RequestFacts facts) {
        this.book = book;
        this.dice = dice;
        this.findings = findings;
        this.facts = facts;
    }

    Notation parse(String notation, DrlRule rule) {
        try {
            return book.dice().parse(notation);
        } catch (BadNotation e) {
            throw new RuleFailure(rule, "asked for an unknown die. " + StringUtils.chop(e.getMessage()), e.hint());
        }
    }

    /** Empty if a face is missing. */
    Optional<ThrownRoll> roll(Order order) {
        ThrownRoll roll = nextRollOf(order.name(), order.seat());
        boolean advantage = has(Advantage.class, roll);
        String favour = advantage == has(Disadvantage.class, roll) ? null : advantage ? "advantage" : "disadvantage";
        // Where the total must stay under a number, the lower throw is the better.
        Dice.FacesNeeded missing = roll.land(
                favour == null
                        ? order.dice()
                        : order.dice()
                                .thrownTwice(advantage
                                        != order.terms().get().stream()
                                                .anyMatch(term -> term.side().equals(Term.UNDER))),
                favour,
                dice);
        if (missing != null) {
            needs = faceNeeded(order, roll, missing);
            return Optional.empty();
        }
        inUse.add(roll);
        return Optional.of(roll);
    }

    private ThrownRoll nextRollOf(String name, int seat) {
        int namesakes = 0;
        for (ThrownRoll roll : all) {
            if (roll.name().equals(name)) {
                if (roll.seat() == seat && !inUse.contains(roll)) {
                    return roll;
                }
                namesakes++;
            }
        }
        ThrownRoll roll = new ThrownRoll(name, namesakes == 0 ? name : name + "-" + (namesakes + 1), seat);
        all.add(roll);
        return roll;
    }

    private boolean has(Class<? extends RollModifier> kind, ThrownRoll roll) {
        for (Findings.Attributed<? extends RollModifier> modifier : findings.all(kind)) {
            if (roll.isMeantBy(modifier.fact().name(), modifier.fact().who())) {
                return true;
            }
        }
        return false;
    }

    private Ruling.Face faceNeeded(Order order, ThrownRoll roll, Dice.FacesNeeded missing) {
        Map<String, Integer> sums = new HashMap<>();
        order.terms()
                .get()
                .forEach(term -> sums.merge(
                        term.side().equals(Term.CHART) ? Term.ROLL : term.side(), term.amount(), Integer::sum));
        boolean under = sums.containsKey(Term.UNDER);
        Die.State die = missing.die();
        return new Ruling.Face(
                roll.facesName(),
                order.dice().text(),
                die.sides(),
                die.lowest() == 1 ? null : die.lowest(),
                missing.count() == 1 ? null : missing.count(),
                List.copyOf(dice.faces().getOrDefault(roll.facesName(), List.of())),
                order.seat(),
                facts.nameOf(order.seat()),
                order.purpose().get(),
                sums.get(Term.ROLL),
                under ? null : sums.get(Term.AGAINST),
                under ? sums.getOrDefault(Term.UNDER, 0) + sums.getOrDefault(Term.AGAINST, 0) : null);
    }

    /** The rolls that rules can see. */
    List<ThrownRoll> inUse() {
        return inUse;
    }

    Ruling.@Nullable Face needs() {
        return needs;
    }

    List<Ruling.Rethrow> rethrows() {
        List<Ruling.Rethrow> rethrows = new ArrayList<>(0);
        inUse.forEach(roll -> roll.rethrow().ifPresent(rethrows::add));
        return rethrows;
    }

    Map<String, Integer> seatsOfRolls() {
        Map<String, Integer> seats = new HashMap<>(4);
        all.forEach(roll -> seats.put(roll.facesName(), roll.seat()));
        return seats;
    }
}
