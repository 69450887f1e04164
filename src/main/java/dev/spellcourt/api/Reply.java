package dev.spellcourt.api;

import dev.spellcourt.schema.Json;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

/** A JSON response. */
final class Reply {
    private Reply() {}

    static Response ok(Object body) {
        return of(200, MediaType.APPLICATION_JSON, body).build();
    }

    static Response.ResponseBuilder of(int status, String mediaType, Object body) {
        return Response.status(status).type(mediaType).entity(Json.bytes(body));
    }
}
