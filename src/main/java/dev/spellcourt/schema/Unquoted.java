package dev.spellcourt.schema;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.fasterxml.jackson.databind.node.ValueNode;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A word without quotation marks, from YAML or the command line, that looks like a number or a truth value. It means
 * what its field takes: {@code 007} is text to a shape that reads text, and 7 to one that reads numbers.
 */
public final class Unquoted extends ValueNode {
    private static final long serialVersionUID = 1;
    private static final int MAX_NUMBER_LENGTH = 100;
    private static final Pattern WHOLE = Pattern.compile(
            "(?<sign>[+-]?)(?:0x_*+(?<hex>\\p{XDigit}[\\p{XDigit}_]*+)|0b_*+(?<binary>[01][01_]*+)|(?<decimal>\\d[\\d_]*+))");
    private static final Pattern FRACTION =
            Pattern.compile("[+-]?(?:\\d[\\d_]*+(?:\\.[\\d_]*+)?|\\.\\d[\\d_]*+)(?:[eE][+-]?\\d++)?");

    private final String word;
    private final ValueNode value;

    private Unquoted(String word, ValueNode value) {
        this.word = word;
        this.value = value;
    }

    /** Plain text, unless the word could also be a number or a truth value. */
    public static JsonNode of(String word) {
        Optional<JsonNode> value = switch (word.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on" -> Optional.of(BooleanNode.TRUE);
            case "false", "no", "off" -> Optional.of(BooleanNode.FALSE);
            default -> word.length() > MAX_NUMBER_LENGTH ? Optional.empty() : number(word);
        };
        return value.isPresent() ? new Unquoted(word, (ValueNode) value.get()) : TextNode.valueOf(word);
    }

    private static Optional<JsonNode> number(String word) {
        Matcher whole = WHOLE.matcher(word);
        if (whole.matches()) {
            String base = whole.group("hex") != null ? "hex" : whole.group("binary") != null ? "binary" : "decimal";
            BigInteger number = new BigInteger(
                    whole.group("sign") + whole.group(base).replace("_", ""),
                    base.equals("hex") ? 16 : base.equals("binary") ? 2 : 10);
            return Optional.of(
                    number.bitLength() < Long.SIZE
                            ? WholeNumber.node(number.longValue())
                            : BigIntegerNode.valueOf(number));
        }
        return Optional.of(word)
                .filter(FRACTION.asMatchPredicate())
                .map(digits -> Double.parseDouble(digits.replace("_", "")))
                .filter(Double::isFinite)
                .map(DoubleNode::valueOf);
    }

    /** The number or truth value of an unquoted word; any other node as it is. */
    public static JsonNode asValue(JsonNode node) {
        return node instanceof Unquoted unquoted ? unquoted.value : node;
    }

    /** A copy in which each unquoted word that the JSON Schema describes is the text or the value that it takes. */
    public static JsonNode resolve(JsonNode node, JsonNode schema) {
        if (node instanceof Unquoted unquoted && !schema.isMissingNode()) {
            return takes(schema, "string") && !takes(schema, unquoted.value.isBoolean() ? "boolean" : "integer")
                    ? TextNode.valueOf(unquoted.word)
                    : unquoted.value;
        }
        if (node.isArray()) {
            return Json.array()
                    .addAll(node.valueStream()
                            .map(item -> resolve(item, schema.path("items")))
                            .toList());
        }
        if (node.isObject()) {
            ObjectNode object = Json.object();
            node.forEachEntry((name, field) -> object.set(name, resolve(field, schemaOf(name, schema))));
            return object;
        }
        return node;
    }

    /** The part of a JSON Schema that describes one field of an object, or one item of a list. */
    public static JsonNode schemaOf(String field, JsonNode schema) {
        for (JsonNode form : schema.path("anyOf")) {
            if (takes(form, "object")) {
                return schemaOf(field, form);
            }
        }
        JsonNode declared = schema.path("properties").path(field);
        return declared.isMissingNode()
                ? schema.path(schema.has("items") ? "items" : "additionalProperties")
                : declared;
    }

    private static boolean takes(JsonNode schema, String type) {
        return schema.path("type").asText().equals(type)
                || schema.path("anyOf").valueStream().anyMatch(form -> takes(form, type));
    }

    @Override
    public JsonNodeType getNodeType() {
        return JsonNodeType.STRING;
    }

    @Override
    public JsonToken asToken() {
        return JsonToken.VALUE_STRING;
    }

    @Override
    public String textValue() {
        return word;
    }

    @Override
    public String asText() {
        return word;
    }

    /** Where no field gives it a type, it is read as the number or truth value that it looks like. */
    @Override
    public void serialize(JsonGenerator json, SerializerProvider provider) throws IOException {
        value.serialize(json, provider);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Unquoted unquoted && word.equals(unquoted.word);
    }

    @Override
    public int hashCode() {
        return word.hashCode();
    }

    @Override
    public String toString() {
        return word;
    }
}
