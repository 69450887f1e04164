package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.facts.Names;
import java.util.List;

/** One of a few words, in any letter case. */
public record OneOf(List<String> words) implements Shape<String> {
    @Override
    public String read(JsonNode node) {
        if (node.isTextual()) {
            String given = node.asText();
            if (words.contains(given)) {
                return given;
            }
            for (String word : words) {
                if (Names.same(word, given)) {
                    return word;
                }
            }
        }
        JsonNode value = Unquoted.asValue(node);
        if (value.isIntegralNumber() && words.contains(value.asText())) {
            return value.asText();
        }
        throw BadInput.expected("one of " + String.join(", ", words), node);
    }

    @Override
    public JsonNode write(String value) {
        return TextNode.valueOf(read(TextNode.valueOf(value)));
    }

    @Override
    public ObjectNode schema() {
        return Json.object().put("type", "string").set("enum", Json.array(words));
    }
}
