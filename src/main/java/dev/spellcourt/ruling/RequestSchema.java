package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.Flag;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OneOf;

/** The JSON Schema of the request for an action. */
public final class RequestSchema {
    private RequestSchema() {}

    public static ObjectNode of(Rulebook book, Action action) {
        ObjectNode schema = Json.object()
                .put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", book.id() + "/" + action.name())
                .put("type", "object")
                .put("additionalProperties", false);
        ObjectNode fields = schema.putObject("properties");
        fields.set("actor", sheet().put("description", "The sheet of the character who acts."));
        fields.set("input", action.input().schema());
        fields.set("others", others(action));
        fields.set("options", book.options().schema());
        fields.set(
                "variants",
                HouseRules.VARIANTS.schema().put("description", "Variants of the system, applied in this order."));
        fields.set("world", book.world().schema());
        fields.set("choices", Request.CHOICES.schema().put("description", "Answers, by the name of the question."));
        fields.set(
                "rolls",
                Request.ROLLS
                        .schema()
                        .put(
                                "description",
                                "The faces thrown, by the name of the roll. Without this the server throws."));
        fields.set("rollRest", new Flag().schema().put("description", "Lets the server throw what rolls lacks."));
        fields.set("seed", Request.SEED.schema().put("description", "Makes the server's throws repeatable."));
        if (fields.path("input").has("required")) {
            schema.putArray("required").add("input");
        }
        schema.putObject("$defs").set("sheet", book.sheet().schema());
        return schema;
    }

    private static ObjectNode others(Action action) {
        ObjectNode others = Json.object()
                .put("type", "array")
                .put("maxItems", action.roles().isEmpty() ? 0 : Request.MAX_OTHERS);
        if (!action.roles().isEmpty()) {
            ObjectNode other = others.putObject("items").put("type", "object").put("additionalProperties", false);
            other.putArray("required").add("as");
            other.putObject("properties")
                    .<ObjectNode>set("as", new OneOf(action.roles()).schema())
                    .set("sheet", sheet());
        }
        return others;
    }

    private static ObjectNode sheet() {
        return Json.object().put("$ref", "#/$defs/sheet");
    }
}
