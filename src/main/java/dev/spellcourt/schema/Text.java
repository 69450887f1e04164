package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;

/** Free text of a limited length. */
public record Text(int maxLength) implements Shape<String> {
    public static final Text SHORT = new Text(200);
    public static final Text LONG = new Text(2_000);

    @Override
    public String read(JsonNode node) {
        if (!node.isTextual() || node.textValue().length() > maxLength) {
            throw BadInput.expected("text of at most " + maxLength + " characters", node);
        }
        return node.textValue();
    }

    @Override
    public JsonNode write(String value) {
        return TextNode.valueOf(read(TextNode.valueOf(value)));
    }

    @Override
    public ObjectNode schema() {
        return Json.object().put("type", "string").put("maxLength", maxLength);
    }
}
