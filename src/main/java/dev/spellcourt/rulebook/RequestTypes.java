package dev.spellcourt.rulebook;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.MapOf;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.schema.Text;
import dev.spellcourt.schema.Unquoted;

/** Turns a request from YAML or the command line into the JSON that means the same, for showing or saving it. */
public final class RequestTypes {
    private final ObjectNode schema = Json.object();

    RequestTypes(Struct sheet, Struct world, Struct options, Struct input) {
        ObjectNode sheetSchema = sheet.schema();
        ObjectNode fields = schema.putObject("properties");
        fields.set("actor", sheetSchema);
        fields.set("input", input.schema());
        fields.set("options", options.schema());
        fields.set("world", world.schema());
        fields.set("place", Text.SHORT.schema());
        fields.set("variants", HouseRules.VARIANTS.schema());
        fields.set("choices", new MapOf<>(Text.SHORT).schema());
        fields.withObject("/others/items/properties")
                .<ObjectNode>set("as", Text.SHORT.schema())
                .set("sheet", sheetSchema);
    }

    public static RequestTypes of(Rulebook book, String action) {
        return new RequestTypes(
                book.sheet(), book.world(), book.options(), book.action(action).input());
    }

    public JsonNode resolve(JsonNode request) {
        return Unquoted.resolve(request, schema);
    }

    /** For the value of one field, at a path such as {@code input.level}. */
    public JsonNode resolve(String path, JsonNode value) {
        JsonNode part = schema;
        for (String field : path.split("\\.")) {
            part = Unquoted.schemaOf(field, part);
        }
        return Unquoted.resolve(value, part);
    }
}
