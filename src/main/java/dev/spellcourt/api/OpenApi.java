package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.Resources;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.ruling.RequestSchema;
import dev.spellcourt.schema.Json;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.CaseUtils;

/** The OpenAPI document: the routes and types of {@code openapi.yaml}, and a typed route for each action of each system. */
final class OpenApi {
    private static final JsonNode OUTLINE = YamlFile.read(new Source("openapi.yaml", Resources.text("/openapi.yaml")));
    private static final Pattern PATH_PARAMETER = Pattern.compile("\\{(\\w+)}");

    private final ObjectNode document = OUTLINE.get("document").deepCopy();

    private OpenApi() {}

    static ObjectNode of(List<Rulebook> books) {
        OpenApi api = new OpenApi();
        books.forEach(api::addSystem);
        OUTLINE.path("routes").forEach(api::add);
        for (JsonNode route : OUTLINE.path("routesOfEachRulebook")) {
            OUTLINE.path("rulebooks")
                    .forEach(book -> api.add(route.<ObjectNode>deepCopy()
                            .put("tag", book.path("tag").asText())
                            .put(
                                    "route",
                                    route.path("route")
                                            .asText()
                                            .replace("~", book.path("path").asText()))
                            .put(
                                    "id",
                                    route.path("id").asText() + book.path("id").asText())
                            .put(
                                    "key",
                                    book.path("key").asText(route.path("key").asText("none")))));
        }
        // Types are named in short, as {is: Ruling}.
        api.document
                .findParents("is")
                .forEach(type -> ((ObjectNode) type)
                        .put(
                                "$ref",
                                "#/components/schemas/"
                                        + ((ObjectNode) type).remove("is").asText()));
        return api.document;
    }

    private void addSystem(Rulebook book) {
        ObjectNode schemas = document.withObject("/components/schemas");
        String system =
                CaseUtils.toCamelCase(StringUtils.stripAccents(book.id()).replaceAll("[^A-Za-z0-9]+", "-"), true, '-');
        document.withArrayProperty("tags")
                .addObject()
                .put("name", book.id())
                .put("description", book.about().name() + ". " + book.about().description());
        schemas.set(system + "Sheet", book.sheet().schema());
        for (Action action : book.actions().values()) {
            String name = system + CaseUtils.toCamelCase(action.name(), true, '-');
            ObjectNode request = RequestSchema.of(book, action).without(List.of("$schema", "$defs"));
            request.findParents("$ref")
                    .forEach(sheet -> ((ObjectNode) sheet).put("$ref", "#/components/schemas/" + system + "Sheet"));
            schemas.set(name + "Request", request);
            ObjectNode route = Json.object()
                    .put("route", "POST /api/systems/" + book.id().replace(" ", "%20") + "/actions/" + action.name())
                    .put("id", StringUtils.uncapitalize(name))
                    .put("tag", book.id())
                    .put("summary", StringUtils.defaultIfBlank(action.doc(), action.name()))
                    .put("body", name + "Request")
                    .put("answer", "Ruling")
                    .set("example", book.about().examples().get(action.name()));
            add(route);
        }
        // Generators make a field with a default a required one, which is right for answers and wrong for requests.
        schemas.findParents("default").stream()
                .filter(field -> field.get("default").isValueNode())
                .forEach(field -> ((ObjectNode) field)
                        .put(
                                "description",
                                (field.path("description").asText() + " Default: "
                                                + ((ObjectNode) field).remove("default") + ".")
                                        .strip()));
    }

    private void add(JsonNode route) {
        String[] parts = route.path("route").asText().split(" ");
        ObjectNode operation = document.withObjectProperty("paths")
                .withObjectProperty(parts[1])
                .putObject(parts[0].toLowerCase(Locale.ROOT))
                .put("operationId", route.path("id").asText())
                .put("summary", route.path("summary").asText());
        operation.putArray("tags").add(route.path("tag").asText());
        ArrayNode security = operation.putArray("security");
        if (!route.path("key").asText("none").equals("none")) {
            security.addObject().putArray(route.path("key").asText());
        }
        ArrayNode parameters = operation.putArray("parameters");
        PATH_PARAMETER
                .matcher(parts[1])
                .results()
                .forEach(name -> parameters
                        .addObject()
                        .put("name", name.group(1))
                        .put("in", "path")
                        .put("required", true)
                        .putObject("schema")
                        .put("type", "string"));
        route.path("takes")
                .forEach(name -> parameters.addObject().put("$ref", "#/components/parameters/" + name.asText()));
        if (route.has("body")) {
            ObjectNode body = content(
                    operation.putObject("requestBody").put("required", true),
                    route.path("body").asText());
            if (route.hasNonNull("example")) {
                body.set("example", route.get("example"));
            }
        }
        ObjectNode responses = operation.putObject("responses");
        ObjectNode success =
                responses.putObject(route.path("status").asText("200")).put("description", "Done.");
        Stream.of(route.path("answer").asText().split(" ")).forEach(answer -> content(success, answer));
        Stream.of("4XX", "5XX")
                .forEach(failure -> responses.putObject(failure).put("$ref", "#/components/responses/Problem"));
    }

    /** The kind is the name of a JSON type, or else a media type of text. */
    private static ObjectNode content(ObjectNode holder, String kind) {
        ObjectNode content =
                holder.withObjectProperty("content").putObject(kind.contains("/") ? kind : MediaType.APPLICATION_JSON);
        content.putObject("schema").put(kind.contains("/") ? "type" : "is", kind.contains("/") ? "string" : kind);
        return content;
    }
}
