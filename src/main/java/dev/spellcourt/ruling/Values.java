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
import java.util.TreeMap;

/** The named figures of a ruling as JSON, for each seat. The actor's are the ruling's own. */
final class Values {
    private final Map<Integer, ObjectNode> bySeat = new HashMap<>();
    private final Map<String, String> labels = new TreeMap<>();

    Values(Findings findings) {
        for (Findings.Attributed<Value> attributed : findings.all(Value.class)) {
            try {
                add(attributed.fact());
            } catch (IllegalArgumentException | IllegalStateException e) {
                // It was fit when it was inserted, but a list can change afterwards.
                throw new RuleFailure(attributed.rule(), "failed: " + e.getMessage(), "");
            }
        }
    }

    /** Throws for a value that no ruling could show, while the statement that inserts it is still known. */
    static void check(Value value) {
        seatOf(value);
        if (value.value() != null) {
            json(value.value());
        }
    }

    private void add(Value value) {
        if (value.value() != null) {
            ObjectNode figures = of(seatOf(value));
            if (value.label() != null) {
                labels.put(value.name(), value.label());
            }
            if (!value.listed()) {
                figures.set(value.name(), json(value.value()));
            } else if (figures.get(value.name()) instanceof ArrayNode list) {
                list.add(json(value.value()));
            } else {
                figures.putArray(value.name()).add(json(value.value()));
            }
        }
    }

    private static int seatOf(Value value) {
        return value.who() == null ? 0 : value.who().getNumber();
    }

    Map<String, String> labels() {
        return labels;
    }

    ObjectNode of(int seat) {
        return bySeat.computeIfAbsent(seat, empty -> Json.object());
    }

    private static JsonNode json(Object value) {
        if (value instanceof Number number) {
            if (!Double.isFinite(number.doubleValue())) {
                throw new IllegalArgumentException("it gave " + number + " as a value, as dividing by zero does");
            }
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
