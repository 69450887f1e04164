package dev.spellcourt.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.Audit;
import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.Editions;
import dev.spellcourt.table.OwnerKey;
import dev.spellcourt.table.Tagged;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.List;

/** A system's own files: anyone may read them, and the owner may save them. */
@Path("/api/folders/{system}")
public final class FolderResource {
    private final LiveRules library;
    private final Editions editions;
    private final OwnerKey owner;
    private final SlowJobLimiter slowJobs;

    FolderResource(LiveRules library, Editions editions, OwnerKey owner, SlowJobLimiter slowJobs) {
        this.library = library;
        this.editions = editions;
        this.owner = owner;
        this.slowJobs = slowJobs;
    }

    @GET
    public Response show(@PathParam("system") String system) {
        return Reply.tagged(tagged(library.filesOnDisk(system), Json.object()));
    }

    private Tagged tagged(Sources files, ObjectNode more) {
        return Tagged.ofRules(
                more.put("editable", library.isEditable()).set("files", Json.tree(files.files())), files.version());
    }

    @PUT
    public Response save(@PathParam("system") String system, @BeanParam RequestParams call, byte[] body) {
        owner.require(call.key());
        Sources now = library.filesOnDisk(system);
        Sources wanted = new Sources(
                        system, Envelope.of(Json.parse(body), List.of("files")).required("files", HouseRules.FILES))
                .rules();
        wanted.files().keySet().stream()
                .filter(path -> !now.files().containsKey(path))
                .forEach(DirectoryRules::requireRulePath);
        ObjectNode verdict = slowJobs.run(call.client("owner"), () -> {
            Rulebook draft = RuleCheck.system(
                    library.loader(), wanted.withScenariosOf(library.source().read(system)));
            return Description.verdict(draft, Audit.ofSystem(draft));
        });
        if (call.isDryRun()) {
            return Reply.ok(verdict);
        }
        if (!library.isEditable()) {
            throw Denied.Reason.CONFLICT.because(
                    "The rules come from the jar. Run \"init rules-drl\" beside it and start again, to have a folder to edit.");
        }
        editions.publish();
        try {
            library.save(wanted, onDisk -> tagged(onDisk, Json.object()).requireMatch(call.ifMatch()));
        } catch (IOException e) {
            throw Denied.Reason.CONFLICT.because(
                    "Nothing was saved, since a file cannot be written: %s. Check that the rules directory has room, that the server may write there, and that no folder has the file's name."
                            .formatted(e.getMessage()));
        }
        editions.publish();
        return Reply.tagged(tagged(wanted, verdict));
    }

    @GET
    @Path("versions")
    public Response versions(@PathParam("system") String system, @BeanParam RequestParams call) {
        owner.require(call.key());
        return Reply.ok(editions.history(system).page(call.page()));
    }

    @GET
    @Path("versions/{version}")
    public Response version(
            @PathParam("system") String system, @PathParam("version") String version, @BeanParam RequestParams call) {
        owner.require(call.key());
        return Reply.ok(slowJobs.run(
                call.client("owner"), () -> editions.history(system).version(version)));
    }
}
