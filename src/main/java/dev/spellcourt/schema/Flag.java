package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.facts.Names;

/** True or false. */
public record Flag() implements Shape<Boolean> {
    @Override
    public Boolean read(JsonNode node) {
        JsonNode value = Unquoted.asValue(node);
        if (!value.isBoolean()) {
            throw BadInput.expected("true or false", node);
        }
        return value.booleanValue();
    }

    @Override
    public JsonNode write(Boolean value) {
        return BooleanNode.valueOf(value);
    }

    @Override
    public ObjectNode schema() {
        return Json.object().put("type", "boolean");
    }

    @Override
    public JsonNode fromCell(String cell) {
        return switch (Names.key(cell)) {
            case "yes", "y", "true", "1", "x", "✓", "✔", "✔\uFE0F", "☑", "✅", "√" -> BooleanNode.TRUE;
            case "no", "n", "false", "0", "✗", "✘", "☐", "❌" -> BooleanNode.FALSE;
            default -> TextNode.valueOf(cell);
        };
    }
}
