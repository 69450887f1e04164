package dev.spellcourt.schema;

import static java.util.stream.Collectors.joining;

import dev.spellcourt.facts.Names;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** "Did you mean" suggestions for an unknown name. */
public final class Spelling {
    private static final int MOST_LISTED = 40;

    private Spelling() {}

    /** The known name that the given one may be a typo of. */
    public static Optional<String> nearest(String name, Collection<String> known) {
        String typed = Names.key(name);
        LevenshteinDistance slips = new LevenshteinDistance(Math.min(3, 1 + typed.length() / 3));
        ToIntFunction<String> distance = candidate -> slips.apply(typed, Names.key(candidate));
        return known.stream()
                .filter(candidate -> distance.applyAsInt(candidate) >= 0)

                // A field and a type may differ only in the case of the first letter.
                .min(Comparator.comparingInt(distance)
                        .thenComparing(candidate -> startsSmall(candidate) != startsSmall(name)))
                .or(() -> known.stream()
                        .filter(candidate -> typed.length() > 3
                                && Names.key(candidate).startsWith(typed)
                                && candidate.length() <= typed.length() + 3)
                        .findFirst());
    }

    private static boolean startsSmall(String word) {
        return !word.isEmpty() && Character.isLowerCase(word.charAt(0));
    }

    /** A clause that lists what is known, and offers the nearest. */
    public static String choices(String name, Collection<String> known) {
        String listed = known.isEmpty()
                ? "there are none"
                : "known are "
                        + known.stream()
                                .limit(MOST_LISTED)
                                .map(BadInput::shorten)
                                .collect(joining(", "));
        String more = known.size() > MOST_LISTED ? " and " + (known.size() - MOST_LISTED) + " more" : "";
        return listed
                + more
                + nearest(name, known)
                        .map(near -> ". Did you mean " + near + "?")
                        .orElse("");
    }
}
