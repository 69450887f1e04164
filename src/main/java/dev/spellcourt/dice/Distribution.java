package dev.spellcourt.dice;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Every result that one die can give, with its probability.
 *
 * @param endless whether it was followed only until the remaining probability was negligible
 */
public record Distribution(List<Result> results, boolean endless) {
    private static final double NEGLIGIBLE = 1e-13;
    private static final int MAX_STEPS = 1_000_000;
    private static final int MAX_THROWS = 1_000;
    private static final int MAX_POSITIONS = 100_000;
    private static final Cache<Die, Optional<Distribution>> CACHE = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(2L * MAX_POSITIONS)
            .weigher((Die die, Optional<Distribution> known) ->
                    die.states().size() + known.map(all -> all.results.size()).orElse(0))
            .softValues()
            .build();

    /** One result, with one of the shortest ways to throw it. */
    public record Result(
            Die.Progress progress,
            double probability,
            @Nullable LastFace way) {
        public List<Integer> faces() {
            Deque<Integer> faces = new ArrayDeque<>();
            for (LastFace last = way; last != null; last = last.before()) {
                faces.push(last.face());
            }
            return List.copyOf(faces);
        }

        Result withChanceOf(Result same) {
            return new Result(progress, probability + same.probability, way);
        }
    }

    /** A linked list of faces, so that throws which begin alike share their beginning. */
    public record LastFace(int face, @Nullable LastFace before) {}

    /** Empty if the die has too many results to list. */
    public static Optional<Distribution> of(Die die) {
        return CACHE.get(die, Distribution::compute);
    }

    private static Optional<Distribution> compute(Die die) {
        Map<Die.Progress, Result> finished = new LinkedHashMap<>();
        Collection<Result> live = List.of(new Result(Die.Progress.NONE, 1, null));
        long steps = 0;
        long positions = 0;
        for (int thrown = 0; live.stream().mapToDouble(Result::probability).sum() > NEGLIGIBLE; thrown++) {
            Map<Die.Progress, Result> next = new LinkedHashMap<>();
            for (Result sofar : live) {
                Die.State state = die.state(requireNonNull(sofar.progress().state()));
                for (Die.Faces range : state.ranges()) {
                    for (int face = range.from(); face <= range.to(); face++) {
                        Die.Progress after = sofar.progress().after(face, range);
                        (after.state() == null ? finished : next)
                                .merge(
                                        after,
                                        new Result(
                                                after,
                                                sofar.probability() / state.sides(),
                                                new LastFace(face, sofar.way())),
                                        Result::withChanceOf);
                        // Marks are compared and copied at each step.
                        steps += 1 + after.marks().size();
                        if (thrown >= MAX_THROWS
                                || steps > MAX_STEPS
                                || positions + next.size() + finished.size() > MAX_POSITIONS) {
                            return Optional.empty();
                        }
                    }
                }
            }
            positions += next.size();
            live = next.values();
        }
        return Optional.of(new Distribution(List.copyOf(finished.values()), !live.isEmpty()));
    }
}
