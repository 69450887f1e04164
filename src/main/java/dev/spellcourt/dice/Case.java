package dev.spellcourt.dice;

import com.google.errorprone.annotations.concurrent.LazyInit;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The throws that agree in some statistics: those values, their probability, and one such throw. */
public final class Case {
    private final int[] values;
    private final Supplier<List<Integer>> faces;
    private double probability;

    @LazyInit
    private volatile @Nullable List<Integer> exampleFaces;

    @LazyInit
    private volatile @Nullable Throw example;

    Case(int[] values, double probability, Supplier<List<Integer>> faces) {
        this.values = values;
        this.probability = probability;
        this.faces = faces;
    }

    int[] values() {
        return values;
    }

    Supplier<List<Integer>> lazyFaces() {
        return faces;
    }

    /** The index is that of the statistic among those that the cases were listed for. */
    public int value(int index, Statistic statistic) {
        return statistic.reported(values[index]);
    }

    /** The case of the same statistics but the last. It serves only to compare with. */
    public Case withoutLast() {
        return new Case(Arrays.copyOf(values, values.length - 1), probability, faces);
    }

    public double probability() {
        return probability;
    }

    public List<Integer> faces() {
        List<Integer> known = exampleFaces;
        if (known == null) {
            known = faces.get();
            exampleFaces = known;
        }
        return known;
    }

    public Throw example(DiceExpression dice) {
        Throw known = example;
        if (known == null) {
            Iterator<Integer> each = faces().iterator();
            known = Throw.of(dice, (state, wanted) -> each.next());
            example = known;
        }
        return known;
    }

    /** Adds this case to the others, or its probability to the one that has the same values. */
    void addTo(Map<Case, Case> cases) {
        Case same = cases.putIfAbsent(this, this);
        if (same != null) {
            same.probability += probability;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Case same && Arrays.equals(values, same.values);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int value : values) {
            // Arrays.hashCode gives small numbers too few different hashes.
            hash = hash * 1_000_003 + value;
        }
        return hash;
    }
}
