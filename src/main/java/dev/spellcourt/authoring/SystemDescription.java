package dev.spellcourt.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Timescale;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Layer;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.compile.Accessor;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.ruling.RequestSchema;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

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
        List<Timescale.Unit> timeUnits,
        List<Interpretation> rulings) {
    /** What a rule makes of a gap in the book. */
    public record Interpretation(String file, String text) {}

    public record OfAction(
            String id,
            String description,
            boolean forPlayers,
            boolean forEveryone,
            boolean automatic,
            boolean secret,
            List<String> rolesForPlayers,
            List<String> roles,
            List<String> reads,
            ObjectNode schema,
            JsonNode example) {
        /** The fields of its input that can be typed as one word, number or list of words. */
        public List<Input> inputs() {
            JsonNode input = schema.at("/properties/input");
            Set<String> required =
                    input.path("required").valueStream().map(JsonNode::asText).collect(Collectors.toSet());
            return input.path("properties")
                    .propertyStream()
                    .filter(field -> !field.getValue().has("properties")
                            && !field.getValue().has("additionalProperties")
                            && !field.getValue().path("items").has("properties"))
                    .map(field -> Input.of(field.getKey(), field.getValue(), required.contains(field.getKey())))
                    .toList();
        }
    }

    /**
     * One field of an action's input, as its schema has it.
     *
     * @param type that of JSON Schema; empty if it takes several
     * @param list the one whose names it takes
     * @param suggest the field of the actor's sheet that holds names for it
     */
    public record Input(
            String name,
            String type,
            String description,
            List<String> choices,
            boolean required,
            boolean forGm,
            @Nullable String list,
            @Nullable String suggest) {
        static Input of(String name, JsonNode schema, boolean required) {
            return new Input(
                    name,
                    schema.path("type").asText(),
                    schema.path("description").asText(),
                    schema.path("enum").valueStream().map(JsonNode::asText).toList(),
                    required,
                    schema.has("x-gm") || schema.has("x-secret"),
                    schema.path("x-list").textValue(),
                    schema.path("x-suggest").textValue());
        }
    }

    /** @throws Unknown if there is no such action */
    public OfAction action(String action) {
        return Unknown.pick("action", action, actions.stream().collect(Collectors.toMap(OfAction::id, each -> each)));
    }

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
                        fieldsReadBy(action, book),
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
                book.timescale().units(),
                book.code().rules().stream()
                        .map(CompiledRule::drl)
                        .flatMap(rule -> Stream.ofNullable(rule.ruling())
                                .map(text ->
                                        new Interpretation(rule.place().source().stem(), text)))
                        .distinct()
                        .toList());
    }

    /** The fields of the sheet that its rules may get or set. */
    private static List<String> fieldsReadBy(Action action, Rulebook book) {
        Set<String> types = book.sheet().parts().stream()
                .map(part -> part.type().getSimpleName())
                .collect(Collectors.toSet());
        Set<String> accessed = book.code().rules().stream()
                .filter(rule -> action.hasRule(rule.drl()))
                .flatMap(rule -> rule.accessors().stream())
                .filter(accessor -> types.contains(accessor.type()))
                .map(Accessor::property)
                .collect(Collectors.toSet());
        return book.sheet().properties().keySet().stream()
                .filter(field -> accessed.contains(StringUtils.capitalize(field)))
                .toList();
    }
}
