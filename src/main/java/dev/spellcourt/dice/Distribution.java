package dev.spellcourt.dice;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every result that a die can give, with its probability. An endless die is followed until next to nothing is left. */
public final class Distribution {
    private static final double NEGLIGIBLE = 1e-13;
    private static final int MAX_STEPS = 500_000;
    private static final LoadingCache<Die, Optional<List<Result>>> KNOWN =
            Caffeine.newBuilder().executor(Runnable::run).weakKeys().build(Distribution::compute);

    /** The faces are one of the shortest ways to throw it. */
    public record Result(int value, Set<String> marks, double probability, List<Integer> faces) {
        Result plus(Result same) {
            return new Result(value, marks, probability + same.probability, faces);
        }
    }

    private record Position(@Nullable String state, Throw sofar) {}

    private Distribution() {}

    /** Empty if the die has too many results to list. */
    public static Optional<List<Result>> of(Die die) {
        return KNOWN.get(die);
    }

    private static Optional<List<Result>> compute(Die die) {
        Map<Position, Result> finished = new LinkedHashMap<>();
        Map<Position, Result> live =
                Map.of(new Position(Die.START, Throw.NOTHING), new Result(0, Set.of(), 1, List.of()));
        int steps = 0;
        while (live.values().stream().mapToDouble(Result::probability).sum() > NEGLIGIBLE) {
            Map<Position, Result> next = new LinkedHashMap<>();
            for (Map.Entry<Position, Result> at : live.entrySet()) {
                List<Die.Step> sides = die.faces(requireNonNull(at.getKey().state()));
                steps += sides.size() + at.getValue().faces().size();
                if (steps > MAX_STEPS) {
                    return Optional.empty();
                }
                for (int face = 1; face <= sides.size(); face++) {
                    Die.Step step = sides.get(face - 1);
                    Throw after = at.getKey().sofar().after(step);
                    List<Integer> faces = Stream.concat(at.getValue().faces().stream(), Stream.of(face))
                            .toList();
                    (step.next() == null ? finished : next)
                            .merge(
                                    new Position(step.next(), after),
                                    new Result(
                                            after.value(),
                                            after.marks(),
                                            at.getValue().probability() / sides.size(),
                                            faces),
                                    Result::plus);
                }
            }
            live = next;
        }
        return Optional.of(List.copyOf(finished.values()));
    }
}
