package dev.spellcourt.odds;

import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Request;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The chances of an action. docs/odds.md describes each field.
 *
 * @param changes for each field of a sheet that may change, the chance of each change
 * @param refusal why the rules refuse the action, if they may
 */
public record Odds(
        Map<String, Double> outcomes,
        Map<String, Double> tags,
        Map<String, Map<String, Double>> rows,
        Map<String, Map<String, Double>> changes,
        Map<String, Map<String, Double>> values,
        double remainder,
        @Nullable String refusal,
        String rulesVersion) {
    /** @throws TooLarge if the dice can fall in too many ways */
    public static Odds of(Rulebook book, String action, Request request) {
        Tally tally = new Tally(book, action, request);
        return tally.odds(Tree.explore(walk -> tally.add(tally.rule(walk), walk.probability())));
    }

    /** How many chances it gives. */
    int size() {
        return outcomes.size()
                + tags.size()
                + Stream.of(rows, changes, values)
                        .flatMap(groups -> groups.values().stream())
                        .mapToInt(Map::size)
                        .sum();
    }
}
