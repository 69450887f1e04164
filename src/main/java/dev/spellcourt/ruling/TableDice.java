package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.dice.Dice;
import dev.spellcourt.dice.Die;
import dev.spellcourt.dice.Throw;
import dev.spellcourt.schema.BadInput;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The faces that a request brings, and the server's own throws where the request allows them. */
public final class TableDice implements Dice {
    static final int MAX_FACES = 1_000;

    private static final RandomGenerator SECURE = new SecureRandom();

    private final Request request;
    private final Map<String, List<Integer>> given;
    private final boolean mayThrow;
    private final @Nullable Long seed;
    private final Consumer<Wanted> beforeTakingGiven;
    private final Map<String, List<Integer>> used = new LinkedHashMap<>();
    private final Map<String, Faces> byRoll = new LinkedHashMap<>();
    private int count;
    private boolean thrown;

    /** Ends a throw that lacks a face. */
    private static final class Missing extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient FacesNeeded needed;

        Missing(FacesNeeded needed) {
            super(null, null, false, false);
            this.needed = needed;
        }
    }

    /** The faces of one roll, through all its throws. */
    private final class Faces implements Throw.FaceSource {
        private final Wanted roll;
        private final List<Integer> brought;
        private final List<Integer> taken = new ArrayList<>();
        private final RandomGenerator chance;

        Faces(Wanted roll) {
            this.roll = roll;
            brought = given.getOrDefault(roll.name(), List.of());
            // Each roll has a stream of its own, so that a seed gives it the same faces whatever else is rolled or
            // brought.
            chance = seed == null
                    ? SECURE
                    : new SplittableRandom(
                            new SplittableRandom(seed).nextLong() + roll.name().hashCode());
        }

        @Override
        public int next(Die.State state, int wanted) {
            int face;
            if (taken.size() < brought.size()) {
                face = fitted(brought.get(taken.size()), state);
                if (seed != null) {
                    chance.nextInt(state.sides());
                }
            } else if (mayThrow) {
                face = state.lowest() + chance.nextInt(state.sides());
                thrown = true;
            } else {
                throw new Missing(new FacesNeeded(state, wanted));
            }
            if (++count > MAX_FACES) {
                throw new BadInput("rolls", "would hold more than " + MAX_FACES + " faces, the limit for one ruling");
            }
            taken.add(face);
            used.put(roll.name(), taken);
            return face;
        }

        /** A percentile die shows 100 as 00. */
        private int fitted(int face, Die.State state) {
            beforeTakingGiven.accept(roll);
            if (face == 0 && state.lowest() == 1 && state.highest() == 100) {
                return 100;
            } else if (face < state.lowest() || face > state.highest()) {
                throw new BadInput(
                        "rolls." + roll.name() + "[" + taken.size() + "]",
                        "must be a face of the %s, from %d to %d, not %d"
                                .formatted(roll.dice().text(), state.lowest(), state.highest(), face));
            }
            return face;
        }
    }

    public TableDice(Request request) {
        this(request, roll -> {});
    }

    /** @param beforeTakingGiven may throw, to refuse the faces that were brought for a roll */
    public TableDice(Request request, Consumer<Wanted> beforeTakingGiven) {
        this.request = request;
        this.beforeTakingGiven = beforeTakingGiven;
        given = requireNonNullElse(request.rolls(), Map.of());
        mayThrow = request.rolls() == null || request.rollRest();
        seed = request.seed();
    }

    @Override
    public Attempt roll(Wanted wanted) {
        try {
            return new Landed(Throw.of(
                    wanted.dice().expression(), byRoll.computeIfAbsent(wanted.name(), name -> new Faces(wanted))));
        } catch (Missing missing) {
            return missing.needed;
        }
    }

    @Override
    public void requireNoFacesLeftOver() {
        byRoll.forEach((name, faces) -> {
            if (faces.brought.size() > faces.taken.size()) {
                throw new BadInput(
                        "rolls." + name,
                        "has faces left over: the %s ends with %s"
                                .formatted(faces.roll.dice().text(), faces.taken));
            }
        });
    }

    @Override
    public Map<String, List<Integer>> faces() {
        return used;
    }

    /** Whether any face came from the server, and not from the request. */
    public boolean hasThrown() {
        return thrown;
    }

    /** The request with the faces thrown so far, so that a ruling that starts over meets the same dice. */
    public Request requestWithFaces() {
        Map<String, List<Integer>> faces = new LinkedHashMap<>(given);
        used.forEach((name, taken) ->
                faces.merge(name, taken, (brought, all) -> all.size() > brought.size() ? all : brought));
        return request.withDice(faces, mayThrow, seed);
    }
}
