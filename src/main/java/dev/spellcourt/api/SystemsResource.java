package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.authoring.Scenario;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.OwnerKey;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;

/** The systems, and rulings that need no table. */
@Path("/api/systems")
public final class SystemsResource {

    /** A larger request is never ruled on the event loop. */
    private static final int SMALL_BYTES = 4_096;

    private final LiveRules library;
    private final OwnerKey owner;
    private final SlowJobLimiter slowJobs;
    private final ExecutorService workers;

    SystemsResource(LiveRules library, OwnerKey owner, SlowJobLimiter slowJobs, ExecutorService workers) {
        this.library = library;
        this.owner = owner;
        this.slowJobs = slowJobs;
        this.workers = workers;
    }

    @GET
    public Response list() {
        return Reply.ok(library.books().stream().map(Description::brief).toList());
    }

    @Path("{system}")
    public BookResource book(
            @PathParam("system") String system,
            @QueryParam("variant") List<String> variants,
            @BeanParam RequestParams call) {
        Rulebook base = library.book(system);
        Rulebook book = variants.isEmpty() ? base : slowJobs.run(client(call), () -> base.withVariants(variants));
        return new BookResource(book, slowJobs, new BookResource.Access() {
            @Override
            public SlowJobLimiter.Client client() {
                return SystemsResource.this.client(call);
            }

            @Override
            public void requireMayCompile(Map<String, String> systemFiles) {
                owner.require(call.key());
            }
        });
    }

    private SlowJobLimiter.Client client(RequestParams call) {
        return call.client(!call.key().isEmpty() && owner.opens(call.key()) ? "owner" : "anyone");
    }

    @POST
    @Path("{system}/actions/{action}")
    @NonBlocking
    public CompletionStage<Response> rule(
            @PathParam("system") String system, @PathParam("action") String name, HttpServerRequest http, byte[] body) {
        Rulebook book = library.book(system);
        Action action = book.action(name);
        String format = new RequestParams(http).format("json", "text", "markdown", "scenario");
        Request small = body.length <= SMALL_BYTES && action.isWarm() && format.equals("json")
                ? Request.read(Json.parse(body))
                : null;
        if (small != null && small.variants().isEmpty()) {
            long started = System.nanoTime();
            return EventLoopRuling.rule(book, action, small, workers).thenApply(ruling -> {
                Metrics.ruled("stateless", started);
                return Reply.ok(ruling);
            });
        }
        return onWorker(book, name, format, body);
    }

    private CompletionStage<Response> onWorker(Rulebook book, String action, String format, byte[] body) {
        return CompletableFuture.supplyAsync(
                () -> {
                    JsonNode request = Json.parse(body);
                    Ruling ruling = Metrics.timed("stateless", () -> Judge.rule(book, action, Request.read(request)));
                    return format.equals("scenario")
                            ? Reply.text("application/yaml", Scenario.write(action, request, Json.tree(ruling)))
                            : Reply.ruling(ruling, format);
                },
                workers);
    }

    @POST
    @Path("{system}/batch")
    public Response batch(@PathParam("system") String system, @BeanParam RequestParams call, byte[] body) {
        Rulebook book = library.book(system);
        return slowJobs.run(client(call), () -> Reply.ok(Map.of("results", Batch.rule(book, Json.parse(body)))));
    }
}
