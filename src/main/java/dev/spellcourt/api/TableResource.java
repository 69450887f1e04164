package dev.spellcourt.api;

import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.RulingFields;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.access.OwnerKey;
import dev.spellcourt.table.access.RulesView;
import dev.spellcourt.table.access.TableAccess;
import dev.spellcourt.table.access.TableView;
import dev.spellcourt.table.play.CharacterEdits;
import dev.spellcourt.table.play.TableActions;
import dev.spellcourt.table.play.TableEdits;
import dev.spellcourt.table.transfer.TableExport;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.Predicate;

/** One table: its characters and world, and play. */
public final class TableResource {
    private static final byte[] NO_BODY = {};

    private final TableRequest request;
    private final RequestParams params;
    private final OwnerKey owner;
    private final Addresses addresses;

    TableResource(TableRequest request, OwnerKey owner, Addresses addresses) {
        this.addresses = addresses;
        this.request = request;
        this.params = request.params();
        this.owner = owner;
    }

    @GET
    public Response show() {
        return Responses.ok(request.reading().view(TableView::table));
    }

    @PATCH
    public Response changeSettings(byte[] body) {
        return Responses.ok(request.writing(body).writeAsGm(context -> {
            new TableEdits(context).changeSettings(Body.read(body, Commands.ChangeSettings.class));
            return context.view().table();
        }));
    }

    @POST
    @Path("keys")
    public Response replaceKey(byte[] body) {
        return Responses.created(request.writing(body)
                .replaceKey(() -> Body.read(body, Commands.ReplaceKey.class), owner.opens(params.key())));
    }

    @POST
    @Path("invitations")
    public Response invitations(byte[] body) {
        return Responses.ok(request.reading()
                .view(view -> Invitations.of(
                        Body.read(body, Invitations.Asked.class), addresses, request.table(), params.key())));
    }

    @POST
    @Path("characters")
    public Response addCharacter(byte[] body) {
        return Responses.created(request.writing(body)
                .writeAsGm(context ->
                        new CharacterEdits(context).add(Json.convert(Json.parse(body), Commands.AddCharacter.class))));
    }

    @GET
    @Path("characters/{character}")
    public Response character(@PathParam("character") String id) {
        return ETag.tagged(request.reading().view(view -> view.character(id)));
    }

    @PUT
    @Path("characters/{character}")
    public Response editCharacter(@PathParam("character") String wanted, byte[] body) {
        return ETag.tagged(request.writing(body).writeAsGm(context -> {
            String id = context.characterId(wanted);
            ETag.ofContent(context.view().character(id)).requireMatch(params.ifMatch());
            new CharacterEdits(context).edit(id, Body.read(body, Commands.EditCharacter.class));
            return context.view().character(id);
        }));
    }

    @DELETE
    @Path("characters/{character}")
    public Response removeCharacter(@PathParam("character") String wanted) {
        return Responses.ok(request.writing(NO_BODY).logAsGm(context -> {
            String id = context.characterId(wanted);
            ETag.ofContent(context.view().character(id)).requireMatch(params.ifMatch());
            return new CharacterEdits(context).remove(id);
        }));
    }

    @GET
    @Path("world")
    public Response world() {
        return ETag.tagged(request.reading().view(TableView::world));
    }

    @PUT
    @Path("world")
    public Response editWorld(byte[] body) {
        return ETag.tagged(request.writing(body).writeAsGm(context -> {
            ETag.ofContent(context.view().world()).requireMatch(params.ifMatch());
            new TableEdits(context).editWorld(Body.read(body, Commands.EditWorld.class));
            return context.view().world();
        }));
    }

    @POST
    @Path("actions/{action}")
    @NonBlocking
    public CompletionStage<Response> act(@PathParam("action") String action, byte[] body) {
        return play(
                request.writing(action, body),
                actions -> actions.start(action, Body.read(body, Commands.StartAction.class)));
    }

    @POST
    @Path("actions/{action}/odds")
    public Response odds(@PathParam("action") String action, byte[] body) {
        return Responses.ok(request.slowly(request.reading()
                .odds(context -> new TableActions(context).odds(action, Body.read(body, Commands.StartAction.class)))));
    }

    @POST
    @Path("waiting/{character}")
    @NonBlocking
    public CompletionStage<Response> resume(@PathParam("character") String name, byte[] body) {
        return play(
                request.writing("waiting/" + name, body),
                actions -> actions.resume(name, Body.read(body, Commands.Answers.class)));
    }

    @DELETE
    @Path("waiting/{character}")
    public Response cancel(@PathParam("character") String name) {
        return Responses.ok(request.writing(NO_BODY).logAsGm(context -> new TableActions(context).cancel(name)));
    }

    private CompletionStage<Response> play(TableAccess access, Function<TableActions, LogEntry.OfAction> work) {
        String format = params.format("json", "text", "markdown");
        RulingFields fields = params.fields(format);
        long started = System.nanoTime();
        return access.play(context -> work.apply(new TableActions(context))).thenApply(answer -> {
            Metrics.ruled("table", started);
            return format.equals("json")
                    ? Responses.ok(fields.trim(answer))
                    : Responses.message(format, answer.message(format.equals("markdown")));
        });
    }

    @POST
    @Path("undo")
    public Response undo(byte[] body) {
        return Responses.ok(request.writing("undo", body)
                .logAsGm(context -> new TableEdits(context).undo(Body.read(body, Commands.Undo.class))));
    }

    @GET
    @Path("export")
    public Response export() {
        StreamingOutput file = request.reading().readAsGm(TableExport::of)::accept;
        return Response.ok(file, MediaType.APPLICATION_JSON)
                .header("Content-Disposition", "attachment; filename=\"table.json\"")
                .build();
    }

    @Path("log")
    public LogResource log() {
        return new LogResource(request);
    }

    @Path("house-rules")
    public HouseRulesResource houseRules() {
        return new HouseRulesResource(request);
    }

    @Path("rules")
    public RulebookResource rules() {
        String draft = params.query("draft");
        return new RulebookResource(
                new RulebookResource.Access() {
                    @Override
                    public <T> T view(Function<RulesView, T> work) {
                        return draft == null
                                ? request.reading().view(view -> work.apply(view.rules()))
                                : work.apply(RulesView.whole(book(any -> true)));
                    }

                    @Override
                    public Rulebook book(Predicate<Rulebook> showsSecrets) {
                        Rulebook inForce = inForce();
                        return draft == null ? inForce : request.drafts().get(request.table(), draft);
                    }

                    @Override
                    public Rulebook inForce() {
                        return request.reading()
                                .readAsGm(context -> context.rules().book());
                    }

                    @Override
                    public SlowJobLimiter.Client client() {
                        return request.client();
                    }

                    @Override
                    public void requireMayCompile(Map<String, String> systemFiles) {
                        HouseRules.requireWithinLimits(systemFiles, "systemFiles");
                    }
                },
                request.slowJobs());
    }
}
