package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.Audit;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.History;
import dev.spellcourt.table.TableRules;
import dev.spellcourt.table.Tagged;
import dev.spellcourt.table.Visit;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;

/** A table's house rules and their versions. */
public final class HouseRulesResource {
    private final Door door;

    HouseRulesResource(Door door) {
        this.door = door;
    }

    @GET
    public Response show() {
        return Reply.tagged(door.read(visit -> new TableRules(visit).show()));
    }

    /** Compiles first, so that the table goes on playing meanwhile. */
    @PUT
    public Response save(byte[] body) {
        door.read(Visit::requireGm);
        JsonNode changes = Json.parse(body);
        ObjectNode verdict = door.slowly(visit -> () -> {
            Rulebook draft = new TableRules(visit).draft(changes);
            return Description.verdict(draft, Audit.ofHouseRules(draft));
        });
        if (door.call().isDryRun()) {
            return Reply.ok(verdict);
        }
        Tagged saved = door.write(
                visit -> new TableRules(visit).save(changes, door.call().ifMatch()));
        return Reply.tagged(new Tagged(verdict.setAll((ObjectNode) saved.value()), saved.etag()));
    }

    @GET
    @Path("versions")
    public Response versions() {
        return Reply.ok(door.read(visit -> new TableRules(visit).history())
                .page(door.call().page()));
    }

    @GET
    @Path("versions/{version}")
    public Response version(@PathParam("version") String version) {
        return Reply.ok(door.slowly(visit -> {
            History history = new TableRules(visit).history();
            return () -> history.version(version);
        }));
    }
}
