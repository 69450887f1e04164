package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.dice.Die;
import dev.spellcourt.schema.Shape;
import dev.spellcourt.schema.WholeNumber;

/** A face as a request gives it. A percentile die's "00" is 100. Whether it fits its die is known only when that is thrown. */
final class FaceShape implements Shape<Integer> {
    private static final Shape<Integer> NUMBER = new WholeNumber(-1, Die.MAX_SIDES).asInt();

    @Override
    public Integer read(JsonNode node) {
        return node.asText().equals("00") ? 100 : NUMBER.read(node);
    }

    @Override
    public JsonNode write(Integer face) {
        return NUMBER.write(face);
    }

    @Override
    public ObjectNode schema() {
        return NUMBER.schema();
    }
}
