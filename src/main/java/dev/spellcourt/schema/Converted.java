package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A shape whose values are converted after reading and before writing. */
record Converted<T, U>(Shape<T> inner, Function<T, U> to, Function<U, T> from) implements Shape<U> {
    @Override
    public U read(JsonNode node) {
        return to.apply(inner.read(node));
    }

    @Override
    public JsonNode write(U value) {
        return inner.write(from.apply(value));
    }

    @Override
    public ObjectNode schema() {
        return inner.schema();
    }

    @Override
    public JsonNode fromCell(String cell) {
        return inner.fromCell(cell);
    }

    @Override
    public @Nullable U empty() {
        T empty = inner.empty();
        return empty == null ? null : to.apply(empty);
    }

    @Override
    public JsonNode withoutSecrets(JsonNode node) {
        return inner.withoutSecrets(node);
    }

    @Override
    public boolean isByName(JsonNode node) {
        return inner.isByName(node);
    }

    @Override
    public boolean hasPartForGm(JsonNode node) {
        return inner.hasPartForGm(node);
    }
}
