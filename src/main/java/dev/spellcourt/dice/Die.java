package dev.spellcourt.dice;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A die that may be thrown several times for one result.
 *
 * @param states for each state, what each face does; face 1 is at index 0
 */
public record Die(String name, Map<String, List<Step>> states) {
    public static final String START = "start";
    public static final int MAX_SIDES = 1_000;

    private static final Pattern PLAIN = Pattern.compile("([1-9]\\d?)?[dD]([1-9]\\d{0,2}|1000)");
    private static final Pattern PLUS = Pattern.compile("\\s*(.*?)\\s*(?:([+−–-])\\s*(\\d{1,4})\\s*)?");
    private static final Cache<String, Optional<Die>> PLAIN_DICE =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(50).build();

    /** What one face does. Without a next state the throw ends. */
    public record Step(int add, Set<String> marks, @Nullable String next) {}

    /** Reads the name of one of the given dice or plain notation, with or without a number added: {@code 3d6}, {@code D6 + 3}. */
    public static Optional<Die> of(String notation, Map<String, Die> named) {
        Matcher parts = PLUS.matcher(notation);
        if (notation.length() > 100 || !parts.matches()) {
            return Optional.empty();
        }
        int plus =
                parts.group(2) == null ? 0 : Integer.parseInt((parts.group(2).equals("+") ? "" : "-") + parts.group(3));
        return named.values().stream()
                .filter(die -> die.name.equalsIgnoreCase(parts.group(1)))
                .findFirst()
                .or(() -> PLAIN_DICE.get(parts.group(1), Die::plain))
                .map(die -> plus == 0 ? die : die.plus(plus, notation));
    }

    /** The first throw gets a state of its own, since later ones may come back to the start. */
    private Die plus(int number, String newName) {
        String again = START + " again";
        Map<String, List<Step>> shifted = new HashMap<>();
        states.forEach((state, steps) -> shifted.put(
                state.equals(START) ? again : state,
                steps.stream()
                        .map(step -> START.equals(step.next()) ? new Step(step.add(), step.marks(), again) : step)
                        .toList()));
        shifted.put(
                START,
                requireNonNull(shifted.get(again)).stream()
                        .map(step -> new Step(step.add() + number, step.marks(), step.next()))
                        .toList());
        return new Die(newName, shifted);
    }

    private static Optional<Die> plain(String notation) {
        Matcher parts = PLAIN.matcher(notation);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int count = Integer.parseInt(requireNonNullElse(parts.group(1), "1"));
        int sides = Integer.parseInt(parts.group(2));
        Map<String, List<Step>> states = new HashMap<>();
        for (int nth = 1; nth <= count; nth++) {
            String next = nth == count ? null : "die " + (nth + 1);
            states.put(
                    nth == 1 ? START : "die " + nth,
                    IntStream.rangeClosed(1, sides)
                            .mapToObj(face -> new Step(face, Set.of(), next))
                            .toList());
        }
        return Optional.of(new Die(notation, states));
    }

    public List<Step> faces(String state) {
        return requireNonNull(states.get(state), state);
    }
}
