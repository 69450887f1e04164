package dev.spellcourt.ruling;

import dev.spellcourt.facts.Check;
import dev.spellcourt.facts.CheckOf;
import dev.spellcourt.facts.CheckTotal;
import dev.spellcourt.facts.Roll;
import dev.spellcourt.facts.RollDie;
import dev.spellcourt.facts.Row;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Term;
import dev.spellcourt.rulebook.drl.DrlRule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers {@link RollDie}, and adds each roll and its terms up once the rules that match the roll have fired. */
final class Checks {
    /** Leaves room for any dice. */
    private static final int MAX_TERMS = 100_000_000;

    private final Thrower thrower;
    private final Findings findings;
    private final RequestFacts facts;
    private final List<Asked> rolls = new ArrayList<>();

    /** One answered {@link RollDie}. */
    private static final class Asked {
        final RollDie ask;
        final DrlRule rule;
        final ThrownRoll roll;
        /** Whether it is the first roll named "check". */
        final boolean main;

        boolean addedUp;

        @Nullable
        CheckTotal total;

        List<Ruling.Addend> terms = List.of();

        @Nullable
        Asked opponent;

        Asked(RollDie ask, DrlRule rule, ThrownRoll roll, boolean main) {
            this.ask = ask;
            this.rule = rule;
            this.roll = roll;
            this.main = main;
        }
    }

    Checks(Thrower thrower, Findings findings, RequestFacts facts) {
        this.thrower = thrower;
        this.findings = findings;
        this.facts = facts;
    }

    /** Empty if a face is missing. */
    Optional<Roll> roll(RollDie ask, DrlRule rule, @Nullable Row row) {
        int seat = Sheet.seatOf(ask.who());
        boolean main = ask.name().equals(RollDie.CHECK) && main() == null;
        Thrower.Order order = new Thrower.Order(
                ask.name(),
                thrower.parse(ask.die(), rule),
                seat,
                () -> row == null
                        ? "the " + ask.name()
                        : "the %s of \"%s\" on %s".formatted(ask.name(), row.getKey(), row.getChart()),
                () -> findings.all(Term.class).stream()
                        .map(Findings.Attributed::fact)
                        .filter(term -> applies(term, ask, main))
                        .toList());
        return thrower.roll(order).map(roll -> {
            rolls.add(new Asked(ask, rule, roll, main));
            return new Roll(ask.name(), facts.character(seat), row, roll.result());
        });
    }

    /** A term of "check" that names nobody is for the action's own check alone. */
    private static boolean applies(Term term, RollDie ask, boolean main) {
        if (!term.name().equals(ask.name()) || term.side().equals(Term.CHART)) {
            return false;
        }
        return term.who() == null
                ? main || !ask.name().equals(RollDie.CHECK)
                : Sheet.seatOf(term.who()) == Sheet.seatOf(ask.who());
    }

    /** Adds a {@link Check} or {@link CheckOf} for each new roll that is one. */
    void addUp(List<Object> answers) {
        for (Asked asked : rolls) {
            if (!asked.addedUp) {
                asked.addedUp = true;
                asked.terms = termsOf(asked);
                if (asked.main || !asked.terms.isEmpty() || asked.ask.opposed() != null) {
                    CheckTotal.Parts parts = partsOf(asked);
                    asked.total = asked.main
                            ? new Check(parts)
                            : new CheckOf(asked.ask.name(), facts.character(asked.roll.seat()), parts);
                    answers.add(asked.total);
                }
            }
        }
    }

    private List<Ruling.Addend> termsOf(Asked asked) {
        List<Ruling.Addend> terms = new ArrayList<>();
        long size = 0;
        for (Findings.Attributed<Term> found : findings.all(Term.class)) {
            Term term = found.fact();
            if (applies(term, asked.ask, asked.main)) {
                terms.add(new Ruling.Addend(
                        term.side(), term.amount(), term.reason(), found.rule().name()));
                size += Math.abs((long) term.amount());
                if (size > MAX_TERMS) {
                    throw new RuleFailure(
                            found.rule(), "added more than a total can hold", "Limit its inputs with @range.");
                }
            }
        }
        return terms;
    }

