package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How values of one type look in JSON. */
public interface Shape<T> {
    /** @throws BadInput if the node is no such value */
    T read(JsonNode node);

    /** @throws BadInput if the value could not be read back, as when a rule has taken a number past its limit */
    JsonNode write(T value);

    ObjectNode schema();

    /** @throws BadInput if a value is given for the field, and does not fit */
    default void require(String field, @Nullable T value) {
        if (value != null) {
            BadInput.at(field, () -> read(Json.tree(value)));
        }
    }

    /** What a spreadsheet's cell stands for. */
    default JsonNode fromCell(String cell) {
        return TextNode.valueOf(cell);
    }

    /** The part of a value that players may see: only the fields that are declared, and not marked secret. */
    default JsonNode withoutSecrets(JsonNode node) {
        return node;
    }

    /** False if the value spells out an entry of a list, instead of naming it. */
    default boolean isByName(JsonNode node) {
        return true;
    }

    /** Whether the value gives a field that only the GM may give, at any depth. */
    default boolean hasPartForGm(JsonNode node) {
        return false;
    }

    /** The value of a field that is left out and has no default. */
    default @Nullable T empty() {
        return null;
    }

    /** The same JSON, standing for another Java type. */
    default <U> Shape<U> as(Function<T, U> to, Function<U, T> from) {
        return new Converted<>(this, to, from);
    }
}
