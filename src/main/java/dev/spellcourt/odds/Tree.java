package dev.spellcourt.odds;

import dev.spellcourt.dice.ConditionProbe;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.rulebook.guard.Budget;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rules on every way that the dice can fall, the likeliest first. What is too much for that is sampled. */
final class Tree {
    /** What may be left of an endless tree. A small one is followed further, so that its odds come out round. */
    private static final double MAX_REMAINDER = 9.9e-7;

    private static final int SMALL = 150;
    private static final double SMALL_REMAINDER = 1e-11;
    /** Less than the last digit that odds are given with. */
    private static final double NO_REMAINDER = 1e-13;

    private static final int MAX_RULINGS = 100_000;
    private static final int MAX_RULINGS_IF_ENDLESS = 30_000;
    private static final int MAX_FORKS = 250_000;
    private static final int MAX_SAMPLES = 20_000;
    private static final int MIN_SAMPLES = 200;
    /** Of a request's time. Past the first, exploring ends; past the second, sampling does. */
    private static final double TIME_TO_EXPLORE = 0.6;

    private static final double TIME_TO_SAMPLE = 0.85;

    private final PriorityQueue<Walk.Fork> unexplored = new PriorityQueue<>(
            Comparator.comparingDouble(Walk.Fork::probability).reversed());
    private final Map<Notation, Cases> allCases = new HashMap<>();
    private boolean endless;
    private double remainder;

    /** How far the dice were followed. */
    record Coverage(double remainder, Odds.@Nullable Estimate estimate) {}

    record Explored<V>(V visitor, Coverage coverage) {}

    private Tree() {
        add(Walk.Fork.ROOT);
    }

    /** A visitor rules with each walk, and counts the ruling by the walk's probability. If it must start over, it is made anew. */
    static <V extends Consumer<Walk>> Explored<V> explore(Supplier<V> visitors) {
        try {
            Tree tree = new Tree();
            V visitor = visitors.get();
            tree.exploreExactly(visitor);
            return new Explored<>(
                    visitor,
                    tree.remainder <= MAX_REMAINDER
                            ? new Coverage(Math.max(0, tree.remainder), null)
                            : tree.sample(visitor));
        } catch (TooLarge notListable) {
            V visitor = visitors.get();
            return new Explored<>(visitor, new Tree().sample(visitor));
        }
    }

    Cases allCasesOf(Notation dice) {
        return allCases.computeIfAbsent(dice, absent -> {
            endless |= dice.isEndless();
            return Cases.all(dice);
        });
    }

    void add(Walk.Fork fork) {
        if (unexplored.size() > MAX_FORKS) {
            throw new TooLarge("the dice can fall in too many ways");
        }
        unexplored.add(fork);
        remainder += fork.probability();
    }

    private void exploreExactly(Consumer<Walk> visitor) {
        Budget budget = Budget.current();
        for (int rulings = 0; !unexplored.isEmpty(); rulings++) {
            boolean enough = remainder <= (!endless ? NO_REMAINDER : rulings < SMALL ? SMALL_REMAINDER : MAX_REMAINDER);
            boolean tooMany = endless
                    ? rulings > MAX_RULINGS_IF_ENDLESS || unexplored.size() > MAX_FORKS / 2
                    : rulings + unexplored.size() > MAX_RULINGS;
            if (enough || tooMany || budget.usedShare() > TIME_TO_EXPLORE) {
                return;
            }
            Walk.Fork fork = unexplored.remove();
            remainder -= fork.probability();
            visit(visitor, new Walk(this, fork, fork.probability(), null));
        }
        remainder = 0;
    }

    /** Samples only what is unexplored, so the error shrinks with it. The seed is fixed, so the same request gives the same odds. */
    private Coverage sample(Consumer<Walk> visitor) {
        List<Walk.Fork> forks = List.copyOf(unexplored);
        double[] upTo = forks.stream().mapToDouble(Walk.Fork::probability).toArray();
        Arrays.parallelPrefix(upTo, Double::sum);
        double mass = upTo[upTo.length - 1];
        RandomGenerator chance = new SplittableRandom(0);
        IntConsumer sampleAt = samples -> {
            int index = Arrays.binarySearch(upTo, chance.nextDouble() * mass);
            visit(
                    visitor,
                    new Walk(
                            this,
                            forks.get(index < 0 ? -index - 1 : index),
                            samples == 0 ? 0 : mass / samples,
                            chance));
        };
        // Some samples that count for nothing tell how many fit in the time that is left.
        Budget budget = Budget.current();
        double before = budget.usedShare();
        IntStream.range(0, MIN_SAMPLES).forEach(i -> sampleAt.accept(0));
        double fit = MIN_SAMPLES * (TIME_TO_SAMPLE - budget.usedShare()) / Math.max(budget.usedShare() - before, 1e-9);
        int samples =
                (int) Math.max(MIN_SAMPLES, Math.min(fit, Math.max(MAX_SAMPLES / 10.0, MAX_SAMPLES * mass * mass)));
        IntStream.range(0, samples).forEach(i -> sampleAt.accept(samples));
        return new Coverage(0, Odds.Estimate.of(samples, mass));
    }

    private static void visit(Consumer<Walk> visitor, Walk walk) {
        ConditionProbe.during(walk, () -> visitor.accept(walk));
    }
}
