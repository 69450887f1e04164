package dev.spellcourt.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An export that was edited by hand is refused whole, or else gives a table that works. */
class EditedExportsIT {
    private static final int ROUNDS = Integer.getInteger("rounds", 150);
    private static final List<String> VALUES = List.of(
            "null",
            "0",
            "-1",
            "7",
            "1.5",
            "\"\"",
            "\"x\"",
            "\"gm\"",
            "\"3\"",
            "true",
            "[]",
            "{}",
            "[null]",
            "{\"x\": 1}");

    private final Served server = Served.shared();

    @ParameterizedTest
    @ValueSource(strings = {"amar", "dark-magic"})
    void noEditLeadsToAFailureLater(String game) throws IOException {
        JsonNode export = Json.parse(Files.readAllBytes(Path.of("src/test/resources/format-1", game + "-export.json")));
        RandomGenerator random = new SplittableRandom(game.hashCode());
        int imported = 0;
        for (int round = 0; round < ROUNDS; round++) {
            JsonNode edited = export.deepCopy();
            String edit = edit(edited, random, "");
            Served.Answered made = server.send("POST", "/api/tables/import", Served.OWNER, edited.toString());
            assertThat(made.status()).as(edit + made.text()).isIn(201, 400, 422);
            if (made.status() == 201) {
                imported++;
                assertThat(use(made, edit)).as(edit).noneMatch(answer -> answer.status() >= 500);
            }
        }
        assertThat(imported).isBetween(1, ROUNDS / 2);
    }

    /** Goes some way down, and there replaces or removes one value. */
    private static String edit(JsonNode node, RandomGenerator random, String path) {
        int index = random.nextInt(node.size());
        String name =
                node.isArray() ? "" : node.propertyStream().toList().get(index).getKey();
        JsonNode child = node.isArray() ? node.get(index) : node.get(name);
        if (node.has("entries") && random.nextBoolean()) {
            return edit(node.get("entries"), random, "/entries");
        }
        String at = path + "/" + (node.isArray() ? index : name);
        if (!child.isEmpty() && random.nextInt(8) > 0) {
            return edit(child, random, at);
        }
        JsonNode value = random.nextInt(4) == 0 ? null : Json.parse(VALUES.get(random.nextInt(VALUES.size())));
        if (node instanceof ArrayNode list) {
            list.remove(index);
            Optional.ofNullable(value).ifPresent(other -> list.insert(index, other));
        } else if (value == null) {
            ((ObjectNode) node).remove(name);
        } else {
            ((ObjectNode) node).set(name, value);
        }
        return at + " = " + value;
    }

    private List<Served.Answered> use(Served.Answered made, String edit) {
        Campaign gm = new Campaign(server, made.at("/id"), made.at("/gmKey"));
        List<Served.Answered> answers = new ArrayList<>();
        Stream.of("", "/export", "/house-rules", "/house-rules/versions/2")
                .map(gm::get)
                .forEach(answers::add);
        List<JsonNode> log = gm.log();
        if (edit.matches("/entries/\\d+/.*")) {
            String entry = "/log/"
                    + log.get(Integer.parseInt(edit.split("/")[2])).path("id").asText();
            answers.add(gm.get(entry + "?format=text"));
            answers.add(gm.get(entry + "?format=scenario"));
            answers.add(gm.post(entry + "/replay", "{}"));
            answers.add(gm.post(entry + "/choices", "{choices: {mishap: blind}}"));
        }
        made.json().path("playerKeys").forEachEntry((character, key) -> {
            answers.add(gm.with(key.asText()).get(""));
            answers.add(gm.with(key.asText()).get("/log"));
            answers.add(gm.post("/waiting/" + character, "{rollRest: true, choices: {difficulty: 12}}"));
        });
        answers.add(gm.post("/actions/rest", "{}"));
        while (gm.post("/undo", "{}").status() == 200) {
            answers.add(gm.get(""));
        }
        answers.add(gm.post("/undo", "{}"));
        return answers;
    }
}
