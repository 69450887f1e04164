package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.facts.Entry;
import java.util.List;
import java.util.Optional;

/**
 * An entry of a list, given by name.
 *
 * @param inline whether a request may spell out an entry that the list lacks
 */
public record Listed(Catalog catalog, boolean inline) implements Shape<Entry> {
    @Override
    public Entry read(JsonNode node) {
        if (node instanceof Unquoted) {
            return read(Unquoted.resolve(node, schema()));
        }
        if (node.isTextual() && fromCell(node.asText()).isNumber()) {
            return read(fromCell(node.asText()));
        }
        if (!inline || node.isTextual()) {
            return catalog.find(Text.SHORT.read(node));
        }
        if (node.isObject()) {
            return catalog.read(node);
        }
        Property bare = shorthand()
                .orElseThrow(() -> BadInput.expected("a name from the " + catalog.name() + ", or an object", node));
        bare.shape().read(node);
        return catalog.read(Json.object().set(bare.name(), node));
    }

    @Override
    public JsonNode write(Entry entry) {
        return entry.isListed()
                ? TextNode.valueOf(entry.getName())
                : catalog.entry().write(List.of(entry));
    }

    @Override
    public ObjectNode schema() {
        ObjectNode schema = inline ? Json.object() : Text.SHORT.schema();
        if (inline) {
            ArrayNode forms = schema.putArray("anyOf").add(Text.SHORT.schema());
            shorthand().ifPresent(bare -> forms.add(bare.shape().schema()));
            forms.add(catalog.entry().schema());
        }
        return schema.put("x-list", catalog.name());
    }

    @Override
    public JsonNode fromCell(String cell) {
        return shorthand()
                .filter(bare -> inline)
                .map(bare -> bare.shape().fromCell(cell))
                .orElse(TextNode.valueOf(cell));
    }

    @Override
    public JsonNode withoutSecrets(JsonNode node) {
        if (node.isObject()) {
            return catalog.entry().withoutSecrets(node);
        }
        // A bare value is that of the shorthand field.
        boolean secret =
                shorthand().filter(bare -> bare.is(Property.Trait.SECRET)).isPresent();
        return secret && !isByName(Unquoted.resolve(node, schema())) ? Json.object() : node;
    }

    @Override
    public boolean isByName(JsonNode node) {
        return Json.isAbsent(node)
                || (node.isTextual() && !fromCell(node.asText()).isNumber());
    }

    private Optional<Property> shorthand() {
        return catalog.entry().properties().values().stream()
                .filter(property -> property.is(Property.Trait.SHORTHAND))
                .findFirst();
    }
}
