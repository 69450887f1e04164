package dev.spellcourt.rulebook;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.source.SourceLine;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A change by a variant or a table's house rules that affects a ruling.
 *
 * @param kind {@code option}, {@code rule}, {@code replaced}, {@code off}, {@code row} or {@code entry}
 */
public record Amendment(String layer, String kind, String name) {
    private static final Pattern LAYER = Pattern.compile("[^/]+/variants/([^/]+)/.*|(" + HouseRules.FOLDER + ")/.*");

    public static boolean isInLayer(SourceLine place) {
        return at(place, "", "").findAny().isPresent();
    }

    /** 0 in the system's own files, 1 in a variant and 2 in a table's house rules. */
    public static int rankOf(SourceLine place) {
        return at(place, "", "")
                .mapToInt(found -> found.layer().equals(HouseRules.FOLDER) ? 2 : 1)
                .findAny()
                .orElse(0);
    }

    /** Nothing, if the place is in the system's own files. */
    public static Stream<Amendment> at(SourceLine place, String kind, String name) {
        String file = place.source().name();
        if (!file.startsWith(HouseRules.FOLDER) && !file.contains("/variants/")) {
            return Stream.empty();
        }
        return LAYER.matcher(file)
                .results()
                .map(layer -> new Amendment(requireNonNullElse(layer.group(1), HouseRules.FOLDER), kind, name));
    }
}
