package dev.spellcourt.mcp;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.authoring.SystemDescription;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.RulingFields;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.access.RulesView;
import dev.spellcourt.table.play.TableActions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The tools that change nothing, and that work on a game with no key. */
record GameTools(ToolCall call) {
    private static final int MOST_NAMES = 200;

    record Describe(@Nullable String game, @Nullable String table, String action) {}

    record Rule(
            String game,
            String action,
            JsonNode request,
            @Nullable String fields) {}

    record Weigh(@Nullable String game, @Nullable String table, String action, JsonNode request) {}

    private record Game(
            String id,
            String name,
            String description,
            Map<String, String> actions,
            Map<String, String> variants,
            Set<String> charts,
            Set<String> lists) {}

    /** @param names by input, the first of those that its list has */
    private record DescribedAction(@JsonUnwrapped SystemDescription.OfAction action, Map<String, List<String>> names) {}

    Object list() {
        return call.systems().liveRules().books().stream()
                .map(book -> call.systems().view(book).description())
                .map(game -> new Game(
                        game.id(),
                        game.name(),
                        game.description(),
                        game.actions().stream()
                                .filter(action -> !action.automatic())
                                .collect(Collectors.toMap(
                                        SystemDescription.OfAction::id,
                                        SystemDescription.OfAction::description,
                                        (one, other) -> one,
                                        LinkedHashMap::new)),
                        game.variants(),
                        game.charts(),
                        game.lists()))
                .toList();
    }

    Object describe(Describe given) {
        return call.isAtTable(given.game(), given.table())
                ? call.table(given.table()).view(view -> describe(view.rules(), given.action()))
                : describe(call.systems().view(call.systems().inForce(requireNonNull(given.game()))), given.action());
    }

    private static DescribedAction describe(RulesView rules, String name) {
        SystemDescription.OfAction action = rules.description().action(name);
        Map<String, List<String>> names = new TreeMap<>();
        action.inputs().stream()
                .filter(input -> input.list() != null)
                .forEach(input -> names.put(
                        input.name(),
                        rules.namesIn(requireNonNull(input.list()))
                                .limit(MOST_NAMES)
                                .toList()));
        return new DescribedAction(action, names);
    }

    Object rule(Rule given) {
        RulingFields fields =
                given.fields() == null ? RulingFields.ALL.without("trace") : RulingFields.parse(given.fields());
        return fields.trim(
                Judge.rule(bookFor(given.game(), given.action()), given.action(), requestOf(given.request()), fields));
    }

    Object odds(Weigh given) {
        if (!call.isAtTable(given.game(), given.table())) {
            Rulebook book = bookFor(requireNonNull(given.game()), given.action());
            return call.slowly(() -> Odds.of(book, given.action(), requestOf(given.request())));
        }
        Commands.StartAction command =
                BadInput.at("request", () -> Json.convert(given.request(), Commands.StartAction.class));
        return call.slowlyAt(
                given.table(),
                call.table(given.table()).odds(context -> new TableActions(context).odds(given.action(), command)));
    }

    private Rulebook bookFor(String game, String action) {
        return call.systems().requireMayRule(call.systems().inForce(game), action);
    }

    private static Request requestOf(JsonNode json) {
        return BadInput.at("request", () -> Request.read(json));
    }
}
