package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;

/** A JSON object with a fixed set of fields, for the parts of the API that no game declares. */
public record Envelope(JsonNode node) {
    /** @throws BadInput unless the node is an object with only these fields */
    public static Envelope of(JsonNode node, Collection<String> fields) {
        if (!node.isObject()) {
            throw BadInput.expected("an object", node);
        }
        for (Map.Entry<String, JsonNode> given : node.properties()) {
            if (!fields.contains(given.getKey())) {
                throw unknownField(given.getKey(), fields);
            }
        }
        return new Envelope(node);
    }

    static BadInput unknownField(String name, Collection<String> known) {
        return new BadInput("is not a field; " + Spelling.choices(name, known)).under(name);
    }

    public boolean has(String field) {
        return !Json.isAbsent(node.path(field));
    }

    public JsonNode get(String field) {
        return node.path(field);
    }

    public <T> T required(String field, Shape<T> shape) {
        return optional(field, shape).orElseThrow(() -> new BadInput(field, "is required"));
    }

    public <T> Optional<T> optional(String field, Shape<T> shape) {
        return has(field) ? Optional.of(BadInput.at(field, () -> shape.read(get(field)))) : Optional.empty();
    }
}
