package dev.spellcourt.api;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.Resources;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OmittedIfEmpty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The routes that {@code openapi.yaml} lists: for the OpenAPI document, and for matching a request against them. */
final class Routes {
    static final JsonNode OUTLINE = YamlFile.read(new Source("openapi.yaml", Resources.text("/openapi.yaml")));
    static final List<Route> ALL = read();

    private static final Map<Route, Pattern> PATHS = ALL.stream()
            .collect(toMap(
                    route -> route, route -> Pattern.compile(route.path().replaceAll("\\{\\w+}", "[^/]+") + "/?")));

    /**
     * @param route the method and the path
     * @param key whose key it needs, if any
     * @param takes its query parameters and headers
     * @param answer JSON types and media types, with spaces between
     */
    record Route(
            String route,
            String id,
            String tag,
            @Nullable String key,
            String summary,
            @OmittedIfEmpty List<String> takes,
            @Nullable String body,
            @Nullable Integer status,
            String answer,
            @Nullable JsonNode example) {
        String method() {
            return StringUtils.substringBefore(route, ' ');
        }

        String path() {
            return StringUtils.substringAfter(route, ' ');
        }
    }

    private Routes() {}

    private static List<Route> read() {
        List<JsonNode> routes =
                new ArrayList<>(OUTLINE.path("routes").valueStream().toList());
        for (JsonNode route : OUTLINE.path("routesOfEachRulebook")) {
            for (JsonNode book : OUTLINE.path("rulebooks")) {
                ObjectNode own = route.<ObjectNode>deepCopy()
                        .put("tag", book.path("tag").asText())
                        .put(
                                "route",
                                route.path("route")
                                        .asText()
                                        .replace("~", book.path("path").asText()))
                        .put("id", route.path("id").asText() + book.path("id").asText())
                        .set("key", book.get("key"));
                book.path("takes").forEach(own.withArrayProperty("takes")::add);
                routes.add(own);
            }
        }
        return routes.stream().map(route -> Json.convert(route, Route.class)).toList();
    }

    /** Those of every method, in the order of the outline. */
    static Stream<Route> at(String path) {
        return ALL.stream()
                .filter(route -> requireNonNull(PATHS.get(route)).matcher(path).matches());
    }

    static List<String> methodsAt(String path) {
        return at(path).map(Route::method).distinct().toList();
    }
}
