package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Function;

/** A shape that is read by a function of its own: for the envelopes of the API, which are never written back. */
public record Parsed<T>(Function<JsonNode, T> reader) implements Shape<T> {
    @Override
    public T read(JsonNode node) {
        return reader.apply(node);
    }

    @Override
    public JsonNode write(T value) {
        return Json.tree(value);
    }

    @Override
    public ObjectNode schema() {
        return Json.object();
    }
}
