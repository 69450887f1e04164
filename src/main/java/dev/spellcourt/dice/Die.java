package dev.spellcourt.dice;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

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

    /** What one face does. Without a next state the throw ends. */
    public record Step(int add, Set<String> marks, @Nullable String next) {}

    /** Reads plain notation: {@code d20}, {@code 3d6}. */
    public static Optional<Die> plain(String notation) {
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
