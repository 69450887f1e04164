package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Characters;
import dev.spellcourt.table.Journal;
import dev.spellcourt.table.Keys;
import dev.spellcourt.table.OwnerKey;
import dev.spellcourt.table.Plays;
import dev.spellcourt.table.Rehearing;
import dev.spellcourt.table.TableExport;
import dev.spellcourt.table.Tables;
import dev.spellcourt.table.Tagged;
import dev.spellcourt.table.View;
import dev.spellcourt.table.Visit;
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
import java.util.function.BiFunction;
import java.util.function.Function;

/** One table: its characters and world, play, and the log. */
public final class TableResource {
    private final Door door;
    private final RequestParams call;
    private final OwnerKey owner;

    TableResource(Door door, OwnerKey owner) {
        this.door = door;
        this.call = door.call();
        this.owner = owner;
    }

    @GET
    public Response show() {
        return Reply.ok(door.read(visit -> new View(visit).table()));
    }

    @PATCH
    public Response settle(byte[] body) {
        Tagged.requireNoCondition(call.ifMatch());
        return Reply.ok(door.write(visit -> Tables.settle(visit, Json.parse(body))));
    }

    @POST
    @Path("keys")
    public Response replaceKey(byte[] body) {
        Function<Visit, ObjectNode> replace = visit -> Keys.replace(visit, Json.parse(body));
        return Reply.created(
                owner.opens(call.key()) ? door.tables().writeAsGm(door.table(), replace) : door.write(replace));
    }

    @POST
    @Path("characters")
    public Response addCharacter(byte[] body) {
        return Reply.created(door.write(visit -> new Characters(visit).add(Json.parse(body))));
    }

    @GET
    @Path("characters/{character}")
    public Response character(@PathParam("character") String id) {
        return Reply.tagged(door.read(visit -> new Characters(visit).show(id)));
    }

    @PUT
    @Path("characters/{character}")
    public Response editCharacter(@PathParam("character") String id, byte[] body) {
        return Reply.tagged(door.write(visit -> new Characters(visit).edit(id, Json.parse(body), call.ifMatch())));
    }

    @DELETE
    @Path("characters/{character}")
    public Response removeCharacter(@PathParam("character") String id) {
        return Reply.ok(door.write(visit -> new Characters(visit).remove(id, call.ifMatch())));
    }

    @GET
    @Path("world")
    public Response world() {
        return Reply.tagged(door.read(visit -> new Characters(visit).showWorld()));
    }

    @PUT
    @Path("world")
    public Response editWorld(byte[] body) {
        return Reply.tagged(door.write(visit -> new Characters(visit).editWorld(Json.parse(body), call.ifMatch())));
    }

    @POST
    @Path("actions/{action}")
    @NonBlocking
    public CompletionStage<Response> act(@PathParam("action") String action, byte[] body) {
        return play(body, (plays, json) -> plays.act(action, json));
    }

    @POST
    @Path("actions/{action}/odds")
    public Response odds(@PathParam("action") String action, byte[] body) {
        return Reply.ok(door.slowly(visit -> new Plays(visit, null).odds(action, Door.json(body))));
    }

    @POST
    @Path("waiting/{character}")
    @NonBlocking
    public CompletionStage<Response> resume(@PathParam("character") String character, byte[] body) {
        return play(body, (plays, json) -> plays.resume(character, json));
    }

    @DELETE
    @Path("waiting/{character}")
    public Response cancel(@PathParam("character") String character) {
        Tagged.requireNoCondition(call.ifMatch());
        return Reply.ok(door.write(visit -> new Plays(visit, null).cancel(character)));
    }

    private CompletionStage<Response> play(byte[] body, BiFunction<Plays, JsonNode, ObjectNode> work) {
        String format = call.format("json", "text", "markdown");
        String idempotencyKey = call.idempotencyKey();
        long started = System.nanoTime();
        return door.startWriting(visit -> work.apply(new Plays(visit, idempotencyKey), Door.json(body)))
                .thenApply(ruling -> {
                    Metrics.ruled("table", started);
                    return Reply.ruling(ruling, format);
                });
    }

    @POST
    @Path("undo")
    public Response undo(byte[] body) {
        return Reply.ok(door.write(visit -> new Plays(visit, call.idempotencyKey()).undo(Door.json(body))));
    }

    @GET
    @Path("log")
    public Response log() {
        return Reply.ok(door.read(visit -> new Journal(visit).page(call.page())));
    }

    @GET
    @Path("log/{entry}")
    public Response entry(@PathParam("entry") String id) {
        String format = call.format("json", "text", "markdown", "scenario");
        if (format.equals("scenario")) {
            return Reply.text("application/yaml", door.read(visit -> new Rehearing(visit, id).scenario()));
        }
        ObjectNode entry = door.read(visit -> new Journal(visit).show(id));
        return Reply.ruling(
                format.equals("json")
                        ? entry
                        : entry.has("ruling")
                                ? entry.get("ruling")
                                : entry.put("status", entry.path("kind").asText()),
                format);
    }

    @POST
    @Path("log/{entry}/replay")
    public Response replay(@PathParam("entry") String id) {
        return Reply.ruling(
                door.slowly(visit -> new Rehearing(visit, id)::replay), call.format("json", "text", "markdown"));
    }

    @POST
    @Path("log/{entry}/choices")
    public Response choose(@PathParam("entry") String id, byte[] body) {
        return Reply.ok(door.write(visit -> new Rehearing(visit, id).choose(Json.parse(body))));
    }

    @GET
    @Path("export")
    public Response export() {
        StreamingOutput file = door.read(TableExport::of)::accept;
        return Response.ok(file, MediaType.APPLICATION_JSON)
                .header("Content-Disposition", "attachment; filename=\"table.json\"")
                .build();
    }

    @Path("rules")
    public BookResource rules() {
        Visit visit = door.read(admitted -> admitted);
        return new BookResource(visit.book(), door.slowJobs(), new BookResource.Access() {
            @Override
            public SlowJobLimiter.Client client() {
                return door.client(visit.requireGm());
            }

            @Override
            public void requireMayCompile(Map<String, String> systemFiles) {
                HouseRules.requireWithinLimits(systemFiles, "systemFiles");
            }
        });
    }

    @Path("house-rules")
    public HouseRulesResource houseRules() {
        return new HouseRulesResource(door);
    }
}
