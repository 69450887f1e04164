package dev.spellcourt.odds;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.dice.Dice;
import dev.spellcourt.dice.Die;
import dev.spellcourt.dice.Distribution;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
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
    private final Map<String, List<Distribution.Result>> rolls = new LinkedHashMap<>();
    private final Consumer<Fork> notTaken;
    private Fork at = Fork.ROOT;

    Walk(Fork target, Consumer<Fork> notTaken) {
        this.notTaken = notTaken;
        for (Fork fork = target; fork.parent() != null; fork = fork.parent()) {
            ahead.push(fork);
        }
    }

    @Override
    public Attempt roll(String name, Die die, IntUnaryOperator seen) {
        List<Distribution.Result> all =
                Distribution.of(die).orElseThrow(() -> new TooLarge("the " + die.name() + " has too many results"));
        int value = narrow(name, all, result -> seen.applyAsInt(result.value())).value();
        return new Thrown(
                value,
                mark -> narrow(
                                name,
                                requireNonNull(rolls.get(name)),
                                result -> result.marks().contains(mark) ? 1 : 0)
                        .marks()
                        .contains(mark));
    }

    /** Keeps those results that answer a question alike: as the path says, or else the likeliest. */
    private Distribution.Result narrow(
            String roll, List<Distribution.Result> among, ToIntFunction<Distribution.Result> question) {
        List<Distribution.Result> kept = among;
        if (!agree(among, question)) {
            at = ahead.isEmpty() ? branch(among, question) : ahead.pop();
            kept = at.results();
        }
        rolls.put(roll, kept);
        return kept.get(0);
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
        rolls.forEach((name, results) -> faces.put(name, results.get(0).faces()));
        return faces;
    }
}
