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

/** One request under two sets of rules: the odds of each, and the likeliest rolls on which they differ. */
public record Comparison(Odds before, Odds after, List<Example> examples) {
    private static final int MOST_EXAMPLES = 5;

    /** The same faces under both. */
    public record Example(Map<String, List<Integer>> rolls, Ruling before, Ruling after) {}

    /** Both rule on each branch of one tree, so it tells apart all that either can. */
    public static Comparison of(Rulebook before, Rulebook after, String action, Request request) {
        Request ofBefore = fitted(request, before, after, action);
        Request ofAfter = fitted(request, after, before, action);
        Tree.Explored<Sides> explored = Tree.explore(() -> new Sides(
                new Tally(before, action, ofBefore), new Tally(after, action, ofAfter), new LinkedHashMap<>()));
        Sides sides = explored.visitor();
        List<Example> examples = sides.differences().values().stream()
                .map(found -> new Example(
                        found.rolls(),
                        replay(before, action, ofBefore, found.rolls(), found.before()),
                        replay(after, action, ofAfter, found.rolls(), found.after())))
                .toList();
        return new Comparison(
                sides.one().odds(explored.coverage()), sides.other().odds(explored.coverage()), examples);
    }

    private record Sides(Tally one, Tally other, Map<List<Object>, Example> differences) implements Consumer<Walk> {
        @Override
        public void accept(Walk walk) {
            Ruling first = one.rule(walk);
            Ruling second = other.rule(walk);
            one.add(first, walk.probability());
            other.add(second, walk.probability());
            if (differences.size() < MOST_EXAMPLES && !comparedFields(first).equals(comparedFields(second))) {
                differences.computeIfAbsent(
                        List.of(summaryOf(first), summaryOf(second)), kind -> new Example(walk.faces(), first, second));
            }
        }
    }

    /** A branch stands for many throws, so an example is ruled anew on one. If the two throw different dice for a roll, it may fit only one. */
    private static Ruling replay(
            Rulebook book, String action, Request request, Map<String, List<Integer>> faces, Ruling otherwise) {
        try {
            return Judge.rule(book, action, request.withDice(faces, true, 0L));
        } catch (BadInput otherDie) {
            return otherwise;
        }
    }

    /** The request must have a seed, which gives both the same faces. */
    public static Example roll(Rulebook before, Rulebook after, String action, Request request) {
        Ruling one = Judge.rule(before, action, fitted(request, before, after, action));
        Ruling other = Judge.rule(after, action, fitted(request, after, before, action));
        Map<String, List<Integer>> rolls = new LinkedHashMap<>(one.rolls());
        rolls.putAll(other.rolls());
        return new Example(rolls, one, other);
    }

    private static List<Object> summaryOf(Ruling ruling) {
        return List.of(
                requireNonNullElse(ruling.outcome(), ruling.status().word()),
                ruling.tags(),
                ruling.draws().stream().map(Ruling.Draw::key).toList());
    }

    private static List<Object> comparedFields(Ruling ruling) {
        return List.of(
                summaryOf(ruling),
                ruling.draws().stream().map(Ruling.Draw::text).toList(),
                ruling.values(),
                ruling.actor(),
                ruling.others(),
                ruling.world());
    }

    private static Request fitted(Request request, Rulebook side, Rulebook other, String action) {
        return request.withoutWhatOnly(
                other.withVariants(request.variants()), side.withVariants(request.variants()), action);
    }
}
