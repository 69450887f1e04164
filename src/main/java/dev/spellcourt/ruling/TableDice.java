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
    private final Map<String, List<Integer>> used = new LinkedHashMap<>();
    private int count;
    private boolean thrown;

    public TableDice(Request request) {
        this.request = request;
        given = requireNonNullElse(request.rolls(), Map.of());
        mayThrow = request.rolls() == null || request.rollRest();
        seed = request.seed();
    }

    @Override
    public Attempt roll(String name, Die die) {
        // Each roll has a stream of its own, so that a seed gives it the same faces whatever else is rolled or brought.
        RandomGenerator chance =
                seed == null ? SECURE : new SplittableRandom(new SplittableRandom(seed).nextLong() + name.hashCode());
        List<Integer> brought = given.getOrDefault(name, List.of());
        List<Integer> faces = new ArrayList<>();
        Throw result = Throw.startOf(die);
        String state = Die.START;
        while (state != null) {
            Die.State current = die.state(state);
            int sides = current.sides();
            int face;
            if (faces.size() < brought.size()) {
                face = brought.get(faces.size());
                if (seed != null) {
                    chance.nextInt(sides);
                }
            } else if (mayThrow) {
                face = 1 + chance.nextInt(sides);
                thrown = true;
            } else {
                return new FaceNeeded(sides);
            }
            if (face > sides) {
                throw new BadInput(
                        "rolls." + name + "[" + faces.size() + "]",
                        "must be a face of the %s, from 1 to %d, not %d".formatted(die.name(), sides, face));
            }
            if (++count > MAX_FACES) {
                throw new BadInput("rolls", "would hold more than " + MAX_FACES + " faces, the limit for one ruling");
            }
            faces.add(face);
            used.put(name, faces);
            Die.Faces range = current.rangeOf(face);
            result = result.after(face, range);
            state = range.next();
        }
        if (brought.size() > faces.size()) {
            throw new BadInput(
                    "rolls." + name, "has faces left over: the %s ends with %s".formatted(die.name(), faces));
        }
        return new Landed(result);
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
        used.forEach((name, thrown) ->
                faces.merge(name, thrown, (brought, all) -> all.size() > brought.size() ? all : brought));
        return request.withDice(faces, mayThrow, seed);
    }
}
