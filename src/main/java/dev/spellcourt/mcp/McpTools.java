package dev.spellcourt.mcp;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.api.Problems;
import dev.spellcourt.api.RequestParams;
import dev.spellcourt.api.SlowJobLimiter;
import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.Resources;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.OmittedIfFalse;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.access.OwnerKey;
import dev.spellcourt.table.access.SystemAccess;
import dev.spellcourt.table.access.Tables;
import io.quarkiverse.mcp.server.ToolManager;
import io.quarkiverse.mcp.server.ToolResponse;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.vertx.core.json.JsonObject;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Registers the tools that {@code mcp-tools.yaml} describes. The extension checks no arguments, so each tool reads its own. */
@Singleton
public final class McpTools {
    private final LiveRules liveRules;
    private final OwnerKey owner;
    private final Tables tables;
    private final SlowJobLimiter slowJobs;
    private final CurrentVertxRequest current;

    private record Described(
            String name,
            String description,
            @OmittedIfFalse boolean readOnly,
            @OmittedIfEmpty List<String> required,
            ObjectNode properties) {}

    McpTools(LiveRules liveRules, OwnerKey owner, Tables tables, SlowJobLimiter slowJobs, CurrentVertxRequest current) {
        this.liveRules = liveRules;
        this.owner = owner;
        this.tables = tables;
        this.slowJobs = slowJobs;
        this.current = current;
    }

    void register(@Observes StartupEvent event, ToolManager manager) {
        Map<String, BiFunction<ToolCall, JsonNode, Object>> tools = Map.of(
                "list_games", (call, arguments) -> new GameTools(call).list(),
                "describe_action",
                        (call, arguments) ->
                                new GameTools(call).describe(Json.convert(arguments, GameTools.Describe.class)),
                "rule", (call, arguments) -> new GameTools(call).rule(Json.convert(arguments, GameTools.Rule.class)),
                "odds", (call, arguments) -> new GameTools(call).odds(Json.convert(arguments, GameTools.Weigh.class)),
                "check_house_rules",
                        (call, arguments) ->
                                new HouseRulesTool(call).check(Json.convert(arguments, HouseRulesTool.Check.class)),
                "read_table",
                        (call, arguments) -> new TableTools(call).read(Json.convert(arguments, TableTools.Read.class)),
                "act", (call, arguments) -> new TableTools(call).act(Json.convert(arguments, TableTools.Act.class)),
                "answer",
                        (call, arguments) ->
                                new TableTools(call).answer(Json.convert(arguments, TableTools.Answer.class)));
        for (JsonNode json : YamlFile.read(new Source("mcp-tools.yaml", Resources.text("/mcp-tools.yaml")))
                .path("tools")) {
            Described tool = Json.convert(json, Described.class);
            manager.newTool(tool.name())
                    .setDescription(tool.description())
                    .setInputSchema(new JsonObject(Json.write(
                            Map.of("type", "object", "properties", tool.properties(), "required", tool.required()))))
                    .setAnnotations(new ToolManager.ToolAnnotations(
                            StringUtils.capitalize(tool.name().replace('_', ' ')),
                            tool.readOnly(),
                            false,
                            tool.readOnly(),
                            false))
                    .setHandler(given -> run(requireNonNull(tools.get(tool.name())), given))
                    .register();
        }
    }

    private ToolResponse run(BiFunction<ToolCall, JsonNode, Object> tool, ToolManager.ToolArguments given) {
        RequestParams http = new RequestParams(current.getCurrent().request());
        try {
            JsonNode arguments = Json.parse(new JsonObject(given.args()).encode());
            return ToolResponse.success(Json.text(tool.apply(
                    new ToolCall(new SystemAccess(liveRules, owner, http.key()), tables, slowJobs, http), arguments)));
        } catch (RuntimeException e) {
            boolean noKey =
                    ExceptionUtils.getRootCause(e) instanceof Denied denied && denied.reason() == Denied.Reason.NO_KEY;
            return ToolResponse.error(Problems.explain(e)
                    + (noKey
                            ? " A key is no argument: ask the user to set the header \"Authorization: Bearer KEY\" for this MCP server."
                            : ""));
        }
    }
}
