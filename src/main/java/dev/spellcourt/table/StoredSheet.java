package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A character's sheet, or the world. A value that the rules have no field for, or whose field now takes something else, is
 * set aside, and comes back when it fits again.
 *
 * @param standIns the fields that rulings filled while their own value was set aside; it takes their place when it returns
 * @param npc null for the world, and for a character that has a player
 */
public record StoredSheet(
        ObjectNode fields,
        @OmittedIfEmpty List<SetAside> setAside,
        @OmittedIfEmpty List<String> standIns,
        @Nullable Npc npc) {

    public enum Npc {
        @JsonProperty("hidden")
        HIDDEN,
        @JsonProperty("revealed")
        REVEALED
    }

    public record SetAside(String field, JsonNode value) {}

    public static StoredSheet of(ObjectNode fields) {
        return new StoredSheet(fields, List.of(), List.of(), null);
    }

    public StoredSheet as(@Nullable Npc kind) {
        return new StoredSheet(fields, setAside, standIns, kind);
    }

    /** As the rules with this shape read it. */
    public StoredSheet fittedTo(Struct shape) {
        ObjectNode fitting = Json.object();
        List<SetAside> aside = new ArrayList<>(setAside);
        List<String> standing = new ArrayList<>(standIns);
        fields.forEachEntry((field, value) -> {
            if (shape.takes(field, value)) {
                fitting.set(field, value);
            } else if (!standing.remove(field)) {
                aside.add(new SetAside(field, value));
            }
        });
        for (int i = aside.size() - 1; i >= 0; i--) {
            SetAside item = aside.get(i);
            if (shape.takes(item.field(), item.value())
                    && (standing.remove(item.field()) || !fitting.has(item.field()))) {
                fitting.set(item.field(), aside.remove(i).value());
            }
        }
        return new StoredSheet(fitting, aside, standing, npc);
    }

    /** With the fields that a ruling gave back. */
    public StoredSheet with(ObjectNode newFields) {
        return with(newFields, setAside, field -> true);
    }

    /**
     * A field that the changes leave out stays, and null clears one. A value that the GM gives is no stand-in. An
     * empty list drops what is set aside.
     *
     * @throws BadInput unless the result fits the shape
     */
    public StoredSheet edited(ObjectNode changes, Struct shape, @Nullable List<JsonNode> newSetAside) {
        boolean dropsSetAside = newSetAside != null && newSetAside.isEmpty();
        ObjectNode after = shape.write(shape.read(fields.deepCopy().setAll(changes)));
        JsonNode before = shape.filled(fields);
        return with(
                after,
                dropsSetAside ? List.of() : setAside,
                field -> after.path(field).equals(before.path(field)));
    }

    private StoredSheet with(ObjectNode newFields, List<SetAside> aside, Predicate<String> mayStandIn) {
        return new StoredSheet(
                newFields,
                aside,
                aside.stream()
                        .map(SetAside::field)
                        .distinct()
                        .filter(field -> newFields.has(field) && (standIns.contains(field) || !fields.has(field)))
                        .filter(mayStandIn)
                        .toList(),
                npc);
    }
}
