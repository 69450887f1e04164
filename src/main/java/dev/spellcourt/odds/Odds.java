package dev.spellcourt.odds;

import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import java.util.Map;
import java.util.function.Consumer;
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
    public static Odds of(Rulebook system, String action, Request request) {
        return of(system, action, request, ruling -> {});
    }

    static Odds of(Rulebook system, String actionName, Request request, Consumer<Ruling> each) {
        Rulebook book = system.withVariants(request.variants());
        Action action = book.action(actionName);
        Tally tally = new Tally(Judge.preparedSheets(book, action, request), request.world());
        double remainder = Tree.explore(book, action, request, (ruling, probability) -> {
            tally.add(ruling, probability);
            each.accept(ruling);
        });
        return tally.odds(remainder, book.version());
    }
}