    private CheckTotal.Parts partsOf(Asked asked) {
        int added = 0;
        int against = 0;
        boolean under = false;
        for (Ruling.Addend term : asked.terms) {
            added += term.side().equals(Term.ROLL) ? term.amount() : 0;
            against += term.side().equals(Term.ROLL) ? 0 : term.amount();
            under |= term.side().equals(Term.UNDER);
        }
        Asked opponent = opponentOf(asked);
        if (opponent == null) {
            return new CheckTotal.Parts(asked.roll.result(), added, against, under, null);
        } else if (under) {
            throw new RuleFailure(
                    asked.rule,
                    "rolled against another roll, and also under a number",
                    "Drop \"versus\", and compare the margins of the two checks.");
        }
        asked.opponent = opponent;
        against += termsOf(opponent).stream()
                .filter(term -> term.side().equals(Term.ROLL))
                .mapToInt(Ruling.Addend::amount)
                .sum();
        return new CheckTotal.Parts(asked.roll.result(), added, against, under, opponent.roll.result());
    }

    /** A check with no number of its own is against the one roll that is rolled against it. */
    private @Nullable Asked opponentOf(Asked asked) {
        if (asked.ask.opposed() == null) {
            List<Asked> opposing = rolls.size() == 1
                    ? List.of()
                    : rolls.stream()
                            .filter(other -> asked.ask.name().equals(other.ask.opposed())
                                    && Sheet.seatOf(other.ask.opponent()) == asked.roll.seat())
                            .toList();
            return opposing.size() == 1
                            && asked.terms.stream().allMatch(term -> term.side().equals(Term.ROLL))
                    ? opposing.get(0)
                    : null;
        }
        int seat = Sheet.seatOf(asked.ask.opponent());
        return rolls.stream()
                .filter(other ->
                        other != asked && other.ask.name().equals(asked.ask.opposed()) && other.roll.seat() == seat)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new RuleFailure(
                        asked.rule,
                        "rolled against \"%s\" of %s, which has not been thrown"
                                .formatted(asked.ask.opposed(), facts.nameOf(seat)),
                        "Ask for that roll in the same phase, or an earlier one."));
    }

    /** The roll that a term comes too late for, if any. */
    Optional<ThrownRoll> alreadyAddedUp(Term term) {
        for (Asked asked : rolls) {
            if (asked.addedUp && applies(term, asked.ask, asked.main)) {
                return Optional.of(asked.roll);
            }
        }
        return Optional.empty();
    }

    void forget(Collection<ThrownRoll> takenBack) {
        rolls.removeIf(asked -> takenBack.contains(asked.roll));
    }

    private @Nullable Asked main() {
        for (Asked asked : rolls) {
            if (asked.main) {
                return asked;
            }
        }
        return null;
    }

    /** Null until it is added up. */
    @Nullable
    CheckTotal mainTotal() {
        Asked main = main();
        return main == null ? null : main.total;
    }

    Ruling.@Nullable Sum mainSum() {
        Asked main = main();
        return main == null || main.total == null ? null : sumOf(main, main.total.parts());
    }

    List<Ruling.Sum> otherSums() {
        List<Ruling.Sum> sums = new ArrayList<>(0);
        for (Asked asked : rolls) {
            if (!asked.main && asked.total != null) {
                sums.add(sumOf(asked, asked.total.parts()));
            }
        }
        return sums;
    }

    /** An opponent's total is one addend, since its terms are facts of another's sheet. */
    private Ruling.Sum sumOf(Asked asked, CheckTotal.Parts parts) {
        List<Ruling.Addend> terms = new ArrayList<>(asked.terms.size() + 2);
        terms.add(asked.roll.addend(asked.rule));
        int ownAgainst = 0;
        for (Ruling.Addend term : asked.terms) {
            terms.add(
                    term.side().equals(Term.UNDER)
                            ? new Ruling.Addend(Term.AGAINST, term.amount(), term.reason(), term.rule())
                            : term);
            ownAgainst += term.side().equals(Term.ROLL) ? 0 : term.amount();
        }
        if (asked.opponent != null) {
            terms.add(new Ruling.Addend(
                    Term.AGAINST,
                    parts.shownAgainst() - ownAgainst,
                    "the %s of %s".formatted(asked.opponent.ask.name(), facts.nameOf(asked.opponent.roll.seat())),
                    asked.rule.name()));
        }
        ThrownRoll roll = asked.roll;
        return new Ruling.Sum(
                asked.main ? null : roll.facesName(),
                asked.main ? null : roll.seat(),
                asked.main ? null : facts.nameOf(roll.seat()),
                parts.shownTotal(),
                parts.shownAgainst(),
                parts.under() ? true : null,
                terms);
    }
}
