package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A list of limited length. In a spreadsheet's cell, semicolons part the items. */
public record ListOf<T>(Shape<T> item, int min, int max) implements Shape<List<T>> {
    public static final int MAX_ITEMS = 1_000;

    public ListOf(Shape<T> item) {
        this(item, 0, MAX_ITEMS);
    }

    @Override
    public List<T> read(JsonNode node) {
        if (!node.isArray()) {
            throw BadInput.expected("a list", node);
        }
        requireSize(node.size());
        List<T> items = new ArrayList<>(node.size());
        for (JsonNode given : node) {
            try {
                items.add(item.read(given));
            } catch (BadInput e) {
                throw e.under(items.size());
            }
        }
        return items;
    }

    @Override
    public JsonNode write(List<T> items) {
        requireSize(items.size());
        ArrayNode array = Json.array();
        for (T value : items) {
            if (value == null) {
                throw new IllegalArgumentException("A list has no place for a missing item");
            }
            try {
                array.add(Property.writeReadably(item, value));
            } catch (BadInput e) {
                throw e.under(array.size());
            }
        }
        return array;
    }

    private void requireSize(int size) {
        if (size < min || size > max) {
            throw new BadInput("must hold %d to %d items, not %d".formatted(min, max, size));
        }
    }

    @Override
    public ObjectNode schema() {
        return Json.object()
                .put("type", "array")
                .put("minItems", min)
                .put("maxItems", max)
                .set("items", item.schema());
    }

    @Override
    public JsonNode fromCell(String cell) {
        return Json.array()
                .addAll(Stream.of(cell.split(";"))
                        .map(part -> item.fromCell(part.strip()))
                        .toList());
    }

    @Override
    public List<T> empty() {
        return new ArrayList<>();
    }

    @Override
    public JsonNode withoutSecrets(JsonNode node) {
        return Json.array().addAll(node.valueStream().map(item::withoutSecrets).toList());
    }

    @Override
    public boolean isByName(JsonNode node) {
        return node.valueStream().allMatch(item::isByName);
    }

    @Override
    public boolean hasPartForGm(JsonNode node) {
        return node.valueStream().anyMatch(item::hasPartForGm);
    }
}
