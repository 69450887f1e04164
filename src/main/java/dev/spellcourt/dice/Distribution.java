package dev.spellcourt.dice;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every result that a die can give, with its probability. An endless die is followed until the remaining probability is negligible. */
public final class Distribution {
    private static final double NEGLIGIBLE = 1e-13;
    private static final int MAX_STEPS = 1_000_000;
    private static final int MAX_THROWS = 1_000;
    private static final int MAX_BYTES = 16 << 20;
    private static final int BYTES_PER_POSITION = 80;
    private static final int BYTES_PER_MARK = 64;

    /** Keyed by the identity of a die's states, which it shares with the same die plus any number. */
    private static final Cache<Map<String, Die.State>, Known> KNOWN = Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakKeys()
            .maximumWeight(2L * MAX_BYTES)
            .weigher((Map<String, Die.State> states, Known known) -> known.bytes())
            .build();

    /** One result, with one of the shortest ways to throw it. */
    public record Result(
            int value,
            Set<String> marks,
            double probability,
            @Nullable LastFace way) {
        public List<Integer> faces() {
            Deque<Integer> faces = new ArrayDeque<>();
            for (LastFace last = way; last != null; last = last.before()) {
                faces.push(last.face());
            }
            return List.copyOf(faces);
        }

        private Result withChanceOf(Result same) {
            return new Result(value, marks, probability + same.probability, way);
        }
    }

    /** A linked list of faces, so that throws which begin alike share their beginning. */
    public record LastFace(int face, @Nullable LastFace before) {}

    private record Known(Optional<List<Result>> results, int bytes) {}

    /** The marks are an index into {@link #markSets}, which is quicker to compare than the set. */
    private record Position(@Nullable String state, int value, int marks) {}

    private final Die die;
    private final List<Set<String>> markSets = new ArrayList<>(List.of(Set.of()));
    private final Map<Set<String>, Integer> markSetIndexes = new HashMap<>();
    private final Map<Position, Result> finished = new LinkedHashMap<>();
    private long steps;
    private long bytes;

    private Distribution(Die die) {
        this.die = die;
    }

    /** Empty if the die has too many results to list. */
    public static Optional<List<Result>> of(Die die) {
        Optional<List<Result>> results = KNOWN.get(die.states(), states -> new Distribution(die).compute())
                .results();
        return die.plus() == 0
                ? results
                : results.map(all -> all.stream()
                        .map(result ->
                                new Result(result.value + die.plus(), result.marks, result.probability, result.way))
                        .toList());
    }

    private Known compute() {
        Map<Position, Result> live = Map.of(new Position(Die.START, 0, 0), new Result(0, Set.of(), 1, null));
        for (int thrown = 0;
                live.values().stream().mapToDouble(Result::probability).sum() > NEGLIGIBLE;
                thrown++) {
            Map<Position, Result> next = new LinkedHashMap<>();
            for (Map.Entry<Position, Result> at : live.entrySet()) {
                Die.State state = die.state(requireNonNull(at.getKey().state()));
                double chance = at.getValue().probability() / state.sides();
                for (Die.Faces range : state.ranges()) {
                    follow(at.getKey(), at.getValue(), range, chance, range.next() == null ? finished : next);
                    if (thrown >= MAX_THROWS || steps > MAX_STEPS || bytes > MAX_BYTES) {
                        return new Known(Optional.empty(), BYTES_PER_POSITION);
                    }
                }
            }
            live = next;
        }
        return new Known(Optional.of(List.copyOf(finished.values())), (int) bytes);
    }

    private void follow(Position from, Result sofar, Die.Faces range, double chance, Map<Position, Result> into) {
        int marks = marksAfter(from.marks(), range);
        int known = into.size();
        for (int face = range.from(); face <= range.to(); face++) {
            int value = from.value() + range.addedBy(face);
            into.merge(
                    new Position(range.next(), value, marks),
                    new Result(value, markSets.get(marks), chance, new LastFace(face, sofar.way())),
                    Result::withChanceOf);
        }
        steps += range.to() - range.from() + 1 + range.marks().size();
        bytes += (long) BYTES_PER_POSITION * (into.size() - known);
    }

    private int marksAfter(int before, Die.Faces range) {
        Set<String> marks = Throw.union(markSets.get(before), range.marks());
        if (marks.size() == markSets.get(before).size()) {
            return before;
        }
        steps += marks.size();
        return markSetIndexes.computeIfAbsent(marks, added -> {
            bytes += (long) BYTES_PER_MARK * (added.size() + 2);
            markSets.add(added);
            return markSets.size() - 1;
        });
    }
}
