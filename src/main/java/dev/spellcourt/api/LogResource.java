package dev.spellcourt.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.play.Replay;
import dev.spellcourt.table.store.Batcher;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** A table's log. */
public final class LogResource {
    private final TableRequest request;

    LogResource(TableRequest request) {
        this.request = request;
    }

    @GET
    public Response page() {
        return Responses.ok(
                request.reading().view(view -> request.params().page().ofLog(view)));
    }

    @GET
    @Path("{entry}")
    public Response entry(@PathParam("entry") String id) {
        String format = request.params().format("json", "text", "markdown", "scenario");
        if (format.equals("scenario")) {
            return Responses.text(
                    "application/yaml", request.reading().readAsGm(context -> new Replay(context, id).asScenario()));
        }
        ObjectNode entry = Json.tree(request.reading().view(view -> view.entry(id)));
        return format.equals("json")
                ? Responses.ok(entry)
                : Responses.ruling(
                        entry.has("ruling") ? entry.get("ruling") : entry.set("status", entry.get("kind")), format);
    }

    @POST
    @Path("{entry}/replay")
    public Response replay(@PathParam("entry") String id) {
        Replay replay = request.reading().readAsGm(context -> new Replay(context, id));
        return Responses.ruling(request.slowly(replay::rule), request.params().format("json", "text", "markdown"));
    }

    @POST
    @Path("{entry}/choices")
    public Response choose(@PathParam("entry") String id, byte[] body) {
        return Responses.ok(Batcher.await(request.writing(body)
                .play(context -> new Replay(context, id).choose(Body.read(body, Commands.RecordChoices.class)))));
    }
}
