package dev.spellcourt.table.access;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Names;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.table.Concealed;
import dev.spellcourt.table.rules.FittedSheets;
import dev.spellcourt.table.rules.Roster;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sheets and the world as players see them. */
record PlayerSheets(FittedSheets sheets) {
    static final String EFFECTS = "effects";
    static final String MARKS = "marks";

    /** Without secret fields and hidden effects. */
    static ObjectNode open(ObjectNode fields, Struct shape) {
        return withoutHidden(shape.withoutSecrets(fields), effectsField(shape));
    }

    private static String effectsField(Struct shape) {
        return shape.hasBuiltIn(MARKS) ? MARKS : EFFECTS;
    }

    static ObjectNode withoutHidden(ObjectNode fields, String list) {
        ObjectNode copy = fields.deepCopy();
        if (copy.path(list) instanceof ArrayNode effects) {
            effects.removeIf(PlayerSheets::isHidden);
        }
        return copy;
    }

    static boolean isHidden(JsonNode effect) {
        return effect.path("hidden").asBoolean();
    }

    ObjectNode character(ObjectNode fields) {
        return withKnownNames(open(fields, sheets.book().sheet()), EFFECTS);
    }

    ObjectNode world(ObjectNode fields) {
        return withKnownNames(open(fields, sheets.book().world()), MARKS);
    }

    /** Effects refer to characters by identity, and their text may name them. Players get present names, and none of the hidden. */
    private ObjectNode withKnownNames(ObjectNode fields, String list) {
        List<ObjectNode> effects = fields.path(list)
                .valueStream()
                .filter(effect -> effect.has("by") || effect.has("text"))
                .map(ObjectNode.class::cast)
                .toList();
        if (!effects.isEmpty()) {
            Roster roster = sheets.roster();
            Map<String, String> known = new HashMap<>();
            List<String> hidden = new ArrayList<>();
            for (String id : roster.ids()) {
                String identity = roster.whereabouts(id).identity();
                if (roster.isHidden(id)) {
                    hidden.addAll(List.of(identity, sheets.nameOf(id)));
                } else {
                    known.put(Names.key(identity), sheets.nameOf(id));
                }
            }
            effects.forEach(effect ->
                    rename(effect, identity -> known.get(Names.key(identity.asText())), Concealed.ofNames(hidden)));
        }
        return fields;
    }

    private static void rename(ObjectNode effect, Function<JsonNode, @Nullable String> nameOf, Concealed hidden) {
        List<String> targets = effect.path("targets")
                .valueStream()
                .map(nameOf)
                .filter(Objects::nonNull)
                .toList();
        effect.put("by", nameOf.apply(effect.path("by")))
                .put(
                        "text",
                        effect.has("text") ? hidden.masked(effect.path("text").asText(), "someone") : null)
                .set("targets", targets.isEmpty() ? null : Json.array(targets));
        effect.removeNulls();
        if (!effect.has("by")) {
            effect.remove("link");
        }
    }

    /** Empty if the field is secret, or only its secret parts changed. */
    Optional<Ruling.Changed> change(Ruling.Changed change, @Nullable Integer seat) {
        Struct shape =
                change.seat() == null ? sheets.book().world() : sheets.book().sheet();
        JsonNode from = openValue(change.field(), change.from(), shape);
        JsonNode to = openValue(change.field(), change.to(), shape);
        return Objects.equals(from, to)
                ? Optional.empty()
                : Optional.of(new Ruling.Changed(seat, change.on(), change.field(), from, to));
    }

    static @Nullable JsonNode openValue(String field, @Nullable JsonNode value, Struct shape) {
        if (value == null) {
            return null;
        }
        JsonPointer path = JsonPointer.empty();
        for (String part : field.split("\\.", -1)) {
            path = path.appendProperty(part);
        }
        ObjectNode holder = Json.object();
        holder.withObject(path.head()).set(path.last().getMatchingProperty(), value);
        return shape.withoutSecrets(holder).at(path).asOptional().orElse(null);
    }
}
