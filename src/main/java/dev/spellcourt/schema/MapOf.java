package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Names;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** An object whose field names are the user's own. Two spellings of one name are refused. */
public record MapOf<T>(Shape<T> value) implements Shape<Map<String, T>> {
    private static final int MAX_NAMES = 10_000;

    @Override
    public Map<String, T> read(JsonNode node) {
        if (!node.isObject()) {
            throw BadInput.expected("an object", node);
        }
        requireSize(node.size());
        Map<String, T> values = new LinkedHashMap<>();
        Set<String> keys = new HashSet<>();
        for (Map.Entry<String, JsonNode> given : node.properties()) {
            String name = given.getKey();
            requireShort(name);
            if (!keys.add(Names.key(name))) {
                throw new BadInput("is given twice, in different spellings").under(name);
            }
            values.put(name, BadInput.at(name, () -> value.read(given.getValue())));
        }
        return values;
    }

    @Override
    public JsonNode write(Map<String, T> values) {
        requireSize(values.size());
        ObjectNode object = Json.object();
        values.forEach((name, held) -> {
            requireShort(name);
            object.set(name, BadInput.at(name, () -> value.write(held)));
        });
        return object;
    }

    private static void requireShort(String name) {
        if (name.length() > Text.SHORT.maxLength()) {
            throw new BadInput("is longer than " + Text.SHORT.maxLength() + " characters").under(name);
        }
    }

    private static void requireSize(int size) {
        if (size > MAX_NAMES) {
            throw new BadInput("must hold at most " + MAX_NAMES + " names, not " + size);
        }
    }

    @Override
    public ObjectNode schema() {
        return Json.object()
                .put("type", "object")
                .put("maxProperties", MAX_NAMES)
                .set("additionalProperties", value.schema());
    }

    @Override
    public Map<String, T> empty() {
        return Map.of();
    }
}
