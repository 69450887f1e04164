package dev.spellcourt.odds;

import dev.spellcourt.dice.Case;
import dev.spellcourt.dice.JointDistribution;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.dice.Statistic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** The cases of one roll that the rules cannot have told apart so far, listed by the statistics that they have asked for. */
final class Cases {
    private final Notation dice;
    private final List<Statistic> statistics;
    private final List<Case> cases;
    private final double mass;
    /** Many rulings start from the same cases, and go on to ask the same. */
    private final Map<Statistic, Cases> refined = new HashMap<>(2);

    private Cases(Notation dice, List<Statistic> statistics, List<Case> cases) {
        this.dice = dice;
        this.statistics = statistics;
        this.cases = cases;
        this.mass = cases.stream().mapToDouble(Case::probability).sum();
    }

    /** @throws TooLarge if they cannot be listed */
    static Cases all(Notation dice) {
        return new Cases(dice, List.of(), list(dice, List.of()));
    }

    private static List<Case> list(Notation dice, List<Statistic> statistics) {
        return JointDistribution.of(dice.expression(), statistics)
                .orElseThrow(() -> new TooLarge("the " + dice.text() + " has too many results"));
    }

    /** The same throws, told apart by this statistic too. */
    Cases by(Statistic statistic) {
        return statistics.contains(statistic)
                ? this
                : refined.computeIfAbsent(statistic, absent -> {
                    List<Statistic> more = Stream.concat(statistics.stream(), Stream.of(statistic))
                            .toList();
                    Set<Case> possible = new HashSet<>(cases);
                    List<Case> finer = list(dice, more).stream()
                            .filter(one -> possible.contains(one.withoutLast()))
                            .toList();
                    if (finer.isEmpty()) {
                        throw new TooLarge("a result of the " + dice.text() + " is too unlikely to list");
                    }
                    return new Cases(dice, more, finer);
                });
    }

    /** Parts them by an answer for each index. */
    Map<Integer, Cases> split(IntUnaryOperator answer) {
        Map<Integer, List<Case>> parts = new LinkedHashMap<>();
        for (int i = 0; i < cases.size(); i++) {
            parts.computeIfAbsent(answer.applyAsInt(i), absent -> new ArrayList<>())
                    .add(cases.get(i));
        }
        Map<Integer, Cases> split = new LinkedHashMap<>();
        parts.forEach((same, part) -> split.put(same, new Cases(dice, statistics, part)));
        return split;
    }

    /** Gives each case's value of a statistic that they are listed by. */
    IntUnaryOperator valuesOf(Statistic statistic) {
        int column = statistics.indexOf(statistic);
        return index -> cases.get(index).value(column, statistic);
    }

    int size() {
        return cases.size();
    }

    Case get(int index) {
        return cases.get(index);
    }

    double mass() {
        return mass;
    }
}
