package dev.spellcourt.odds;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One request under two sets of rules: the odds of each, and the likeliest rolls on which they part. */
public record Comparison(Odds before, Odds after, List<Example> examples) {
    private static final int MOST_EXAMPLES = 5;

    /** The same faces under both. */
    public record Example(Map<String, List<Integer>> rolls, Ruling before, Ruling after) {}

    public static Comparison of(Rulebook before, Rulebook after, String action, Request request) {
        Map<List<Object>, Example> examples = new LinkedHashMap<>();
        // Each tree tells apart only what its own rules can, so both are searched.
        Consumer<Ruling> search = leaf -> {
            if (examples.size() < MOST_EXAMPLES && !before.version().equals(after.version())) {
                try {
                    Example example = roll(before, after, action, request.withDice(leaf.rolls(), true, 0L));
                    if (!substance(example.before()).equals(substance(example.after()))) {
                        examples.putIfAbsent(List.of(gist(example.before()), gist(example.after())), example);
                    }
                } catch (BadInput e) {
                    // The two may throw different dice for one roll, and then these faces mean nothing to the other.
                    if (!e.field().startsWith("rolls")) {
                        throw e;
                    }
                }
            }
        };
        return new Comparison(
                Odds.of(before, action, request, search),
                Odds.of(after, action, request, search),
                List.copyOf(examples.values()));
    }

    /** The request must have a seed, which gives both the same faces. */
    public static Example roll(Rulebook before, Rulebook after, String action, Request request) {
        Ruling one = Judge.rule(before, action, request);
        Ruling other = Judge.rule(after, action, request);
        Map<String, List<Integer>> rolls = new LinkedHashMap<>(one.rolls());
        rolls.putAll(other.rolls());
        return new Example(rolls, one, other);
    }

    private static List<Object> gist(Ruling ruling) {
        return List.of(
                requireNonNullElse(ruling.outcome(), ruling.status().word()),
                ruling.tags(),
                ruling.draws().stream().map(Ruling.Draw::key).toList());
    }

    private static List<Object> substance(Ruling ruling) {
        return List.of(gist(ruling), ruling.summary(), ruling.values(), ruling.actor(), ruling.others());
    }
}
