package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The declared fields of a sheet or of the world before the action, from which its changes are told. */
final class Baseline {
    private final List<Start> fields = new ArrayList<>(24);
    private final JsonNode given;

    private static final class Start {
        final Property field;
        final Object owner;

        @Nullable
        Object value;

        Start(Property field, Object owner) {
            this.field = field;
            this.owner = owner;
            this.value = field.snapshot(owner);
        }
    }

    /** The first part holds the engine's own fields, which {@code began} and {@code ended} tell of. */
    Baseline(Struct shape, List<Object> parts, JsonNode given) {
        this.given = given;
        for (int i = 1; i < parts.size(); i++) {
            for (Property field : shape.parts().get(i).properties()) {
                if (!field.is(Property.Trait.QUIET)) {
                    fields.add(new Start(field, parts.get(i)));
                }
            }
        }
    }

    /** That a rule fills in what the request left out is no change. */
    void prepared() {
        for (Start start : fields) {
            if (Json.isAbsent(given.path(start.field.name()))) {
                start.value = start.field.snapshot(start.owner);
            }
        }
    }

    void addChanges(List<Ruling.Changed> changes, @Nullable Integer seat, String on) {
        for (Start start : fields) {
            Object now = start.field.snapshot(start.owner);
            if (!Objects.equals(start.value, now)) {
                compare(
                        changes,
                        seat,
                        on,
                        start.field.name(),
                        start.field.snapshotAsJson(start.value),
                        start.field.snapshotAsJson(now));
            }
        }
    }

    private static void compare(
            List<Ruling.Changed> changes, @Nullable Integer seat, String on, String field, JsonNode from, JsonNode to) {
        if (to.isObject() || (from.isObject() && to.isMissingNode())) {
            Stream.concat(from.propertyStream(), to.propertyStream())
                    .map(Map.Entry::getKey)
                    .distinct()
                    .forEach(part -> compare(changes, seat, on, field + "." + part, from.path(part), to.path(part)));
        } else if (!from.equals(to)) {
            changes.add(new Ruling.Changed(
                    seat,
                    on,
                    field,
                    from.asOptional().orElse(null),
                    to.asOptional().orElse(null)));
        }
    }
}
