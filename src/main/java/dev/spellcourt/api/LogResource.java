package dev.spellcourt.api;

import dev.spellcourt.table.Commands;
import dev.spellcourt.table.play.Replay;
import dev.spellcourt.table.store.Batcher;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.stream.Collectors;

/** A table's log. */
public final class LogResource {
    private final TableRequest request;

    LogResource(TableRequest request) {
        this.request = request;
    }

    @GET
    public Response page() {
        String format = request.params().format("json", "text", "markdown");
        Page.Filled page =
                request.reading().view(view -> request.params().page().ofLog(view, format));
        return format.equals("json")
                ? Responses.ok(page)
                : Response.fromResponse(Responses.message(
                                format,
                                page.entries().stream()
                                        .map(entry -> entry.text() + "\n")
                                        .collect(Collectors.joining("\n"))))
                        .header(
                                "Last-Entry",
                                page.entries().isEmpty()
                                        ? null
                                        : page.entries()
                                                .get(page.entries().size() - 1)
                                                .id())
                        .build();
    }

    @GET
    @Path("{entry}")
    public Response entry(@PathParam("entry") String id) {
        String format = request.params().format("json", "text", "markdown", "scenario");
        if (format.equals("scenario")) {
            return Responses.text(
                    "application/yaml", request.reading().readAsGm(context -> new Replay(context, id).asScenario()));
        }
        return request.reading()
                .view(view -> format.equals("json")
                        ? Responses.ok(view.entry(id))
                        : Responses.message(format, view.message(view.entry(id), format.equals("markdown"))));
    }

    @POST
    @Path("{entry}/replay")
    public Response replay(@PathParam("entry") String id) {
        Replay replay = request.reading().readAsGm(context -> new Replay(context, id));
        return Responses.ruling(
                request.slowly(replay::rule), "action", request.params().format("json", "text", "markdown"));
    }

    @POST
    @Path("{entry}/choices")
    public Response choose(@PathParam("entry") String id, byte[] body) {
        return Responses.ok(Batcher.await(request.writing(body)
                .play(context -> new Replay(context, id).choose(Body.read(body, Commands.RecordChoices.class)))));
    }
}
