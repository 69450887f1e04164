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
import org.jspecify.annotations.Nullable;

/**
 * A die that may be thrown several times for one result.
 *
 * @param plus what is added to every result
 */
public record Die(String name, Map<String, State> states, int plus) {
    public static final String START = "start";
    public static final int MAX_SIDES = 1_000;

    private static final Pattern PLAIN = Pattern.compile("([1-9]\\d?)?[dD]([1-9]\\d{0,2}|1000)");
    private static final Pattern PLUS = Pattern.compile("\\s*(.*?)\\s*(?:([+−–-])\\s*(\\d{1,4})\\s*)?");
    private static final int BYTES_PER_STATE = 256;
    private static final Cache<String, Optional<Die>> PLAIN_DICE = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(1 << 20)
            .weigher((String notation, Optional<Die> die) ->
                    BYTES_PER_STATE * (1 + die.map(known -> known.states.size()).orElse(0)))
            .build();

    /**
     * What a range of faces does.
     *
     * @param add null if the face itself is added
     * @param next null if the throw ends
     */
    public record Faces(
            int from,
            int to,
            @Nullable Integer add,
            Set<String> marks,
            @Nullable String next) {
        public int addedBy(int face) {
            return add == null ? face : add;
        }
    }

    /** The ranges cover each face once, in rising order from 1. */
    public record State(List<Faces> ranges) {
        public int sides() {
            return ranges.get(ranges.size() - 1).to();
        }

        public Faces rangeOf(int face) {
            int index = 0;
            while (ranges.get(index).to() < face) {
                index++;
            }
            return ranges.get(index);
        }
    }

    /** Reads the name of one of the given dice or plain notation, with or without a number added: {@code 3d6}, {@code D6 + 3}. */
    public static Optional<Die> of(String notation, Map<String, Die> named) {
        Matcher parts = PLUS.matcher(notation);
        if (notation.length() > 100 || !parts.matches()) {
            return Optional.empty();
        }
        int plus =
                parts.group(2) == null ? 0 : Integer.parseInt((parts.group(2).equals("+") ? "" : "-") + parts.group(3));
        String base = parts.group(1);
        return named.values().stream()
                .filter(die -> die.name.equalsIgnoreCase(base))
                .findFirst()
                .or(() -> PLAIN_DICE.get(base, Die::plain))
                .map(die -> plus == 0 ? die : new Die(notation, die.states, plus));
    }

    private static Optional<Die> plain(String notation) {
        Matcher parts = PLAIN.matcher(notation);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int count = Integer.parseInt(requireNonNullElse(parts.group(1), "1"));
        int sides = Integer.parseInt(parts.group(2));
        Map<String, State> states = new HashMap<>();
        for (int nth = 1; nth <= count; nth++) {
            String next = nth == count ? null : "die " + (nth + 1);
            states.put(nth == 1 ? START : "die " + nth, new State(List.of(new Faces(1, sides, null, Set.of(), next))));
        }
        return Optional.of(new Die(notation, states, 0));
    }

    public State state(String stateName) {
        return requireNonNull(states.get(stateName), stateName);
    }
}
