package dev.spellcourt.dice;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A game's own dice, and the notation that may name them. */
public final class DiceSet {
    private static final int MAX_CACHED = 500;

    private static final Pattern LOOKS_LIKE_DICE = Pattern.compile("(?i)(?<![\\p{L}_])d ?[\\d%]|\\dd(?!\\p{L})");

    private final Map<String, Die> own;
    /** Rules name the same few dice in every ruling. */
    private final Map<String, Notation> parsed = new ConcurrentHashMap<>();

    public DiceSet(Map<String, Die> own) {
        this.own = own;
    }

    /** @throws BadNotation if it is none */
    public Notation parse(String text) {
        Notation notation = parsed.get(text);
        if (notation == null) {
            notation = new Notation(text.strip(), new DiceParser(text, own).whole());
            if (parsed.size() < MAX_CACHED) {
                parsed.put(text, notation);
            }
        }
        return notation;
    }

    /** Empty unless the text is notation with a die in it. */
    public Optional<Notation> find(String text) {
        try {
            return Optional.of(parse(text)).filter(Notation::hasDice);
        } catch (BadNotation e) {
            return Optional.empty();
        }
    }

    /** Whether text is meant as dice, even if it is written wrongly. */
    public static boolean looksLikeDice(String text) {
        return LOOKS_LIKE_DICE.matcher(text).find();
    }

    public Stream<String> marks() {
        return own.values().stream()
                .flatMap(die -> die.states().values().stream())
                .flatMap(state -> state.ranges().stream())
                .flatMap(range -> range.marks().stream());
    }
}
