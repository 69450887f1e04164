package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;

/** A request's JSON body. No body is as good as an empty object. */
final class Body {
    private Body() {}

    static JsonNode tree(byte[] body) {
        return body.length == 0 ? Json.object() : Json.parse(body);
    }

    /** @throws BadInput with the field that is wrong */
    static <T> T read(byte[] body, Class<T> type) {
        return Json.convert(tree(body), type);
    }
}
