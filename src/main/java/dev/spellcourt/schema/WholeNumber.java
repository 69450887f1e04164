package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.facts.Row;

/** A whole number within limits. */
public record WholeNumber(long min, long max) implements Shape<Long> {
    /** Far above real play, and small enough that a rule can multiply two such numbers. */
    public static final WholeNumber SMALL = new WholeNumber(-10_000, 10_000);

    /** Thirty million years of seconds, and still exact in JavaScript. */
    public static final WholeNumber LARGE = new WholeNumber(-1_000_000_000_000_000L, 1_000_000_000_000_000L);

    @Override
    public Long read(JsonNode node) {
        JsonNode value = Unquoted.asValue(node);
        if (!value.canConvertToExactIntegral()
                || !value.canConvertToLong()
                || value.longValue() < min
                || value.longValue() > max) {
            throw BadInput.expected("a whole number from " + min + " to " + max, node);
        }
        return value.longValue();
    }

    @Override
    public JsonNode write(Long value) {
        JsonNode node = node(value);
        read(node);
        return node;
    }

    @Override
    public ObjectNode schema() {
        return Json.object().put("type", "integer").put("minimum", min).put("maximum", max);
    }

    @Override
    public JsonNode fromCell(String cell) {
        return Row.wholeNumber(cell).map(WholeNumber::node).orElse(TextNode.valueOf(cell));
    }

    public Shape<Integer> asInt() {
        return as(Long::intValue, Integer::longValue);
    }

    /** The node that parsing the number would give, so that a written tree equals a parsed one. */
    public static JsonNode node(long value) {
        return value == (int) value ? IntNode.valueOf((int) value) : LongNode.valueOf(value);
    }
}
