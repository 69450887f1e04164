package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Library;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.scenario.Scenario;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.ListOf;
import dev.spellcourt.schema.Parsed;
import dev.spellcourt.schema.Text;
import dev.spellcourt.table.OwnerKey;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;

/** The systems, and rulings that need no table. */
@Path("/api/systems")
public final class SystemsResource {
    private static final int MAX_BATCH = 1_000;
    private static final Duration MAX_BATCH_TIME = Duration.ofSeconds(20);
    /** A larger request is never ruled on the event loop. */
    private static final int SMALL_BYTES = 4_096;

    private final Library library;
    private final OwnerKey owner;
    private final Costly costly;
    private final ExecutorService workers;

    SystemsResource(Library library, OwnerKey owner, Costly costly, ExecutorService workers) {
        this.library = library;
        this.owner = owner;
        this.costly = costly;
        this.workers = workers;
    }

    @GET
    public Response list() {
        return Reply.ok(library.books().stream().map(Description::brief).toList());
    }

    @Path("{system}")
    public BookResource book(@PathParam("system") String system, @QueryParam("variant") List<String> variants) {
        return new BookResource(
                library.book(system).withVariants(variants), costly, call -> {}, call -> owner.require(call.key()));
    }

    @POST
    @Path("{system}/actions/{action}")
    @NonBlocking
    public CompletionStage<Response> rule(
            @PathParam("system") String system,
            @PathParam("action") String name,
            @QueryParam("format") @Nullable String asked,
            @HeaderParam("Accept") @Nullable String accept,
            byte[] body) {
        Rulebook book = library.book(system);
        Action action = book.action(name);
        String format = Call.negotiate(asked, accept, "json", "text", "markdown", "scenario");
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
    public Response batch(@PathParam("system") String system, byte[] body) {
        Rulebook book = library.book(system);
        return costly.run(() -> {
            long started = System.nanoTime();
            List<JsonNode> items = Envelope.of(Json.parse(body), List.of("requests"))
                    .required("requests", new ListOf<>(new Parsed<>(item -> item), 0, MAX_BATCH));
            return Reply.ok(Map.of(
                    "results",
                    items.stream()
                            .map(item -> {
                                try {
                                    if (System.nanoTime() - started > MAX_BATCH_TIME.toNanos()) {
                                        throw Costly.busy();
                                    }
                                    Envelope one = Envelope.of(item, List.of("action", "request"));
                                    return Map.of(
                                            "ruling",
                                            Metrics.timed(
                                                    "batch",
                                                    () -> Judge.rule(
                                                            book,
                                                            one.required("action", Text.SHORT),
                                                            one.required("request", new Parsed<>(Request::read)))));
                                } catch (RuntimeException e) {
                                    return Map.of("problem", Problems.of(e));
                                }
                            })
                            .toList()));
        });
    }
}
