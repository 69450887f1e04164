package dev.spellcourt.rulebook.source;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The files cannot be made into a rulebook. */
public class BrokenRules extends RuntimeException {
    public static final int MOST_REPORTED = 20;

    private static final long serialVersionUID = 1;

    private final transient List<Fault> faults;

    public BrokenRules(Fault fault) {
        this(List.of(fault));
    }

    public BrokenRules(List<Fault> faults) {
        super(null, null, false, false);
        this.faults = faults.stream().distinct().limit(MOST_REPORTED).toList();
    }

    /** Goes on past a broken item, so that one attempt reports as many faults as are shown. */
    public static <T, R> List<R> mapAll(Stream<T> items, Function<T, R> work) {
        List<R> results = new ArrayList<>();
        Set<Fault> faults = new LinkedHashSet<>();
        for (Iterator<T> each = items.iterator(); each.hasNext() && faults.size() < MOST_REPORTED; ) {
            T item = each.next();
            try {
                results.add(work.apply(item));
            } catch (BrokenRules e) {
                faults.addAll(e.faults);
            }
        }
        throwIfAny(List.copyOf(faults));
        return List.copyOf(results);
    }

    public static void throwIfAny(List<Fault> faults) {
        if (!faults.isEmpty()) {
            throw new BrokenRules(faults);
        }
    }

    public List<Fault> faults() {
        return faults;
    }

    @Override
    public String getMessage() {
        return faults.stream().map(Fault::toString).collect(joining("\n"));
    }
}
