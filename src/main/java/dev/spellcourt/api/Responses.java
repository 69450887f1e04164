package dev.spellcourt.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spellcourt.ruling.Chat;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

/** Responses in each of the API's formats. */
final class Responses {
    private Responses() {}

    static Response ok(Object body) {
        return of(200, MediaType.APPLICATION_JSON, body).build();
    }

    static Response created(Object body) {
        return of(201, MediaType.APPLICATION_JSON, body).build();
    }

    static Response.ResponseBuilder of(int status, String mediaType, Object body) {
        return Response.status(status).type(mediaType).entity(Json.bytes(body));
    }

    static Response text(String mediaType, String body) {
        return Response.ok(body.getBytes(UTF_8))
                .header("Content-Type", mediaType + "; charset=utf-8")
                .build();
    }

    /** The format is text or markdown. */
    static Response message(String format, String message) {
        return text(format.equals("markdown") ? "text/markdown" : "text/plain", message);
    }

    /** The format is json, text or markdown. */
    static Response ruling(Ruling ruling, String action, String format) {
        return format.equals("json")
                ? ok(ruling)
                : message(
                        format,
                        Chat.of(
                                Json.tree(ruling),
                                Chat.subject(ruling.actor().path("name").asText(), action),
                                format.equals("markdown")));
    }
}
