package dev.spellcourt.odds;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.dice.Case;
import dev.spellcourt.dice.ConditionProbe;
import dev.spellcourt.dice.Dice;
import dev.spellcourt.dice.Statistic;
import dev.spellcourt.dice.Throw;
import dev.spellcourt.dice.Thrown;
import dev.spellcourt.rulebook.guard.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Dice for one ruling of the odds. Each roll starts with the cases that a fork leaves it. Where a rule can tell some of them
 * apart, the walk goes on with one part, and the other parts become forks.
 */
final class Walk implements Dice, ConditionProbe.Listener {
    /** Narrows one roll to some cases, on top of what its parent narrows. The probability is that of all this together. */
    record Fork(
            @Nullable Fork parent,
            @Nullable Wanted roll,
            @Nullable Cases cases,
            double probability) {
        static final Fork ROOT = new Fork(null, null, null, 1);
    }

    private final Tree tree;
    private final Fork start;
    /** Null while the tree is explored. A sample takes one way at random, and notes no forks. */
    private final @Nullable RandomGenerator sampling;

    private final Map<Wanted, Thrown> rolls = new LinkedHashMap<>();
    private final Map<Wanted, Supplier<List<Integer>>> faces = new LinkedHashMap<>();
    private Fork at;
    private double weight;
    private @Nullable Probe probe;

    Walk(Tree tree, Fork start, double weight, @Nullable RandomGenerator sampling) {
        this.tree = tree;
        this.start = start;
        this.at = start;
        this.weight = weight;
        this.sampling = sampling;
    }

    /** A roll that is asked for again, by other rules on the same walk, is the same throw. */
    @Override
    public Attempt roll(Wanted wanted) {
        return new Landed(rolls.computeIfAbsent(wanted, this::throwFor));
    }

    private Thrown throwFor(Wanted wanted) {
        Fork narrowing = start;
        while (narrowing != null && !wanted.equals(narrowing.roll())) {
            narrowing = narrowing.parent();
        }
        RandomGenerator chance = sampling;
        if (narrowing == null && chance != null) {
            List<Integer> thrown = new ArrayList<>();
            faces.put(wanted, () -> thrown);
            return Throw.of(wanted.dice().expression(), (state, count) -> {
                Budget.check();
                thrown.add(state.lowest() + chance.nextInt(state.sides()));
                return thrown.get(thrown.size() - 1);
            });
        }
        Undecided roll = new Undecided(
                wanted, narrowing == null ? tree.allCasesOf(wanted.dice()) : requireNonNull(narrowing.cases()));
        faces.put(wanted, () -> roll.cases.get(0).faces());
        return roll;
    }

    /** A throw that is settled only as far as it has been asked about. */
    private final class Undecided implements Thrown {
        final Wanted wanted;
        Cases cases;

        Undecided(Wanted wanted, Cases cases) {
            this.wanted = wanted;
            this.cases = cases;
        }

        @Override
        public int ask(Statistic statistic, IntUnaryOperator answer) {
            Cases before = cases;
            cases = cases.by(statistic);
            IntUnaryOperator values = cases.valuesOf(statistic);
            if (probe != null && probe.takes(this, before)) {
                return answer.applyAsInt(values.applyAsInt(probe.index));
            }
            return narrow(values.andThen(answer));
        }

        /** Keeps the cases that answer alike, and gives their answer. */
        int narrow(IntUnaryOperator answerOfCase) {
            int first = answerOfCase.applyAsInt(0);
            int agreeing = 1;
            while (agreeing < cases.size() && answerOfCase.applyAsInt(agreeing) == first) {
                agreeing++;
            }
            if (agreeing == cases.size()) {
                return first;
            }
            Map<Integer, Cases> parts = cases.split(answerOfCase);
            int taken = sampling == null ? likeliest(parts) : atRandom(parts, sampling.nextDouble() * cases.mass());
            if (sampling == null) {
                Fork parent = at;
                parts.forEach((answer, part) -> {
                    Fork fork = new Fork(parent, wanted, part, parent.probability() * part.mass() / cases.mass());
                    if (answer == taken) {
                        at = fork;
                    } else {
                        tree.add(fork);
                    }
                });
                weight = at.probability();
            }
            cases = requireNonNull(parts.get(taken));
            return taken;
        }

        @Override
        public Throw shown() {
            return cases.get(0).example(wanted.dice().expression());
        }
    }

    private static int likeliest(Map<Integer, Cases> parts) {
        return Collections.max(
                        parts.entrySet(),
                        Comparator.comparingDouble(part -> part.getValue().mass()))
                .getKey();
    }

    private static int atRandom(Map<Integer, Cases> parts, double point) {
        double below = 0;
        for (Map.Entry<Integer, Cases> part : parts.entrySet()) {
            below += part.getValue().mass();
            if (point < below) {
                return part.getKey();
            }
        }
        return likeliest(parts);
    }

    /** One condition, tested on each case of the first undecided roll that it reads. Any other roll is narrowed as it is read. */
    private static final class Probe {
        final BitSet held = new BitSet();

        @Nullable
        Undecided roll;

        int index;
        boolean startOver;

        boolean takes(Undecided asked, Cases before) {
            if (roll == null && asked.cases.size() > 1) {
                roll = asked;
            } else if (roll == asked && asked.cases != before) {
                // A further statistic has split the cases. This pass ends on one that fits what it has read, and does
                // not count.
                Case read = before.get(index);
                index = IntStream.range(0, asked.cases.size())
                        .filter(i -> asked.cases.get(i).withoutLast().equals(read))
                        .findFirst()
                        .orElse(0);
                startOver = true;
            }
            return roll == asked;
        }
    }

    @Override
    public void begin() {
        probe = new Probe();
    }

    @Override
    public int verdict(boolean held) {
        Probe tested = requireNonNull(probe);
        Undecided roll = tested.roll;
        if (roll != null) {
            tested.held.set(tested.index, held);
            tested.index = tested.startOver ? 0 : tested.index + 1;
            tested.startOver = false;
            if (tested.index < roll.cases.size()) {
                return ConditionProbe.AGAIN;
            }
        }
        probe = null;
        return roll != null ? roll.narrow(index -> tested.held.get(index) ? 1 : 0) : held ? 1 : 0;
    }

    /** What this ruling counts for. */
    double probability() {
        return weight;
    }

    /** If two sets of rules throw different dice for a roll, those of the first. */
    @Override
    public Map<String, List<Integer>> faces() {
        Map<String, List<Integer>> byName = new LinkedHashMap<>();
        Set<List<Object>> seen = new HashSet<>();
        faces.forEach((roll, thrown) -> {
            if (seen.add(List.of(roll.name(), roll.nth()))) {
                byName.computeIfAbsent(roll.name(), name -> new ArrayList<>()).addAll(thrown.get());
            }
        });
        return byName;
    }
}
