package dev.spellcourt.rulebook.source;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The files cannot be made into a rulebook. */
public class BrokenRules extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int MOST_REPORTED = 20;

    private final transient List<Fault> faults;

    public BrokenRules(Fault fault) {
        this(List.of(fault));
    }

    public BrokenRules(List<Fault> faults) {
        super(null, null, false, false);
        this.faults = faults.stream().distinct().limit(MOST_REPORTED).toList();
    }

    /** Works on every item, so that one attempt reports the faults of them all. */
    public static <T, R> List<R> mapAll(Stream<T> items, Function<T, R> work) {
        record Attempt<R>(Optional<R> result, List<Fault> faults) {}
        List<Attempt<R>> attempts = items.map(item -> {
                    try {
                        return new Attempt<>(Optional.of(work.apply(item)), List.of());
                    } catch (BrokenRules e) {
                        return new Attempt<R>(Optional.empty(), e.faults);
                    }
                })
                .toList();
        throwIfAny(
                attempts.stream().flatMap(attempt -> attempt.faults().stream()).toList());
        return attempts.stream().flatMap(attempt -> attempt.result().stream()).toList();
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
