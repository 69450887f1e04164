package dev.spellcourt.odds;

import dev.spellcourt.dice.Dice;
import dev.spellcourt.dice.Die;
import dev.spellcourt.dice.Distribution;
import dev.spellcourt.dice.Thrown;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Dice that follow one path through the tree of results, and note the forks that they pass beyond its end. */
final class Walk implements Dice {
    /** The results of one roll that rules cannot have told apart so far, and the chance of coming this way. */
    record Fork(@Nullable Fork parent, List<Distribution.Result> results, double probability) {
        static final Fork ROOT = new Fork(null, List.of(), 1);
    }

    private final Deque<Fork> ahead = new ArrayDeque<>();
    private final List<Undecided> rolls = new ArrayList<>();
    private final Consumer<Fork> notTaken;
    private Fork at = Fork.ROOT;

    Walk(Fork target, Consumer<Fork> notTaken) {
        this.notTaken = notTaken;
        for (Fork fork = target; fork.parent() != null; fork = fork.parent()) {
            ahead.push(fork);
        }
    }

    /** A roll that is asked for again, by other rules on the same walk, is the same throw. */
    @Override
    public Attempt roll(String name, Die die) {
        for (Undecided roll : rolls) {
            if (roll.name.equals(name) && roll.die.equals(die)) {
                return new Landed(roll);
            }
        }
        Undecided roll = new Undecided(name, die);
        rolls.add(roll);
        return new Landed(roll);
    }

    /** A throw that is settled only as far as it has been asked about. */
    private final class Undecided implements Thrown {
        final String name;
        final Die die;
        List<Distribution.Result> possible;

        Undecided(String name, Die die) {
            this.name = name;
            this.die = die;
            possible =
                    Distribution.of(die).orElseThrow(() -> new TooLarge("the " + die.name() + " has too many results"));
        }

        @Override
        public int within(int least, int most) {
            return ask(result -> Math.max(least, Math.min(result.value(), most)));
        }

        @Override
        public boolean marked(String mark) {
            return ask(result -> result.marks().contains(mark) ? 1 : 0) == 1;
        }

        @Override
        public int shown() {
            return possible.get(0).value();
        }

        /** Keeps those results that answer alike: as the path says, or else the likeliest. */
        private int ask(ToIntFunction<Distribution.Result> question) {
            if (!agree(possible, question)) {
                at = ahead.isEmpty() ? branch(possible, question) : ahead.pop();
                possible = at.results();
            }
            return question.applyAsInt(possible.get(0));
        }
    }

    private static boolean agree(List<Distribution.Result> results, ToIntFunction<Distribution.Result> question) {
        int answer = question.applyAsInt(results.get(0));
        for (Distribution.Result result : results) {
            if (question.applyAsInt(result) != answer) {
                return false;
            }
        }
        return true;
    }

    private Fork branch(List<Distribution.Result> among, ToIntFunction<Distribution.Result> question) {
        double scale = at.probability() / chance(among);
        List<Fork> forks = among.stream().collect(Collectors.groupingBy(question::applyAsInt)).values().stream()
                .map(alike -> new Fork(at, alike, scale * chance(alike)))
                .sorted(Comparator.comparingDouble(Fork::probability).reversed())
                .toList();
        forks.subList(1, forks.size()).forEach(notTaken);
        return forks.get(0);
    }

    private static double chance(List<Distribution.Result> results) {
        double sum = 0;
        for (Distribution.Result result : results) {
            sum += result.probability();
        }
        return sum;
    }

    double probability() {
        return at.probability();
    }

    @Override
    public Map<String, List<Integer>> faces() {
        Map<String, List<Integer>> faces = new LinkedHashMap<>();
        rolls.forEach(roll -> faces.put(roll.name, roll.possible.get(0).faces()));
        return faces;
    }
}
