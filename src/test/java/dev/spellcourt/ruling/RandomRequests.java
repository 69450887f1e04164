package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.Json;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Makes up requests from an action's schema: mostly plausible, now and then at a limit or plainly wrong. */
record RandomRequests(Rulebook book, RandomGenerator random) {
    private static final List<String> WORDS = List.of(
            "fire",
            "Sweat",
            "forbidden",
            "touch",
            "2 rounds",
            "1 year",
            "9999999 years",
            "1/2 m r",
            "mild",
            "penalty",
            "unconscious",
            "passive spell",
            "active spell",
            "",
            "${x} \"<'");
    private static final List<String> JUNK =
            List.of("null", "1e99", "-1.5", "[]", "{}", "\"x\"", "true", "99999999999999999999");

    ObjectNode next(Action action) {
        JsonNode fields = RequestSchema.of(book, action).path("properties");
        ObjectNode request = book.about().examples().get(action.name()).deepCopy();
        for (String part : List.of("actor", "input", "options", "world")) {
            if (value(fields.path(part)) instanceof ObjectNode changes) {
                changes.properties().stream()
                        .filter(change -> random.nextBoolean())
                        .forEach(change -> request.withObjectProperty(part).set(change.getKey(), change.getValue()));
            }
        }
        if (!action.roles().isEmpty() && random.nextBoolean()) {
            request.set("others", value(fields.path("others")));
        }
        return request.put("seed", random.nextLong());
    }

    private JsonNode value(JsonNode schema) {
        if (random.nextInt(200) == 0) {
            return Json.parse(pick(JUNK));
        } else if (schema.has("$ref")) {
            return value(book.sheet().schema());
        } else if (schema.has("x-list") && (!schema.has("anyOf") || random.nextBoolean())) {
            return pick(book.lists().get(schema.path("x-list").asText()).rows()).path("name");
        } else if (schema.has("anyOf") || schema.has("enum")) {
            JsonNode one = pick(schema.path(schema.has("enum") ? "enum" : "anyOf")
                    .valueStream()
                    .toList());
            return schema.has("enum") ? one : value(one);
        }
        return switch (schema.path("type").asText()) {
            case "integer" ->
                random.nextInt(20) == 0
                        ? schema.path(random.nextBoolean() ? "minimum" : "maximum")
                        : IntNode.valueOf(random.nextInt(
                                Math.max(
                                        schema.path("minimum").asLong() < -1
                                                ? -1
                                                : schema.path("minimum").asInt(),
                                        -1),
                                14));
            case "boolean" -> BooleanNode.valueOf(random.nextBoolean());
            case "array" ->
                Json.array()
                        .addAll(Stream.generate(() -> value(schema.path("items")))
                                .limit(random.nextInt(4))
                                .toList());
            case "object" -> object(schema);
            default -> TextNode.valueOf(pick(WORDS));
        };
    }

    private ObjectNode object(JsonNode schema) {
        ObjectNode object = Json.object();
        if (schema.path("additionalProperties").isObject()) {
            object.set(pick(WORDS), value(schema.path("additionalProperties")));
        }
        schema.path("required")
                .forEach(name -> object.set(
                        name.asText(), value(schema.path("properties").path(name.asText()))));
        schema.path("properties").properties().stream()
                .filter(field -> random.nextInt(3) == 0)
                .forEach(field -> object.set(field.getKey(), value(field.getValue())));
        return object;
    }

    private <T> T pick(List<T> among) {
        return among.get(random.nextInt(among.size()));
    }
}
