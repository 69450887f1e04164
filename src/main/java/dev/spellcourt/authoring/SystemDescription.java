package dev.spellcourt.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.rulebook.Layer;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.RequestSchema;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** A system as other programs see it. docs/api.md and openapi.yaml describe each field. */
public record SystemDescription(
        String id,
        String name,
        String description,
        String credit,
        String rulesVersion,
        List<OfAction> actions,
        Set<String> charts,
        Map<String, String> variants,
        Map<String, String> dangers,
        Set<String> lists,
        List<Timescale.Unit> timeUnits) {
    public record OfAction(
            String id,
            String description,
            boolean forPlayers,
            boolean forEveryone,
            boolean automatic,
            boolean secret,
            List<String> rolesForPlayers,
            List<String> roles,
            ObjectNode schema,
            JsonNode example) {}

    /** For a list of systems. */
    public record Brief(
            String id, String name, String description, String credit, String rulesVersion, Set<String> actions) {
        public static Brief of(Rulebook book) {
            return new Brief(
                    book.id(),
                    book.about().name(),
                    book.about().description(),
                    book.about().credit(),
                    book.version(),
                    book.actions().keySet());
        }
    }

    public static SystemDescription of(Rulebook book, Function<String, JsonNode> exampleOf) {
        // In the order of the examples, which is the designer's.
        List<String> order = List.copyOf(book.about().examples().keySet());
        List<OfAction> actions = book.actions().values().stream()
                .sorted(Comparator.comparingInt(
                        action -> Math.floorMod(order.indexOf(action.name()), order.size() + 1)))
                .map(action -> new OfAction(
                        action.name(),
                        action.doc(),
                        action.isForPlayers(),
                        action.roleOfTheRest().isPresent(),
                        action.runsOnView() || action.runsOnEdit(),
                        action.readsSecrets(),
                        action.rolesForPlayers(),
                        action.roles(),
                        RequestSchema.of(book, action),
                        exampleOf.apply(action.name())))
                .toList();
        Map<String, String> variants = new TreeMap<>();
        Layer.variantsOf(book.sources())
                .forEach(name ->
                        variants.put(name, Layer.variant(book.sources(), name).description()));
        return new SystemDescription(
                book.id(),
                book.about().name(),
                book.about().description(),
                book.about().credit(),
                book.version(),
                actions,
                book.charts().keySet(),
                variants,
                book.about().dangers(),
                book.lists().keySet(),
                book.timescale().units());
    }
}
