package dev.spellcourt.odds;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/** Rules on every way that the dice can fall, the likeliest first, until the remaining probability is negligible. */
final class Tree {
    private static final double MAX_REMAINDER = 9.9e-7;
    /** While a tree is small, it is followed further than promised, so that its odds come out round. */
    private static final int SMALL = 150;

    private static final double SMALL_REMAINDER = 1e-11;
    private static final int MAX_RULINGS = 100_000;
    private static final int MAX_FORKS = 250_000;

    private Tree() {}

    /** Calls back with the dice of each branch, and returns the probability that was left unexplored. */
    static double explore(Consumer<Walk> branch) {

        PriorityQueue<Walk.Fork> unexplored = new PriorityQueue<>(
                Comparator.comparingDouble(Walk.Fork::probability).reversed());
        unexplored.add(Walk.Fork.ROOT);
        double remainder = 1;
        for (int rulings = 0;
                !unexplored.isEmpty() && remainder > (rulings < SMALL ? SMALL_REMAINDER : MAX_REMAINDER);
                rulings++) {
            if (rulings > MAX_RULINGS) {
                throw new TooLarge("they take more than " + MAX_RULINGS + " rulings");
            }
            Walk walk = new Walk(unexplored.remove(), fork -> {
                if (unexplored.size() > MAX_FORKS) {
                    throw new TooLarge("the dice can fall in too many ways");
                }
                unexplored.add(fork);
            });
            branch.accept(walk);
            remainder -= walk.probability();
        }
        return unexplored.isEmpty() ? 0 : Math.max(0, remainder);
    }
}
