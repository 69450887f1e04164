package dev.spellcourt.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.GridImport;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.odds.Comparison;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.odds.Sweep;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.Csv;
import dev.spellcourt.rulebook.data.Foundry;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Parsed;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What can be asked of one rulebook, be it a system's or a table's, without changing anything. */
public final class BookResource {
    private final Rulebook book;
    private final SlowJobLimiter slowJobs;
    private final Access access;

    /** What the caller may have done. */
    interface Access {
        /** @throws Denied unless the caller may have odds worked out */
        SlowJobLimiter.Client client();

        /** @throws Denied unless the caller may have these files compiled, which differ from the system's own */
        void requireMayCompile(Map<String, String> systemFiles);
    }

    BookResource(Rulebook book, SlowJobLimiter slowJobs, Access access) {
        this.book = book;
        this.slowJobs = slowJobs;
        this.access = access;
    }

    @GET
    public Response describe() {
        return Reply.ok(Description.full(book));
    }

    @GET
    @Path("charts/{chart}")
    public Response chart(@PathParam("chart") String name, @BeanParam RequestParams call) {
        Chart chart = Unknown.pick("chart", name, book.charts());
        String format = call.format("json", "csv", "foundry12", "foundry13");
        return format.startsWith("foundry")
                ? Reply.ok(Foundry.export(chart, Integer.parseInt(format.substring("foundry".length()))))
                : rows(Grid.of(chart), format);
    }

    @GET
    @Path("lists/{list}")
    public Response list(@PathParam("list") String name, @BeanParam RequestParams call) {
        return rows(Grid.of(Unknown.pick("list", name, book.lists())), call.format("json", "csv"));
    }

    private static Response rows(Grid grid, String format) {
        return format.equals("csv") ? Reply.text("text/csv", Csv.write(grid.rows())) : Reply.ok(grid);
    }

    @POST
    @Path("import")
    public Response convert(@QueryParam("path") @DefaultValue("") String path, byte[] file) {
        return work(() -> GridImport.of(book, path, file));
    }

    @POST
    @Path("actions/{action}/odds")
    public Response odds(@PathParam("action") String action, byte[] body) {
        return work(() -> Odds.of(book, action, Request.read(Json.parse(body))));
    }

    @POST
    @Path("actions/{action}/sweep")
    public Response sweep(@PathParam("action") String action, byte[] body) {
        return slowJobs.run(
                access.client(),
                SlowJobLimiter.SWEEP_BUDGET,
                () -> Reply.ok(Map.of("cells", Sweep.read(Json.parse(body)).run(book, action, cell -> {}))));
    }

    @POST
    @Path("actions/{action}/compare")
    public Response compare(@PathParam("action") String action, byte[] body) {
        return withTwo(body, (sides, request) -> Comparison.of(sides.get(0), sides.get(1), action, request));
    }

    @POST
    @Path("actions/{action}/try")
    public Response tryRoll(@PathParam("action") String action, byte[] body) {
        return withTwo(
                body,
                (sides, request) -> Comparison.roll(
                        sides.get(0),
                        sides.get(1),
                        action,
                        request.withDice(
                                requireNonNullElse(request.rolls(), Map.of()),
                                true,
                                requireNonNullElse(
                                        request.seed(),
                                        ThreadLocalRandom.current().nextLong()))));
    }

    private Response withTwo(byte[] body, BiFunction<List<Rulebook>, Request, Object> job) {
        return work(() -> {
            Envelope given = Envelope.of(Json.parse(body), List.of("request", "before", "after"));
            return job.apply(
                    Stream.of("before", "after")
                            .map(side -> given.optional(side, new Parsed<>(this::changed))
                                    .orElse(book))
                            .toList(),
                    given.required("request", new Parsed<>(Request::read)));
        });
    }

    /** House rules amend the book; {@code systemFiles} stand for the whole of its system. */
    private Rulebook changed(JsonNode changes) {
        Envelope parts = Envelope.of(changes, List.of("variants", "options", "files", "systemFiles"));
        Optional<Sources> system =
                parts.optional("systemFiles", HouseRules.FILES).map(files -> new Sources(book.id(), files));
        if (parts.has("files") || system.isPresent()) {
            Map<String, String> changed =
                    new HashMap<>(system.map(files -> files.rules().files()).orElse(Map.of()));
            changed.entrySet().removeAll(book.sources().files().entrySet());
            access.requireMayCompile(changed);
        }
        return RuleCheck.houseRules(
                system.map(files -> RuleCheck.system(book.loader(), files)).orElse(book),
                book.house().amended(changes.<ObjectNode>deepCopy().without("systemFiles")));
    }

    private Response work(Supplier<Object> job) {
        return slowJobs.run(access.client(), () -> Reply.ok(job.get()));
    }
}
