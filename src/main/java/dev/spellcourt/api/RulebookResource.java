package dev.spellcourt.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.ActionOutline;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.authoring.Scenario;
import dev.spellcourt.authoring.WhyNot;
import dev.spellcourt.authoring.drafts.DraftGrid;
import dev.spellcourt.authoring.drafts.DraftMerge;
import dev.spellcourt.authoring.drafts.Glossary;
import dev.spellcourt.authoring.imports.GridImport;
import dev.spellcourt.authoring.imports.ImportOptions;
import dev.spellcourt.odds.Comparison;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.odds.Sweep;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.FoundryExport;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.WholeNumber;
import dev.spellcourt.table.access.FileSecrets;
import dev.spellcourt.table.access.RulesView;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What can be asked of one rulebook, be it a system's or a table's, without changing anything. */
public final class RulebookResource {
    private static final WholeNumber PLUS = new WholeNumber(-999_999, 999_999);

    private final Access access;
    private final SlowJobLimiter slowJobs;

    /** What the caller may see and do. */
    interface Access {
        <T> T view(Function<RulesView, T> work);

        /**
         * The whole rulebook, to work something out from.
         *
         * @param showsSecrets whether the result could show a secret that is in the rule files
         * @throws Denied unless the caller may have that
         */
        Rulebook book(Predicate<Rulebook> showsSecrets);

        /** What a draft is compared with. Call {@link #book} first, which checks the caller. */
        Rulebook inForce();

        SlowJobLimiter.Client client();

        /** @throws Denied unless the caller may have these files compiled, which differ from the system's own */
        void requireMayCompile(Map<String, String> systemFiles);
    }

    private record TwoSides(
            Request request,
            @Nullable Side before,
            @Nullable Side after) {}

    private record Why(
            Request request, String rule, @Nullable Side after) {}

    /** House rules amend the book; the system files stand for the whole of its system. */
    record Side(
            @Nullable List<String> variants,
            @Nullable ObjectNode options,
            @Nullable Map<String, String> files,
            @Nullable Map<String, String> systemFiles) {
        Side {
            HouseRules.FILES.require("systemFiles", systemFiles);
        }
    }

    RulebookResource(Access access, SlowJobLimiter slowJobs) {
        this.access = access;
        this.slowJobs = slowJobs;
    }

    @GET
    public Response describe() {
        return Responses.ok(access.view(RulesView::description));
    }

    @GET
    @Path("charts/{chart}")
    public Response chart(@PathParam("chart") String name, @BeanParam RequestParams params) {
        Chart chart = access.view(rules -> rules.chart(name));
        String format = params.format("json", "csv", "foundry12", "foundry13", "foundry14");
        return format.startsWith("foundry")
                ? Responses.ok(FoundryExport.export(chart, Integer.parseInt(format.substring("foundry".length()))))
                : rows(Grid.of(chart), format);
    }

    @GET
    @Path("charts/{chart}/reading")
    public Response reading(@PathParam("chart") String name, @BeanParam RequestParams params) {
        int plus = BadInput.at("plus", () -> PLUS.read(PLUS.fromCell(requireNonNullElse(params.query("plus"), "0"))))
                .intValue();
        return Responses.ok(access.view(rules -> rules.reading(name, plus)));
    }

    @GET
    @Path("lists/{list}")
    public Response list(@PathParam("list") String name, @BeanParam RequestParams params) {
        return rows(access.view(rules -> rules.list(name)), params.format("json", "csv"));
    }

    private static Response rows(Grid grid, String format) {
        return format.equals("csv") ? Responses.text("text/csv", grid.csv()) : Responses.ok(grid);
    }

    @GET
    @Path("differences")
    public Response differences() {
        return Responses.ok(Map.of("differences", access.view(RulesView::differences)));
    }

    @GET
    @Path("glossary")
    public Response glossary() {
        return Responses.ok(Glossary.of(access.book(Rulebook::hasSecretsInItsFiles)));
    }

    @POST
    @Path("grid")
    public Response grid(byte[] body) {
        Rulebook book = access.book(FileSecrets::existIn);
        return slowly(() -> DraftGrid.of(book, Body.read(body, DraftGrid.Request.class)));
    }

    @POST
    @Path("merge")
    public Response merge(byte[] body) {
        Rulebook book = access.book(any -> false);
        return slowly(() -> DraftMerge.of(book, Body.read(body, DraftMerge.Request.class)));
    }

