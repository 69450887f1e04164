package dev.spellcourt.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.RequestSchema;
import dev.spellcourt.table.access.RulesView;
import jakarta.ws.rs.core.MediaType;
import java.net.URLEncoder;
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

    private static final Pattern PATH_PARAMETER = Pattern.compile("\\{(\\w+)}");
    private static final String SCHEMAS = "#/components/schemas/";

    private final ObjectNode document = Routes.OUTLINE.get("document").deepCopy();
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
        Routes.ALL.forEach(route -> api.operationIds.add(route.id()));
        books.forEach(api::addSystem);
        Routes.ALL.forEach(api::add);
        api.schemas.valueStream().flatMap(OpenApi::withSubschemas).toList().forEach(OpenApi::moveDefaultToDescription);
        return api.document;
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
            JsonNode example = RulesView.withoutSecrets(book).example(action.name());
            add(new Routes.Route(
                    "POST /api/systems/" + segment(book.id()) + "/actions/" + action.name(),
                    claim(operationIds, StringUtils.uncapitalize(name)),
                    tag,
                    null,
                    StringUtils.defaultIfBlank(action.doc(), action.name()),
                    List.of(),
                    addSchema(name + "Request", request),
                    null,
                    "Ruling",
                    example.isEmpty() ? null : example));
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

    private void add(Routes.Route route) {
        ObjectNode operation = document.withObjectProperty("paths")
                .withObjectProperty(route.path())
                .putObject(route.method().toLowerCase(Locale.ROOT))
                .put("operationId", route.id())
                .put("summary", route.summary());
        operation.putArray("tags").add(route.tag());
        ArrayNode security = operation.putArray("security");
        if (route.key() != null) {
            security.addObject().putArray(route.key());
        }
        ArrayNode parameters = operation.putArray("parameters");
        PATH_PARAMETER
                .matcher(route.path())
                .results()
                .forEach(name -> parameters
                        .addObject()
                        .put("name", name.group(1))
                        .put("in", "path")
                        .put("required", true)
                        .putObject("schema")
                        .put("type", "string"));
        route.takes().forEach(name -> parameters.addObject().put("$ref", "#/components/parameters/" + name));
        if (route.body() != null) {
            ObjectNode body = content(operation.putObject("requestBody").put("required", true), route.body());
            if (route.example() != null) {
                body.set("example", route.example());
            }
        }
        ObjectNode responses = operation.putObject("responses");
        ObjectNode success = responses
                .putObject(requireNonNullElse(route.status(), 200).toString())
                .put("description", "Done.");
        Stream.of(route.answer().split(" ")).forEach(answer -> content(success, answer));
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
