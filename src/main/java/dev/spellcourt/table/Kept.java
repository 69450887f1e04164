package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.Struct;
import java.util.ArrayList;
import java.util.List;

/**
 * A stored sheet or world, fitted to the rules at hand. A value that they have no field for, or whose field now takes
 * something else, is set aside, and comes back if it fits again.
 */
record Kept(ObjectNode fields, @OmittedIfEmpty List<SetAside> setAside) {
    record SetAside(String field, JsonNode value) {}

    static Kept fit(JsonNode document, Struct shape) {
        ObjectNode fields = Json.object();
        List<SetAside> aside = new ArrayList<>();
        document.path("setAside")
                .forEach(item -> aside.add(new SetAside(item.path("field").asText(), item.path("value"))));
        document.path("fields").forEachEntry((field, value) -> {
            if (shape.takes(field, value)) {
                fields.set(field, value);
            } else {
                aside.add(new SetAside(field, value));
            }
        });
        for (int i = aside.size() - 1; i >= 0; i--) {
            SetAside item = aside.get(i);
            if (!fields.has(item.field()) && shape.takes(item.field(), item.value())) {
                fields.set(item.field(), aside.remove(i).value());
            }
        }
        return new Kept(fields, aside);
    }

    /** @throws BadInput unless the JSON fits */
    static Kept of(JsonNode json, Struct shape, List<SetAside> setAside) {
        return new Kept(shape.write(shape.read(json)), setAside);
    }

    Kept with(JsonNode newFields) {
        return new Kept((ObjectNode) newFields, setAside);
    }

    ObjectNode document() {
        ObjectNode document = Json.object().set("fields", fields);
        return setAside.isEmpty() ? document : document.set("setAside", Json.tree(setAside));
    }
}