    @POST
    @Path("import")
    public Response convert(@BeanParam RequestParams params, byte[] file) {
        Rulebook book = access.book(Rulebook::hasSecretsInItsFiles);
        ImportOptions options = new ImportOptions(
                requireNonNullElse(params.query("path"), ""),
                requireNonNullElse(params.query("name"), "your file"),
                params.query("sheet"),
                params.flag("replace"),
                params.request().params().getAll("column"));
        boolean onlyChoices = params.flag("choices");
        return slowly(() -> onlyChoices ? GridImport.choices(book, options, file) : GridImport.of(book, options, file));
    }

    @POST
    @Path("actions/{action}/odds")
    public Response odds(@PathParam("action") String action, byte[] body) {
        Rulebook book = bookFor(action);
        return slowly(() -> Odds.of(book, action, Request.read(Json.parse(body))));
    }

    @POST
    @Path("actions/{action}/sweep")
    public Response sweep(@PathParam("action") String action, byte[] body) {
        Rulebook book = bookFor(action);
        return slowJobs.run(
                access.client(),
                SlowJobLimiter.SWEEP_BUDGET,
                () -> Responses.ok(Map.of("cells", Sweep.read(Json.parse(body)).run(book, action, cell -> {}))));
    }

    @POST
    @Path("actions/{action}/compare")
    public Response compare(@PathParam("action") String action, byte[] body) {
        Rulebook book = bookFor(action);
        return slowly(() -> {
            TwoSides given = Body.read(body, TwoSides.class);
            return Comparison.of(
                    changed(access.inForce(), "before", given.before()),
                    changed(book, "after", given.after()),
                    action,
                    given.request());
        });
    }

    @POST
    @Path("actions/{action}/try")
    public Response tryRoll(@PathParam("action") String action, @BeanParam RequestParams params, byte[] body) {
        Rulebook book = bookFor(action);
        boolean asScenario = params.format("json", "scenario").equals("scenario");
        return slowJobs.run(access.client(), () -> {
            TwoSides given = Body.read(body, TwoSides.class);
            Request request = given.request();
            Comparison.Example tried = Comparison.roll(
                    changed(access.inForce(), "before", given.before()),
                    changed(book, "after", given.after()),
                    action,
                    request.withDice(
                            requireNonNullElse(request.rolls(), Map.of()),
                            true,
                            requireNonNullElse(
                                    request.seed(), ThreadLocalRandom.current().nextLong())));
            return asScenario
                    ? Responses.text(
                            "application/yaml",
                            Scenario.write(action, Body.tree(body).path("request"), Json.tree(tried.after())))
                    : Responses.ok(tried);
        });
    }

    @GET
    @Path("actions/{action}/rules")
    public Response outline(@PathParam("action") String action) {
        Rulebook book = access.book(any -> false);
        return slowly(() -> ActionOutline.of(book, book.action(action)));
    }

    @POST
    @Path("actions/{action}/why")
    public Response why(@PathParam("action") String action, byte[] body) {
        Rulebook book = access.book(Rulebook::hasSecretsInItsFiles);
        return slowly(() -> {
            Why given = Body.read(body, Why.class);
            return WhyNot.of(changed(book, "after", given.after()), action, given.request(), given.rule());
        });
    }

    private Rulebook bookFor(String action) {
        return access.book(book -> FileSecrets.mayShowIn(book, action));
    }

    private Rulebook changed(Rulebook book, String name, @Nullable Side side) {
        return side == null
                ? book
                : BadInput.at(name, () -> {
                    Optional<Sources> system =
                            Optional.ofNullable(side.systemFiles()).map(files -> new Sources(book.id(), files));
                    if (side.files() != null || system.isPresent()) {
                        Map<String, String> changed = new HashMap<>(
                                system.map(files -> files.rules().files()).orElse(Map.of()));
                        changed.entrySet().removeAll(book.sources().files().entrySet());
                        access.requireMayCompile(changed);
                    }
                    return RuleCheck.houseRules(
                            system.map(files -> RuleCheck.system(book.loader(), files))
                                    .orElse(book),
                            book.house().amended(new HouseRules.Edit(side.variants(), side.options(), side.files())));
                });
    }

    private Response slowly(Supplier<Object> job) {
        return slowJobs.run(access.client(), () -> Responses.ok(job.get()));
    }
}
