package dev.spellcourt.api;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.CaseUtils;

/** The OpenAPI document: the routes and types of {@code openapi.yaml}, and a typed route for each action of each system. */
final class OpenApi {
    private static final JsonNode OUTLINE = YamlFile.read(new Source("openapi.yaml", Resources.text("/openapi.yaml")));
    private static final Pattern PATH_PARAMETER = Pattern.compile("\\{(\\w+)}");
    private static final String SCHEMAS = "#/components/schemas/";

    private final ObjectNode document = OUTLINE.get("document").deepCopy();
    private final ObjectNode schemas = document.withObject("/components/schemas");

    private final Set<String> schemaNames = new HashSet<>();
    private final Set<String> operationIds = new HashSet<>();
    private final Set<String> tags = new HashSet<>();

    /** Works on the outline alone, before any name that a game has chosen is in the document. */
    private OpenApi() {
        // Types are named in short, as {is: Ruling}.
        document.findParents("is").stream()
                .filter(type -> type.get("is").isTextual())
                .map(ObjectNode.class::cast)
                .forEach(type -> type.put("$ref", SCHEMAS + type.remove("is").asText()));
        schemas.fieldNames().forEachRemaining(schemaNames::add);
        document.path("tags").forEach(tag -> tags.add(tag.path("name").asText()));
    }

    static ObjectNode of(List<Rulebook> books) {
        OpenApi api = new OpenApi();
        List<JsonNode> routes = fixedRoutes();
        routes.forEach(route -> api.operationIds.add(route.path("id").asText()));
        books.forEach(api::addSystem);
        routes.forEach(api::add);
        api.schemas.valueStream().flatMap(OpenApi::withSubschemas).toList().forEach(OpenApi::moveDefaultToDescription);
        return api.document;
    }

    private static List<JsonNode> fixedRoutes() {
        List<JsonNode> routes = new ArrayList<>();
        OUTLINE.path("routes").forEach(routes::add);
        for (JsonNode route : OUTLINE.path("routesOfEachRulebook")) {
            for (JsonNode book : OUTLINE.path("rulebooks")) {
                routes.add(route.<ObjectNode>deepCopy()
                        .put("tag", book.path("tag").asText())
                        .put(
                                "route",
                                route.path("route")
                                        .asText()
                                        .replace("~", book.path("path").asText()))
                        .put("id", route.path("id").asText() + book.path("id").asText())
                        .put("key", book.path("key").asText(route.path("key").asText("none"))));
            }
        }
        return routes;
    }

    private void addSystem(Rulebook book) {
        String system = StringUtils.defaultIfEmpty(identifier(book.id()), "Game");
        String tag = claim(tags, book.id());
        document.withArrayProperty("tags")
                .addObject()
                .put("name", tag)
                .put("description", book.about().name() + ". " + book.about().description());
        String sheet = addSchema(system + "Sheet", book.sheet().schema());
        for (Action action : book.actions().values()) {
            String name = system + identifier(action.name());
            ObjectNode request = RequestSchema.of(book, action).without(List.of("$schema", "$defs"));
            withSubschemas(request)
                    .filter(schema -> schema.has("$ref"))
                    .forEach(schema -> schema.put("$ref", SCHEMAS + sheet));
            add(Json.object()
                    .put("route", "POST /api/systems/" + segment(book.id()) + "/actions/" + action.name())
                    .put("id", claim(operationIds, StringUtils.uncapitalize(name)))
                    .put("tag", tag)
                    .put("summary", StringUtils.defaultIfBlank(action.doc(), action.name()))
                    .put("body", addSchema(name + "Request", request))
                    .put("answer", "Ruling")
                    .set(
                            "example",
                            book.about().examples().containsKey(action.name()) ? book.example(action.name()) : null));
        }
    }

    /** Gives the name that the schema got. */
    private String addSchema(String wanted, JsonNode schema) {
        String name = claim(schemaNames, wanted);
        schemas.set(name, schema);
        return name;
    }

    /** The wanted name, with a number after it if it is taken. */
    private static String claim(Set<String> taken, String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + number;
        }
        return name;
    }

    private static String identifier(String name) {
        return CaseUtils.toCamelCase(StringUtils.stripAccents(name).replaceAll("[^A-Za-z0-9]+", "-"), true, '-');
    }

    private static String segment(String name) {
        return URLEncoder.encode(name, UTF_8).replace("+", "%20");
    }

    /** Follows only keywords that hold schemas, so that no field's name and no value is taken for a keyword. */
    private static Stream<ObjectNode> withSubschemas(JsonNode node) {
        if (!(node instanceof ObjectNode schema)) {
            return Stream.empty();
        }
        Stream<JsonNode> inner = Stream.concat(
                Stream.of("items", "additionalProperties").map(schema::path),
                Stream.of("properties", "anyOf", "oneOf", "allOf")
                        .map(schema::path)
                        .flatMap(JsonNode::valueStream));
        return Stream.concat(inner.toList().stream().flatMap(OpenApi::withSubschemas), Stream.of(schema));
    }

    /** Generators make a field with a default a required one, which is right for answers and wrong for requests. */
    private static void moveDefaultToDescription(ObjectNode schema) {
        if (schema.path("default").isValueNode()) {
            String description = schema.path("description").asText() + " Default: " + schema.remove("default") + ".";
            schema.put("description", description.strip());
        }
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
        content.putObject("schema")
                .put(kind.contains("/") ? "type" : "$ref", kind.contains("/") ? "string" : SCHEMAS + kind);
        return content;
    }
}
