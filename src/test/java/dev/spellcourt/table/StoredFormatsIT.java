package dev.spellcourt.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a released jar stored must open whole, replay and play on. */
class StoredFormatsIT {
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1").toAbsolutePath();

    /** What finishes the ruling that waits at each table. */
    private static final Map<String, String> ANSWERS = Map.of(
            "amar", "{rolls: {fumbles: [5]}, rollRest: true}",
            "dark-magic", "{choices: {difficulty: 12}, rolls: {check: [10]}}");

    private final JsonNode tables = Json.parse(Files.readAllBytes(FORMAT_1.resolve("tables.json")));

    StoredFormatsIT() throws IOException {}

    @Test
    void aDatabaseOpens(@TempDir Path folder) throws IOException {
        Files.copy(
                FORMAT_1.resolve("spellcourt.db"),
                Files.createDirectory(folder.resolve("data")).resolve("spellcourt.db"));
        assertServesBothTables(folder);
    }

    @Test
    void aBackupIsRestored(@TempDir Path folder) throws Exception {
        Files.copy(FORMAT_1.resolve("spellcourt.db"), folder.resolve("saved.db"));
        Served.output(Served.jar(folder, "restore", "--data", "data", "saved.db"), 0);
        assertServesBothTables(folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"amar", "dark-magic"})
    void anExportIsImported(String game) throws IOException {
        Served.Answered made = Served.shared()
                .send(
                        "POST",
                        "/api/tables/import",
                        Served.OWNER,
                        Files.readString(FORMAT_1.resolve(game + "-export.json")));
        assertThat(made.status()).as(made.text()).isEqualTo(201);
        assertOpensReplaysAndPlaysOn(
                game,
                new Campaign(Served.shared(), made.at("/id"), made.at("/gmKey")),
                made.at("/playerKeys/" + tables.path(game).path("character").asText()));
    }

    private void assertServesBothTables(Path folder) throws IOException {
        try (Served server = new Served(folder, "--rules", "jar")) {
            tables.forEachEntry((game, table) -> assertOpensReplaysAndPlaysOn(
                    game,
                    new Campaign(
                            server,
                            table.path("id").asText(),
                            table.path("gmKey").asText()),
                    table.path("playerKey").asText()));
        }
    }

    private void assertOpensReplaysAndPlaysOn(String game, Campaign gm, String playerKey) {
        JsonNode then = tables.path(game);
        JsonNode now = gm.get("").json();
        for (String part : List.of("name", "playersThrow", "world", "characters", "lastChange", "faults")) {
            assertThat(now.path(part)).as(part).isEqualTo(then.path("gmSaw").path(part));
        }
        assertThat(gm.with(playerKey).log()).startsWith(entriesOf(then.path("playerSaw")));

        assertThat(gm.log()).filteredOn(entry -> entry.has("request")).allSatisfy(entry -> {
            JsonNode replay = gm.post("/log/" + entry.path("id").asText() + "/replay", "{}")
                    .json();
            for (String part : List.of("status", "summary", "check", "draws", "actor", "others", "world")) {
                assertThat(replay.path(part)).isEqualTo(entry.path("ruling").path(part));
            }
        });

        String character = then.path("character").asText();
        assertThat(gm.post("/waiting/" + character, ANSWERS.get(game)).at("/status"))
                .isEqualTo("resolved");
        assertThat(gm.post("/actions/rest", "{}").at("/status")).isEqualTo("resolved");
        gm.post("/undo", "{}");
        gm.post("/undo", "{}");
        assertThat(gm.get("").json().path("characters")).isEqualTo(now.path("characters"));
        assertThat(gm.post("/undo", "{}").at("/about"))
                .as("an entry of that time can be taken back")
                .isEqualTo(now.at("/lastChange/id").asText());
    }

    private static JsonNode[] entriesOf(JsonNode page) {
        return page.path("entries").valueStream().toArray(JsonNode[]::new);
    }
}
