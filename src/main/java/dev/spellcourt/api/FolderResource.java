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
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.access.FileSecrets;
import dev.spellcourt.table.access.OwnerKey;
import dev.spellcourt.table.access.Tables;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A system's own files: anyone may read them unless they hold secrets, and the owner may save them. */
@Path("/api/folders")
public final class FolderResource {
    private static final Pattern NEW_SYSTEM = Pattern.compile("[a-z][a-z0-9-]{0,59}");

    private final LiveRules liveRules;
    private final Tables tables;
    private final OwnerKey owner;
    private final Server.Settings settings;
    private final SlowJobLimiter slowJobs;
    private final CheckedDrafts drafts;

    record Files(Map<String, String> files) {
        Files {
            HouseRules.FILES.require("files", files);
        }
    }

    private record Folder(
            String rulesVersion,
            boolean editable,
            Map<String, String> files,
            List<Fault> faults,
            @Nullable List<Fault> warnings) {}

    FolderResource(
            LiveRules liveRules,
            Tables tables,
            OwnerKey owner,
            SlowJobLimiter slowJobs,
            CheckedDrafts drafts,
            Server.Settings settings) {
        this.settings = settings;
        this.liveRules = liveRules;
        this.tables = tables;
        this.owner = owner;
        this.slowJobs = slowJobs;
        this.drafts = drafts;
    }

    /** Asking again changes nothing. */
    @POST
    public synchronized Response makeEditable(@BeanParam RequestParams params) {
        owner.require(params.key());
        if (!liveRules.isEditable()) {
            try {
                liveRules.moveTo(settings.editableCopy().make());
            } catch (IOException e) {
                throw Denied.Reason.CONFLICT.because("The rules cannot be copied: " + e.getMessage() + ".");
            }
        }
        return Responses.ok(Map.of(
                "directory",
                liveRules
                        .source()
                        .folder()
                        .orElseThrow()
                        .toAbsolutePath()
                        .normalize()
                        .toString()));
    }

    @GET
    @Path("{system}")
    public Response show(@PathParam("system") String system, @BeanParam RequestParams params) {
        Sources files = asked(liveRules.filesOnDisk(system), params);
        LiveRules.SystemState state = Unknown.pick("system", system, liveRules.systems());
        if (FileSecrets.mayExistIn(files, state.book())) {
            owner.requireForSecrets(params.key());
        }
        return tagOf(files)
                .on(new Folder(files.version(), liveRules.isEditable(), files.files(), state.faults(), null));
    }

    private static Sources asked(Sources all, RequestParams params) {
        return params.flag("scenarios") ? all : all.rules();
    }

    /** The version of rules leaves their scenarios out. */
    private static ETag tagOf(Sources files) {
        return files.equals(files.rules()) ? new ETag(files.version()) : ETag.ofContent(files.files());
    }

    @PUT
    @Path("{system}")
    public Response save(@PathParam("system") String system, @BeanParam RequestParams params, byte[] body) {
        owner.require(params.key());
        if (!liveRules.systems().containsKey(system)
                && !NEW_SYSTEM.matcher(system).matches()) {
            throw new BadInput(
                    "A new game's id",
                    "must be small letters, digits and hyphens, start with a letter, and have at most 60");
        }
        Sources now = liveRules.filesOrNone(system);
        Sources wanted = asked(new Sources(system, Body.read(body, Files.class).files()), params);
        wanted.files().keySet().stream()
                .filter(path -> !now.files().containsKey(path))
                .forEach(DirectoryRules::requireRulePath);
        SaveVerdict verdict = slowJobs.run(params.client("owner"), () -> {
            Rulebook draft = RuleCheck.system(
                    liveRules.loader(), params.flag("scenarios") ? wanted : wanted.withScenariosOf(now));
            drafts.keep(CheckedDrafts.OWNER, draft);
            return SaveVerdict.of(draft, Audit.ofSystem(draft));
        });
        if (params.flag("dryRun")) {
            return Responses.ok(verdict);
        }
        return tagOf(wanted).on(tables.once(params.credentials(body), () -> {
            write(wanted, params);
            return new Folder(wanted.version(), true, wanted.files(), List.of(), verdict.warnings());
        }));
    }

    private void write(Sources wanted, RequestParams params) {
        if (!liveRules.isEditable()) {
            throw Denied.Reason.CONFLICT.because(
                    "The rules come from the jar. Make an editable copy first, in the workbench or with POST /api/folders.");
        }
        tables.versions().publish();
        try {
            liveRules.save(wanted, onDisk -> {
                if (params.request().headers().contains("If-None-Match")
                        && !onDisk.files().isEmpty()) {
                    throw Denied.Reason.CHANGED_MEANWHILE.because(
                            "There is already a game " + wanted.name() + ". Give the new one another name.");
                }
                Sources replaced = asked(onDisk, params);
                tagOf(replaced).requireMatch(params.ifMatch());
                return replaced;
            });
        } catch (IOException e) {
            throw Denied.Reason.CONFLICT.because(
                    "Nothing was saved, since a file cannot be written: %s. Check that the rules directory has room, that the server may write there, and that no folder has the file's name."
                            .formatted(e.getMessage()));
        }
        tables.versions().publish();
    }

    @GET
    @Path("{system}/versions")
    public Response versions(@PathParam("system") String system, @BeanParam RequestParams params) {
        owner.require(params.key());
        return Responses.ok(params.page().ofHistory(tables.versions().history(system)));
    }

    @GET
    @Path("{system}/versions/{version}")
    public Response version(
            @PathParam("system") String system, @PathParam("version") String version, @BeanParam RequestParams params) {
        owner.require(params.key());
        return Responses.ok(slowJobs.run(
                params.client("owner"), () -> tables.versions().history(system).version(version)));
    }
}
