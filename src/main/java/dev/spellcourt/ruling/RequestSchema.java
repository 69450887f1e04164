package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.Flag;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Text;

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
        fields.set("place", Text.SHORT.schema().put("description", "Where it happens, if not where the actor is."));
        fields.set("private", new Flag().schema().put("description", "Hides the effects that it begins."));
        fields.set(
                "byPlayer",
                new Flag().schema().put("description", "It is a player's, and may need the GM's approval."));
        if (fields.path("input").has("required")) {
            schema.putArray("required").add("input");
        }
        schema.putObject("$defs").set("sheet", book.sheet().schema());
        return schema;
    }

    private static ObjectNode others(Action action) {
        ObjectNode others = Json.object().put("type", "array").put("maxItems", Request.MAX_OTHERS);
        ObjectNode other = others.putObject("items").put("type", "object").put("additionalProperties", false);
        other.putArray("required").add("as");
        other.putObject("properties")
                .<ObjectNode>set("as", new OneOf(action.rolesWithBystander()).schema())
                .<ObjectNode>set("sheet", sheet())
                .set("player", new Flag().schema().put("description", "It is another player's character."));
        return others;
    }

    private static ObjectNode sheet() {
        return Json.object().put("$ref", "#/$defs/sheet");
    }
}
