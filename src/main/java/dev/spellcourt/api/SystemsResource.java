package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.authoring.Scenario;
import dev.spellcourt.authoring.SystemDescription;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.ruling.RulingFields;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.access.OwnerKey;
import dev.spellcourt.table.access.RulesView;
import dev.spellcourt.table.access.SystemAccess;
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
import java.util.function.Function;
import java.util.function.Predicate;

/** The systems, and rulings that need no table. */
@Path("/api/systems")
public final class SystemsResource {

    /** A larger request is never ruled on the event loop. */
    private static final int SMALL_BYTES = 4_096;

    private final LiveRules liveRules;
    private final OwnerKey owner;
    private final SlowJobLimiter slowJobs;
    private final CheckedDrafts drafts;
    private final ExecutorService workers;

    SystemsResource(
            LiveRules liveRules,
            OwnerKey owner,
            SlowJobLimiter slowJobs,
            CheckedDrafts drafts,
            ExecutorService workers) {
        this.liveRules = liveRules;
        this.owner = owner;
        this.slowJobs = slowJobs;
        this.drafts = drafts;
        this.workers = workers;
    }

    @GET
    public Response list() {
        return Responses.ok(
                liveRules.books().stream().map(SystemDescription.Brief::of).toList());
    }

    @Path("{system}")
    public RulebookResource book(
            @PathParam("system") String system,
            @QueryParam("variant") List<String> variants,
            @BeanParam RequestParams params) {
        String draft = params.query("draft");
        if (draft != null) {
            owner.require(params.key());
        }
        Rulebook base = draft == null ? access(params).inForce(system) : drafts.get(CheckedDrafts.OWNER, draft);
        Rulebook book = variants.isEmpty() ? base : slowJobs.run(client(params), () -> base.withVariants(variants));
        return new RulebookResource(
                new RulebookResource.Access() {
                    @Override
                    public <T> T view(Function<RulesView, T> work) {
                        return work.apply(access(params).view(book));
                    }

                    @Override
                    public Rulebook book(Predicate<Rulebook> showsSecrets) {
                        if (showsSecrets.test(base) || showsSecrets.test(book)) {
                            owner.requireForSecrets(params.key());
                        }
                        return book;
                    }

                    @Override
                    public Rulebook inForce() {
                        return draft == null
                                ? book
                                : liveRules.books().stream()
                                        .filter(saved -> saved.id().equals(system))
                                        .findFirst()
                                        .orElse(book);
                    }

                    @Override
                    public SlowJobLimiter.Client client() {
                        return SystemsResource.this.client(params);
                    }

                    @Override
                    public void requireMayCompile(Map<String, String> systemFiles) {
                        owner.require(params.key());
                    }
                },
                slowJobs);
    }

    private SystemAccess access(RequestParams params) {
        return new SystemAccess(liveRules, owner, params.key());
    }

    private SlowJobLimiter.Client client(RequestParams params) {
        return SlowJobLimiter.Client.of(access(params), params::isGone);
    }

    @POST
    @Path("{system}/actions/{action}")
    @NonBlocking
    public CompletionStage<Response> rule(
            @PathParam("system") String system, @PathParam("action") String name, HttpServerRequest http, byte[] body) {
        RequestParams params = new RequestParams(http);
        Rulebook book = access(params).inForce(system);
        Action action = book.action(name);
        access(params).requireMayRule(book, name);
        String format = params.format("json", "text", "markdown", "scenario");
        RulingFields fields = params.fields(format);
        Request small = body.length <= SMALL_BYTES && action.isWarm() && format.equals("json")
                ? Request.read(Json.parse(body))
                : null;
        if (small != null && small.variants().isEmpty()) {
            long started = System.nanoTime();
            return EventLoopRuling.rule(book, action, small, fields, workers).thenApply(ruling -> {
                Metrics.ruled("stateless", started);
                return Responses.ok(fields.trim(ruling));
            });
        }
        return onWorker(book, name, format, fields, body);
    }

    private CompletionStage<Response> onWorker(
            Rulebook book, String action, String format, RulingFields fields, byte[] body) {
        return CompletableFuture.supplyAsync(
                () -> {
                    JsonNode request = Json.parse(body);
                    Ruling ruling =
                            Metrics.timed("stateless", () -> Judge.rule(book, action, Request.read(request), fields));
                    return switch (format) {
                        case "scenario" ->
                            Responses.text("application/yaml", Scenario.write(action, request, Json.tree(ruling)));
                        case "json" -> Responses.ok(fields.trim(ruling));
                        default -> Responses.ruling(ruling, action, format);
                    };
                },
                workers);
    }

    @POST
    @Path("{system}/batch")
    public Response batch(@PathParam("system") String system, @BeanParam RequestParams params, byte[] body) {
        Rulebook book = access(params).inForce(system);
        return slowJobs.run(
                client(params),
                () -> Responses.ok(Map.of(
                        "results",
                        Body.read(body, Batch.class)
                                .rule(
                                        book,
                                        params.fields("json"),
                                        action -> access(params).requireMayRule(book, action)))));
    }
}
