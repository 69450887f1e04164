package dev.spellcourt.table.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Applies what a ruling changed in a sheet or the world to a copy that others have changed meanwhile. */
final class ThreeWayMerge {
    private boolean conflict;

    /** Whether a value that a ruling replaces had been changed or removed by others. */
    boolean hadConflict() {
        return conflict;
    }

    /** Numbers add up, and lists keep what either side added. If that does not fit the shape, the ruling's value holds. */
    ObjectNode merge(Struct shape, ObjectNode base, ObjectNode ruled, ObjectNode current) {
        if (base.equals(current)) {
            return ruled;
        }
        ObjectNode merged = mergeFields(shape.filled(base), shape.filled(ruled), shape.filled(current));
        ruled.forEachEntry((field, value) -> {
            if (merged.has(field) && !shape.takes(field, merged.get(field))) {
                conflict = true;
                merged.set(field, value);
            }
        });
        return merged;
    }

    private JsonNode merge(JsonNode base, JsonNode ruled, JsonNode current) {
        if (base.equals(ruled)) {
            return current;
        } else if (base.equals(current)) {
            return ruled;
        } else if (base.isIntegralNumber() && ruled.isIntegralNumber() && current.isIntegralNumber()) {
            return WholeNumber.node(current.longValue() + ruled.longValue() - base.longValue());
        } else if (ruled.isObject() && current.isObject()) {
            return mergeFields(base, ruled, current);
        } else if (ruled.isArray() && current.isArray()) {
            return mergeItems(base, ruled, current);
        }
        conflict |= !ruled.equals(current);
        return ruled;
    }

    private ObjectNode mergeFields(JsonNode base, JsonNode ruled, JsonNode current) {
        ObjectNode merged = Json.object();
        Stream.of(current, ruled)
                .flatMap(JsonNode::propertyStream)
                .map(Map.Entry::getKey)
                .distinct()
                .forEach(field -> merge(base.path(field), ruled.path(field), current.path(field))
                        .asOptional()
                        .ifPresent(value -> merged.set(field, value)));
        return merged;
    }

    /** An item that both sides added is there once. */
    private JsonNode mergeItems(JsonNode base, JsonNode ruled, JsonNode current) {
        List<JsonNode> merged = itemsOf(current);
        for (JsonNode removed : minus(itemsOf(base), itemsOf(ruled))) {
            conflict |= !merged.remove(removed);
        }
        merged.addAll(minus(minus(itemsOf(ruled), itemsOf(base)), minus(itemsOf(current), itemsOf(base))));
        return Json.array().addAll(merged);
    }

    private static List<JsonNode> itemsOf(JsonNode list) {
        return new ArrayList<>(list.valueStream().toList());
    }

    private static List<JsonNode> minus(List<JsonNode> items, List<JsonNode> others) {
        others.forEach(items::remove);
        return items;
    }
}
