package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.Resources;
import dev.spellcourt.rulebook.source.Source;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The routes that {@code openapi.yaml} lists, for matching a request against them. */
final class Routes {
    private static final List<Route> ALL = read();

    private record Route(String method, Pattern path) {
        static Route of(String route) {
            return new Route(
                    StringUtils.substringBefore(route, ' '),
                    Pattern.compile(StringUtils.substringAfter(route, ' ').replaceAll("\\{\\w+}", "[^/]+") + "/?"));
        }
    }

    private Routes() {}

    private static List<Route> read() {
        JsonNode outline = YamlFile.read(new Source("openapi.yaml", Resources.text("/openapi.yaml")));
        Stream<String> ofRulebooks = outline.path("rulebooks").findValuesAsText("path").stream()
                .flatMap(prefix -> outline.path("routesOfEachRulebook").findValuesAsText("route").stream()
                        .map(route -> route.replace("~", prefix)));
        return Stream.concat(outline.path("routes").findValuesAsText("route").stream(), ofRulebooks)
                .map(Route::of)
                .toList();
    }

    /** Empty if no route has this path. */
    static List<String> methodsAt(String path) {
        return ALL.stream()
                .filter(route -> route.path().matcher(path).matches())
                .map(Route::method)
                .distinct()
                .toList();
    }
}
