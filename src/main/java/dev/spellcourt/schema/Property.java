package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Entry;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Scores;
import dev.spellcourt.facts.Span;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One field of a declared type, as it appears in JSON.
 *
 * @param suggest the field of the actor's sheet that a form completes it from, or empty
 * @param fallback the default, or a missing node
 * @param preset the default as read, if rulings can share it
 */
public record Property(
        Field field,
        Shape<Object> shape,
        String doc,
        String suggest,
        JsonNode fallback,
        @Nullable Object preset,
        Set<Trait> traits) {
    /** What an annotation without arguments says of a field. */
    public enum Trait {
        /** It has no default. */
        REQUIRED,
        /** Players never learn it. */
        SECRET,
        /** Players are not shown it, but the rules that read it stay open to them. */
        HIDDEN,
        /** Bookkeeping: no ruling lists its changes, and it is left out while it is an empty list. */
        QUIET,
        /** At a table only the GM gives it. */
        GM,
        /** A form shows it first. */
        USUAL,
        /** A bare value stands for an object with only this field. */
        SHORTHAND
    }

    /** A rule has left in a field what no request could have put there. */
    public static final class Unwritable extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Unwritable(String field, String reason) {
            super("\"" + field + "\" " + reason, null, false, false);
        }
    }

    /** @throws BadInput if the default is no value of the shape */
    public static Property of(
            Field field, Shape<Object> shape, String doc, String suggest, JsonNode fallback, Set<Trait> traits) {
        field.setAccessible(true);
        Object value = fallback.isMissingNode() ? shape.empty() : shape.read(fallback);
        return new Property(field, shape, doc, suggest, fallback, isImmutable(value) ? value : null, traits);
    }

    private static boolean isImmutable(@Nullable Object value) {
        return value instanceof Number
                || value instanceof Boolean
                || value instanceof String
                || value instanceof Span
                || value instanceof Names
                || value instanceof Scores;
    }

    /** Its value as it is now, in a form that no rule can change. */
    public @Nullable Object snapshot(Object owner) {
        Object value = valueIn(owner);
        try {
            return value == null || isImmutable(value) ? value : shape.write(value);
        } catch (BadInput | ClassCastException | IllegalArgumentException unfit) {
            // Writing the whole sheet reports this, with the field's name.
            return null;
        }
    }

    public JsonNode snapshotAsJson(@Nullable Object snapshot) {
        return snapshot == null
                ? MissingNode.getInstance()
                : snapshot instanceof JsonNode json ? json : shape.write(snapshot);
    }

    public boolean isShownToPlayers() {
        return !is(Trait.SECRET) && !is(Trait.HIDDEN);
    }

    public String name() {
        return field.getName();
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    /** Whether a value is given that only the GM may give, in whole or in part. */
    public boolean isForGm(JsonNode value) {
        return !Json.isAbsent(value) && (is(Trait.GM) || !isShownToPlayers() || shape.hasPartForGm(value));
    }

    Property withFallback(JsonNode other) {
        return Json.isAbsent(other) ? this : of(field, shape, doc, suggest, other, traits);
    }

    void read(JsonNode given, Object owner) {
        boolean absent = Json.isAbsent(given);
        JsonNode node = absent ? fallback : given;
        if (node.isMissingNode() && is(Trait.REQUIRED)) {
            throw new BadInput(name(), "is required");
        }
        try {
            Object value = absent && preset != null ? preset : node.isMissingNode() ? shape.empty() : shape.read(node);
            if (value != null) {
                field.set(owner, value);
            }
        } catch (BadInput e) {
            throw e.under(name());
        } catch (IllegalAccessException e) {
            throw new LinkageError(name(), e);
        }
    }

    public @Nullable Object valueIn(Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError(name(), e);
        }
    }

    void write(Object owner, ObjectNode into) {
        Object value = valueIn(owner);
        if (value == null) {
            if (is(Trait.REQUIRED) && fallback.isMissingNode()) {
                throw new Unwritable(name(), "is required, and has no value");
            }
            return;
        } else if (value instanceof List<?> items && items.isEmpty() && is(Trait.QUIET)) {
            return;
        }
        try {
            into.set(name(), writeReadably(shape, value));
        } catch (BadInput e) {
            throw e.under(name());
        } catch (ClassCastException | IllegalArgumentException e) {
            throw new Unwritable(name(), "holds an item that is missing, or of the wrong type");
        }
    }

    /** Most shapes check a value as they write it. A span, or an entry that no list has, is checked only by reading. */
    static <T> JsonNode writeReadably(Shape<T> shape, T value) {
        JsonNode node = shape.write(value);
        if (value instanceof Span || (value instanceof Entry entry && !entry.isListed())) {
            shape.read(node);
        }
        return node;
    }

    ObjectNode schema() {
        ObjectNode schema = shape.schema();
        if (!suggest.isEmpty()) {
            schema.put("x-suggest", suggest);
        }
        if (!doc.isEmpty()) {
            schema.put("description", doc);
        }
        if (!fallback.isMissingNode() && !is(Trait.SECRET)) {
            schema.set("default", shape.withoutSecrets(fallback));
        }
        if (fallback.isMissingNode() && (field.getType() == Integer.class || field.getType() == Long.class)) {
            // Any other number that is left out is 0.
            schema.put("x-may-be-unset", true);
        }
        for (Trait trait : List.of(Trait.SECRET, Trait.QUIET, Trait.GM, Trait.USUAL)) {
            if (is(trait)) {
                schema.put("x-" + trait.name().toLowerCase(Locale.ROOT), true);
            }
        }
        return schema;
    }
}
