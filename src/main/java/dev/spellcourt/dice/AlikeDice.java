package dev.spellcourt.dice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** So many dice of a pool that show one result, after those counted before. It gives the faces of them all. */
record AlikeDice(Die die, Distribution.Result result, int dice, Supplier<List<Integer>> before)
        implements Supplier<List<Integer>> {
    /** In the order in which {@link Throw} takes them. */
    @Override
    public List<Integer> get() {
        List<List<Integer>> each = new ArrayList<>();
        for (Supplier<List<Integer>> at = this; at instanceof AlikeDice alike; at = alike.before()) {
            each.addAll(Collections.nCopies(alike.dice(), alike.result().faces()));
        }
        if (die.form() == Die.Form.ONE_BY_ONE) {
            return each.stream().flatMap(List::stream).toList();
        }
        return IntStream.range(0, each.stream().mapToInt(List::size).max().orElse(0))
                .boxed()
                .flatMap(round ->
                        each.stream().filter(faces -> round < faces.size()).map(faces -> faces.get(round)))
                .toList();
    }
}
