package dev.spellcourt.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Sources;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OpenApiTest {
    @Test
    void aGamesOwnNamesAreNeverTakenForKeywords() {
        String example = "{input: {is: x, scores: {is: 1, default: 2, $ref: 3}}}";
        Rulebook book = game(
                "coin",
                Map.of(
                        "coin.drl",
                        Books.COIN.replace(
                                "calls : int",
                                "is : String\n description : int = 4\n properties : int\n scores : Scores"),
                        "system.yaml",
                        "examples: {toss: " + example + "}"));
        JsonNode document = OpenApi.of(List.of(book));

        JsonNode fields = document.at("/components/schemas/CoinTossRequest/properties/input/properties");
        assertThat(fields.fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("is", "description", "properties", "scores");
        assertThat(fields)
                .allMatch(field -> field.has("type") && !field.path("default").isValueNode());
        assertThat(fields.at("/description/description").asText()).isEqualTo("Default: 4.");
        assertThat(body(document, "coin", "toss").path("example"))
                .hasToString(Books.json(example).toString());
    }

    @Test
    void namesThatFoldToOneStayApart() {
        List<Rulebook> books = Stream.of("a-b/c", "a b/c", "a/b-c", "list/systems", "tables/c", "魔法/c", "呪文/c")
                .map(names -> names.split("/"))
                .map(names -> game(names[0], Map.of("coin.drl", Books.COIN.replace("\"toss\"", '"' + names[1] + '"'))))
                .toList();
        JsonNode document = OpenApi.of(books);

        assertThat(document.findValuesAsText("operationId")).doesNotHaveDuplicates();
        assertThat(document.path("tags").findValuesAsText("name")).doesNotHaveDuplicates();
        assertThat(document.at("/components/schemas")
                        .valueStream()
                        .map(schema -> schema.path("title").asText()))
                .contains("a-b/c", "a b/c", "a/b-c", "魔法/c", "呪文/c");
        String request = body(document, "a%20b", "c").at("/schema/$ref").asText();
        assertThat(document.at(request.substring(1) + "/title").asText()).isEqualTo("a b/c");
    }

    private static Rulebook game(String name, Map<String, String> files) {
        return Books.LOADER.load(new Sources(name, files));
    }

    private static JsonNode body(JsonNode document, String system, String action) {
        return document.path("paths")
                .path("/api/systems/" + system + "/actions/" + action)
                .at("/post/requestBody/content/application~1json");
    }
}
