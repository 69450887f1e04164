package dev.spellcourt.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;

/** Times several contenders in turn, round after round, since a shared machine's speed drifts from minute to minute. */
final class Turns<T> {
    private final Map<String, Callable<T>> contenders = new LinkedHashMap<>();
    private final Map<String, List<T>> results = new HashMap<>();

    void add(String name, Callable<T> contender) {
        contenders.put(name, contender);
    }

    void run(int rounds) throws Exception {
        for (int round = 0; round < rounds; round++) {
            for (Map.Entry<String, Callable<T>> contender : contenders.entrySet()) {
                results.computeIfAbsent(contender.getKey(), name -> new ArrayList<>())
                        .add(contender.getValue().call());
            }
        }
    }

    double median(String name, ToDoubleFunction<T> figure) {
        double[] sorted =
                results.get(name).stream().mapToDouble(figure).sorted().toArray();
        return sorted[sorted.length / 2];
    }
}
