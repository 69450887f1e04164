package dev.spellcourt.odds;

import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.OmittedIfEmpty;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The chances of an action. docs/odds.md describes each field.
 *
 * @param changes for each field of a sheet that may change, the chance of each change
 * @param others in seat order, the chance of each outcome for that character
 * @param estimate present if the odds were sampled
 * @param refusal why the rules refuse the action, if they may
 */
public record Odds(
        Map<String, Double> outcomes,
        Map<String, Double> tags,
        Map<String, Map<String, Double>> rows,
        Map<String, Map<String, Double>> changes,
        Map<String, Map<String, Double>> values,
        @OmittedIfEmpty List<Map<String, Double>> others,
        double remainder,
        @Nullable Estimate estimate,
        @Nullable String refusal,
        String rulesVersion) {
    /** @param error how far any one chance may be off, 19 times in 20 */
    public record Estimate(int samples, double error) {
        /** The mass is the probability that was sampled; the rest is exact. */
        static Estimate of(int samples, double mass) {
            return new Estimate(
                    samples,
                    new BigDecimal(1.96 * 0.5 * mass / Math.sqrt(samples))
                            .round(new MathContext(2, RoundingMode.UP))
                            .doubleValue());
        }
    }

    /** @throws TooLarge if they would give too many figures */
    public static Odds of(Rulebook book, String action, Request request) {
        Tree.Explored<Tally> explored = Tree.explore(() -> new Tally(book, action, request));
        return explored.visitor().odds(explored.coverage());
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
