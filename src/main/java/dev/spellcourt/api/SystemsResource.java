package dev.spellcourt.api;

import dev.spellcourt.rulebook.Library;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.Json;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** The systems, and rulings that need no table. Rules run on worker threads, never on the event loop. */
@Path("/api/systems")
public final class SystemsResource {
    private final Library library;

    SystemsResource(Library library) {
        this.library = library;
    }

    @GET
    public Response list() {
        return Reply.ok(library.books().stream().map(Description::brief).toList());
    }

    @GET
    @Path("{system}")
    public Response describe(@PathParam("system") String system) {
        return Reply.ok(Description.full(library.book(system)));
    }

    @GET
    @Path("{system}/charts/{chart}")
    public Response chart(@PathParam("system") String system, @PathParam("chart") String chart) {
        return Reply.ok(Description.chart(
                Unknown.pick("chart", chart, library.book(system).charts())));
    }

    @GET
    @Path("{system}/lists/{list}")
    public Response entries(@PathParam("system") String system, @PathParam("list") String list) {
        return Reply.ok(
                Description.list(Unknown.pick("list", list, library.book(system).lists())));
    }

    @POST
    @Path("{system}/actions/{action}")
    public Response rule(@PathParam("system") String system, @PathParam("action") String action, byte[] body) {
        Rulebook book = library.book(system);
        return Reply.ok(Judge.rule(book, action, Request.read(Json.parse(body))));
    }
}
