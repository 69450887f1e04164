package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Printed;
import dev.spellcourt.facts.Value;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.WholeNumber;
import java.util.HashMap;
import java.util.Map;

/** The named figures of a ruling as JSON, for each seat. The actor's are the ruling's own. */
final class Values {
    private final Map<Integer, ObjectNode> bySeat = new HashMap<>();

    Values(Docket docket) {
        for (Docket.Filed<Value> filed : docket.all(Value.class)) {
            Value value = filed.fact();
            if (value.value() != null) {
                ObjectNode figures = of(value.who() == null ? 0 : value.who().getNumber());
                if (!value.listed()) {
                    figures.set(value.name(), json(value.value()));
                } else if (figures.get(value.name()) instanceof ArrayNode list) {
                    list.add(json(value.value()));
                } else {
                    figures.putArray(value.name()).add(json(value.value()));
                }
            }
        }
    }

    ObjectNode of(int seat) {
        return bySeat.computeIfAbsent(seat, empty -> Json.object());
    }

    private static JsonNode json(Object value) {
        if (value instanceof Number number) {
            long whole = number.longValue();
            return whole == number.doubleValue() ? WholeNumber.node(whole) : DoubleNode.valueOf(number.doubleValue());
        } else if (value instanceof Boolean flag) {
            return BooleanNode.valueOf(flag);
        } else if (value instanceof Names names) {
            return Json.array(names);
        }
        return TextNode.valueOf(Printed.of(value));
    }
}
