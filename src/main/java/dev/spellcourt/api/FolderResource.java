package dev.spellcourt.api;

import dev.spellcourt.authoring.Audit;
import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.access.FileSecrets;
import dev.spellcourt.table.access.OwnerKey;
import dev.spellcourt.table.access.Tables;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A system's own files: anyone may read them unless they hold secrets, and the owner may save them. */
@Path("/api/folders/{system}")
public final class FolderResource {
    private final LiveRules liveRules;
    private final Tables tables;
    private final OwnerKey owner;
    private final SlowJobLimiter slowJobs;

    record Files(Map<String, String> files) {
        Files {
            HouseRules.FILES.require("files", files);
        }
    }

    private record Folder(
            String rulesVersion,
            boolean editable,
            Map<String, String> files,
            @Nullable List<Fault> warnings) {}

    FolderResource(LiveRules liveRules, Tables tables, OwnerKey owner, SlowJobLimiter slowJobs) {
        this.liveRules = liveRules;
        this.tables = tables;
        this.owner = owner;
        this.slowJobs = slowJobs;
    }

    @GET
    public Response show(@PathParam("system") String system, @BeanParam RequestParams params) {
        Sources files = liveRules.filesOnDisk(system);
        if (FileSecrets.mayExistIn(
                files, Unknown.pick("system", system, liveRules.systems()).book())) {
            owner.requireForSecrets(params.key());
        }
        return new ETag(files.version()).on(new Folder(files.version(), liveRules.isEditable(), files.files(), null));
    }

    @PUT
    public Response save(@PathParam("system") String system, @BeanParam RequestParams params, byte[] body) {
        owner.require(params.key());
        Sources now = liveRules.filesOnDisk(system);
        Sources wanted = new Sources(system, Body.read(body, Files.class).files()).rules();
        wanted.files().keySet().stream()
                .filter(path -> !now.files().containsKey(path))
                .forEach(DirectoryRules::requireRulePath);
        SaveVerdict verdict = slowJobs.run(params.client("owner"), () -> {
            Rulebook draft = RuleCheck.system(
                    liveRules.loader(),
                    wanted.withScenariosOf(liveRules.source().read(system)));
            return SaveVerdict.of(draft, Audit.ofSystem(draft));
        });
        if (params.flag("dryRun")) {
            return Responses.ok(verdict);
        }
        return new ETag(wanted.version()).on(tables.once(params.credentials(body), () -> {
            write(wanted, params.ifMatch());
            return new Folder(wanted.version(), true, wanted.files(), verdict.warnings());
        }));
    }

    private void write(Sources wanted, @Nullable String ifMatch) {
        if (!liveRules.isEditable()) {
            throw Denied.Reason.CONFLICT.because(
                    "The rules come from the jar. To have a folder to edit, run \"init rules-drl\" and start again with --rules rules-drl.");
        }
        tables.versions().publish();
        try {
            liveRules.save(wanted, onDisk -> new ETag(onDisk.version()).requireMatch(ifMatch));
        } catch (IOException e) {
            throw Denied.Reason.CONFLICT.because(
                    "Nothing was saved, since a file cannot be written: %s. Check that the rules directory has room, that the server may write there, and that no folder has the file's name."
                            .formatted(e.getMessage()));
        }
        tables.versions().publish();
    }

    @GET
    @Path("versions")
    public Response versions(@PathParam("system") String system, @BeanParam RequestParams params) {
        owner.require(params.key());
        return Responses.ok(params.page().ofHistory(tables.versions().history(system)));
    }

    @GET
    @Path("versions/{version}")
    public Response version(
            @PathParam("system") String system, @PathParam("version") String version, @BeanParam RequestParams params) {
        owner.require(params.key());
        return Responses.ok(slowJobs.run(
                params.client("owner"), () -> tables.versions().history(system).version(version)));
    }
}
