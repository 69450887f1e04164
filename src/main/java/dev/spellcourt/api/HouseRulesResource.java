package dev.spellcourt.api;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.authoring.Audit;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.rules.History;
import dev.spellcourt.table.rules.TableRules;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table's house rules and their versions. */
public final class HouseRulesResource {
    private final TableRequest request;

    private record Shown(
            @JsonUnwrapped HouseRules rules,
            List<Fault> faults,
            String rulesVersion,
            @Nullable List<Fault> warnings) {
        static Shown of(TableRules rules, @Nullable List<Fault> warnings) {
            return new Shown(
                    rules.houseRules(), rules.state().faults(), rules.state().version(), warnings);
        }
    }

    HouseRulesResource(TableRequest request) {
        this.request = request;
    }

    @GET
    public Response show() {
        Shown shown = request.reading().readAsGm(context -> Shown.of(context.rules(), null));
        return new ETag(shown.rulesVersion()).on(shown);
    }

    /** Compiles first, so that the table goes on playing meanwhile. */
    @PUT
    public Response save(byte[] body) {
        TableRules rules = request.reading().readAsGm(TableContext::rules);
        HouseRules.Edit edit = Json.convert(Json.parse(body), HouseRules.Edit.class);
        SaveVerdict verdict = request.slowly(() -> {
            Rulebook draft = rules.draft(edit);
            request.drafts().keep(request.table(), draft);
            return SaveVerdict.of(draft, Audit.ofHouseRules(draft, rules.book()));
        });
        if (request.params().flag("dryRun")) {
            return Responses.ok(verdict);
        }
        JsonNode saved = request.writing(body).writeAsGm(context -> {
            new ETag(context.rules().state().version())
                    .requireMatch(request.params().ifMatch());
            context.rules().save(edit);
            return Shown.of(context.rules(), verdict.warnings());
        });
        return new ETag(saved.path("rulesVersion").asText()).on(saved);
    }

    @GET
    @Path("versions")
    public Response versions() {
        return Responses.ok(request.params().page().ofHistory(history()));
    }

    @GET
    @Path("versions/{version}")
    public Response version(@PathParam("version") String version) {
        History history = history();
        return Responses.ok(request.slowly(() -> history.version(version)));
    }

    private History history() {
        return request.reading().readAsGm(context -> context.rules().history());
    }
}
