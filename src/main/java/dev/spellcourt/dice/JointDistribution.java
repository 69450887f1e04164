package dev.spellcourt.dice;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.spellcourt.dice.DiceExpression.Arithmetic;
import dev.spellcourt.dice.DiceExpression.Constant;
import dev.spellcourt.dice.DiceExpression.Group;
import dev.spellcourt.dice.DiceExpression.Pool;
import dev.spellcourt.dice.DiceExpression.Twice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** The ways that some dice can fall, told apart only by the statistics that are asked for, and never by sequence. */
public final class JointDistribution {
    private static final int MAX_STEPS = 4_000_000;
    private static final int MAX_CASES = 100_000;
    private static final int MAX_COUNTED_VALUES = 20;
    private static final double NEGLIGIBLE = 1e-19;
    private static final Cache<Key, Optional<List<Case>>> CACHE = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(2L * MAX_CASES)
            .weigher((Key key, Optional<List<Case>> cases) ->
                    10 + cases.map(List::size).orElse(0))
            .softValues()
            .build();

    private final List<Statistic> statistics;
    /** The index of the total among them, or -1. */
    private final int total;

    private int steps;

    private record Key(DiceExpression dice, List<Statistic> statistics) {}

    private static final class TooMany extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooMany() {
            super(null, null, false, false);
        }
    }

    private JointDistribution(List<Statistic> statistics) {
        this.statistics = statistics;
        this.total = statistics.indexOf(Statistic.TOTAL);
    }

    /** Empty if there are too many cases to list. */
    /** The totals that the dice can throw, in rising order. Empty if they are too many to list, or some too rare. */
    public static Optional<List<Integer>> totalsOf(Notation dice) {
        return of(dice.expression(), List.of(Statistic.TOTAL))
                .filter(cases -> dice.isEndless() || cases.stream().allMatch(one -> one.probability() > 1e-15))
                .map(cases -> cases.stream()
                        .map(one -> one.value(0, Statistic.TOTAL))
                        .distinct()
                        .sorted()
                        .toList());
    }

    public static Optional<List<Case>> of(DiceExpression dice, List<Statistic> statistics) {
        return CACHE.get(new Key(dice, statistics), key -> {
            try {
                return Optional.of(List.copyOf(
                        statistics.contains(Statistic.LARGEST_SET)
                                        && dice.pools().count() > 1
                                ? new JointDistribution(statistics).withSetsAcrossPools(dice)
                                : new JointDistribution(statistics).casesOf(dice)));
            } catch (TooMany e) {
                return Optional.empty();
            }
        });
    }

    /** Such sets cannot be found pool by pool, so each value is counted, and the largest count is taken at the end. */
    private Collection<Case> withSetsAcrossPools(DiceExpression dice) {
        int set = statistics.indexOf(Statistic.LARGEST_SET);
        List<Statistic> counts = dice.pools()
                .flatMap(pool ->
                        Distribution.of(pool.die())
                                .filter(all -> !all.endless())
                                .orElseThrow(TooMany::new)
                                .results()
                                .stream())
                .map(result -> Statistic.count(
                        result.progress().value(), result.progress().value()))
                .distinct()
                .toList();
        if (counts.size() > MAX_COUNTED_VALUES) {
            throw new TooMany();
        }
        List<Statistic> wider = new ArrayList<>(statistics);
        wider.set(set, Statistic.count(1, 0));
        wider.addAll(counts);
        Collection<Case> cases = new JointDistribution(wider).casesOf(dice);
        cases.forEach(one -> one.values()[set] = Arrays.stream(one.values(), statistics.size(), wider.size())
                .max()
                .orElse(0));
        return onlyStatistics(cases);
    }

    private Collection<Case> casesOf(DiceExpression dice) {
        if (dice instanceof Pool pool) {
            return ofPool(pool);
        } else if (dice instanceof Twice twice) {
            return ofTwice(twice);
        } else if (dice instanceof Group group) {
            return ofGroup(group);
        } else if (dice instanceof Arithmetic arithmetic) {
            return pairs(
                    casesOf(arithmetic.left()),
                    casesOf(arithmetic.right()),
                    (left, right) -> withTotal(
                            combined(left, right), total < 0 ? 0 : arithmetic.apply(left[total], right[total])));
        }
        return List.of(new Case(withTotal(ofNoDice(0), ((Constant) dice).value()), 1, List::of));
    }

    /** While the parts are added, the totals that are kept so far follow the statistics. */
    private Collection<Case> ofGroup(Group group) {
        int size = statistics.size();
        Collection<Case> sofar = List.of(new Case(ofNoDice(0), 1, List::of));
        for (DiceExpression part : group.parts()) {
            sofar = pairs(sofar, casesOf(part), (left, right) -> {
                int[] kept = total < 0
                        ? new int[0]
                        : group.keep().from(ArrayUtils.add(Arrays.copyOfRange(left, size, left.length), right[total]));
                return ArrayUtils.addAll(withTotal(combined(left, right), Throw.sum(kept, value -> value)), kept);
            });
        }
        return onlyStatistics(sofar);
    }

    /** A throw stands if the other is worse; if they tie, only if it came first. */
    private Collection<Case> ofTwice(Twice twice) {
        JointDistribution once = total < 0
                ? new JointDistribution(Stream.concat(statistics.stream(), Stream.of(Statistic.TOTAL))
                        .toList())
                : this;
        Map<Integer, List<Case>> worstFirst = new TreeMap<>(
                twice.higherStands() ? Comparator.<Integer>naturalOrder() : Comparator.<Integer>reverseOrder());
        once.casesOf(twice.once())
                .forEach(one -> worstFirst
                        .computeIfAbsent(one.values()[once.total], absent -> new ArrayList<>())
                        .add(one));
        List<Case> standing = new ArrayList<>();
        double worse = 0;
        for (List<Case> tied : worstFirst.values()) {
            double tie = tied.stream().mapToDouble(Case::probability).sum();
            for (Case one : tied) {
                standing.add(new Case(one.values(), one.probability() * (2 * worse + tie), both(one, one)));
            }
            worse += tie;
        }
        return onlyStatistics(standing);
    }

    /** Goes through the results of the die, the first kept first, and decides how many of the dice that are left show each. */
    private Collection<Case> ofPool(Pool pool) {
        int left = statistics.size();
        List<Distribution.Result> results = resultsOf(pool);
        double[] chanceFrom = new double[results.size() + 1];
        for (int i = results.size() - 1; i >= 0; i--) {
            chanceFrom[i] = chanceFrom[i + 1] + results.get(i).probability();
        }
        int[] start = ofNoDice(1);
        start[left] = pool.count();
        Map<Case, Case> finished = new LinkedHashMap<>();
        Collection<Case> open = List.of(new Case(start, 1, List::of));
        for (int i = 0; i < results.size(); i++) {
            Map<Case, Case> next = new LinkedHashMap<>();
            double shows = results.get(i).probability() / chanceFrom[i];
            double showsLater = chanceFrom[i + 1] / chanceFrom[i];
            Map<Integer, double[]> binomials = new HashMap<>();
            for (Case sofar : open) {
                int dice = sofar.values()[left];
                double[] chances = binomials.computeIfAbsent(dice, absent -> binomial(dice, shows, showsLater));
                for (int alike = 0; alike <= dice; alike++) {
                    if (sofar.probability() * chances[alike] > NEGLIGIBLE) {
                        add(after(sofar, pool, results.get(i), alike, chances[alike]), alike == dice ? finished : next);
                    }
                }
            }
            open = next.values();
        }
        return onlyStatistics(finished.values());
    }

    private Case after(Case sofar, Pool pool, Distribution.Result result, int alike, double chance) {
        int left = statistics.size();
        int[] values = sofar.values().clone();
        if (alike > 0) {
            int kept = Math.max(0, Math.min(alike, pool.keep().count() - (pool.count() - values[left])));
            for (int i = 0; i < left; i++) {
                values[i] = statistics
                        .get(i)
                        .combine(
                                values[i],
                                i == total
                                        ? Die.limited((long) kept
                                                * pool.worth(result.progress().value()))
                                        : statistics.get(i).ofAlike(pool.die(), result.progress(), alike));
            }
            values[left] -= alike;
        }
        return new Case(
                values,
                sofar.probability() * chance,
                alike == 0 ? sofar.lazyFaces() : new AlikeDice(pool.die(), result, alike, sofar.lazyFaces()));
    }

    /** Results that no statistic tells apart are one. */
    private List<Distribution.Result> resultsOf(Pool pool) {
        boolean sets = statistics.contains(Statistic.LARGEST_SET);
        boolean byValue = sets || (total >= 0 && pool.keep().count() < pool.count());
        Map<List<Integer>, Distribution.Result> distinct = new LinkedHashMap<>();
        for (Distribution.Result result :
                Distribution.of(pool.die()).orElseThrow(TooMany::new).results()) {
            int value = result.progress().value();
            List<Integer> key = new ArrayList<>(List.of(byValue ? value : 0, total < 0 ? 0 : pool.worth(value)));
            statistics.forEach(statistic -> key.add(statistic.ofAlike(pool.die(), result.progress(), 1)));
            distinct.merge(key, result, Distribution.Result::withChanceOf);
        }
        if (sets
                && distinct.values().stream()
                                .map(result -> result.progress().value())
                                .distinct()
                                .count()
                        < distinct.size()) {
            throw new TooMany();
        }
        Comparator<Distribution.Result> rising =
                Comparator.comparingInt(result -> result.progress().value());
        return distinct.values().stream()
                .sorted(pool.keep().highest() ? rising.reversed() : rising)
                .toList();
    }

    private static double[] binomial(int dice, double yes, double no) {
        double[] chances = new double[dice + 1];
        double ways = 1;
        for (int k = 0; k <= dice; k++) {
            chances[k] = ways * Math.pow(yes, k) * Math.pow(no, dice - k);
            ways = ways * (dice - k) / (k + 1);
        }
        return chances;
    }

    private Collection<Case> pairs(Collection<Case> lefts, Collection<Case> rights, BinaryOperator<int[]> join) {
        Map<Case, Case> cases = new LinkedHashMap<>();
        for (Case left : lefts) {
            for (Case right : rights) {
                add(
                        new Case(
                                join.apply(left.values(), right.values()),
                                left.probability() * right.probability(),
                                both(left, right)),
                        cases);
            }
        }
        return cases.values();
    }

    private Collection<Case> onlyStatistics(Collection<Case> longer) {
        Map<Case, Case> cases = new LinkedHashMap<>();
        longer.forEach(one -> add(
                new Case(Arrays.copyOf(one.values(), statistics.size()), one.probability(), one.lazyFaces()), cases));
        return cases.values();
    }

    private void add(Case one, Map<Case, Case> cases) {
        if (++steps > MAX_STEPS || cases.size() > MAX_CASES) {
            throw new TooMany();
        }
        one.addTo(cases);
    }

    private static Supplier<List<Integer>> both(Case first, Case second) {
        return () ->
                Stream.concat(first.faces().stream(), second.faces().stream()).toList();
    }

    private int[] ofNoDice(int extraSlots) {
        return Arrays.copyOf(statistics.stream().mapToInt(Statistic::ofNone).toArray(), statistics.size() + extraSlots);
    }

    private int[] combined(int[] left, int[] right) {
        int[] values = new int[statistics.size()];
        Arrays.setAll(values, i -> statistics.get(i).combine(left[i], right[i]));
        return values;
    }

    private int[] withTotal(int[] values, int value) {
        if (total >= 0) {
            values[total] = value;
        }
        return values;
    }
}
