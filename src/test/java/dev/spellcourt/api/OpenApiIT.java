package dev.spellcourt.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import jakarta.ws.rs.HttpMethod;
import jakarta.ws.rs.Path;
import java.lang.reflect.AnnotatedElement;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.StringSubstitutor;
import org.junit.jupiter.api.Test;

class OpenApiIT {
    private final Served server = Served.shared();
    private final JsonNode document = server.get("/q/openapi").json();

    @Test
    void itDescribesEveryRouteAndEveryAction() {
        Stream<String> declared = Stream.of(
                        SystemsResource.class,
                        StatusResource.class,
                        FolderResource.class,
                        TablesResource.class,
                        SignInResource.class,
                        OperationsResource.class)
                .flatMap(resource -> routes(pathOf(resource), resource));
        Stream<String> actions = Books.shipped()
                .flatMap(book -> book.actions().keySet().stream()
                        .map(action -> "post /api/systems/" + book.id() + "/actions/" + action));
        assertThat(document.path("paths")
                        .propertyStream()
                        .flatMap(path ->
                                path.getValue().propertyStream().map(method -> method.getKey() + " " + path.getKey())))
                .containsExactlyInAnyOrderElementsOf(Stream.of(
                                declared,
                                actions,
                                Stream.of("post " + TableImportRoute.PATH, "get /api/tables/{table}/events"))
                        .flatMap(all -> all)
                        .toList());
    }

    private static Stream<String> routes(String prefix, Class<?> resource) {
        return Stream.of(resource.getDeclaredMethods()).flatMap(method -> {
            Optional<String> verb = Stream.of(method.getAnnotations())
                    .map(annotation -> annotation.annotationType().getAnnotation(HttpMethod.class))
                    .filter(Objects::nonNull)
                    .map(HttpMethod::value)
                    .findFirst();
            String path = prefix + (method.isAnnotationPresent(Path.class) ? "/" + pathOf(method) : "");
            return verb.isPresent()
                    ? Stream.of(verb.get().toLowerCase(Locale.ROOT) + " " + path)
                    : method.isAnnotationPresent(Path.class) ? routes(path, method.getReturnType()) : Stream.empty();
        });
    }

    private static String pathOf(AnnotatedElement element) {
        return element.getAnnotation(Path.class).value();
    }

    @Test
    void realResponsesFitIt() {
        Campaign gm = Campaign.of(server, "amar");
        Campaign.Player ilse = gm.add(Campaign.MAGE);
        Map<String, String> names = Map.of(
                "system",
                "amar",
                "action",
                "cast",
                "table",
                gm.id(),
                "character",
                ilse.id(),
                "entry",
                "2",
                "list",
                "spells",
                "chart",
                "fumbles",
                "version",
                "1");
        calls(ilse).forEach((route, body) -> {
            String[] parts = route.split(" ");
            String path = new StringSubstitutor(names, "{", "}").replace(parts[1]);
            Served.Answered answer = server.send(
                    parts[0],
                    path,
                    path.contains(gm.id()) ? gm.key() : Served.OWNER,
                    Books.json(body).toString());
            JsonNode response = document.path("paths")
                    .path(parts[1])
                    .path(parts[0].toLowerCase(Locale.ROOT))
                    .path("responses")
                    .path(String.valueOf(answer.status()));
            assertThat(response).as(route + " " + answer.text()).isNotEmpty();
            assertFits(response.at("/content/application~1json/schema/$ref").asText(), answer.json());
        });
        assertFits("#/components/schemas/Log", ilse.table().get("/log").json());
        assertFits("#/components/schemas/Table", ilse.table().get("").json());
        assertFits("#/components/schemas/Problem", ilse.table().get("/export").json());
    }

    /** Bodies by route, in an order in which each succeeds. */
    private Map<String, String> calls(Campaign.Player ilse) {
        String cast = Books.AMAR.about().examples().get("cast").toString();
        String system = "/api/systems/{system}";
        String play = "{actor: " + ilse.id() + ", input: {spell: Sweat}%s}";
        Map<String, String> calls = new LinkedHashMap<>();
        calls.put("POST " + system + "/actions/{action}", cast);
        calls.put("POST " + system + "/actions/{action}/odds", cast);
        calls.put(
                "POST " + system + "/actions/{action}/sweep",
                "{request: " + cast + ", over: [{field: input.level, from: 1, to: 1}]}");
        calls.put(
                "POST " + system + "/actions/{action}/compare",
                "{request: " + cast + ", after: {variants: [automatic-results]}}");
        calls.put("POST " + system + "/actions/{action}/try", "{request: " + cast + "}");
        calls.put(
                "POST " + system + "/batch",
                "{requests: [{action: cast, request: " + cast + "}, {action: x, request: {}}]}");
        calls.put("POST /api/tables/{table}/actions/{action}", play.formatted(", rolls: {check: [1, 1, 4]}"));
        calls.put("POST /api/tables/{table}/actions/{action}/odds", play.formatted(""));
        calls.put("PUT /api/tables/{table}/house-rules", "{variants: [moon]}");
        document.path("paths").forEachEntry((path, methods) -> {
            if (methods.at("/get/responses/200/content").has("application/json")) {
                calls.put("GET " + path, "{}");
            }
        });
        calls.put("POST /api/tables/{table}/waiting/{character}", "{rollRest: true}");
        calls.put("POST /api/tables/{table}/log/{entry}/replay", "{}");
        calls.put("POST /api/tables/{table}/undo", "{}");
        return calls;
    }

    private void assertFits(String type, JsonNode answer) {
        JsonNode schema = Json.object().put("$ref", type).set("components", document.get("components"));
        assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                        .getSchema(schema)
                        .validate(answer))
                .as(type)
                .isEmpty();
    }
}
