package dev.spellcourt.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every write honours Idempotency-Key, and no route takes a parameter that it would ignore. */
class RetriesIT {
    private final Served server = Served.shared();
    private final Campaign gm = Campaign.of(server, "dark-magic");

    /** Making the editable copy twice changes nothing, and a sign-in link must not work twice. */
    @Test
    void everyRouteThatChangesSomethingTakesTheKey() {
        assertThat(Routes.ALL)
                .filteredOn(
                        route -> !route.method().equals("GET") && !route.takes().contains("Idempotency-Key"))
                .extracting(Routes.Route::id)
                .allMatch(
                        id -> id.matches(
                                "rule|ruleOnMany|weighAction|replay|invite|makeEditable|signIn|(convertFile|editGrid|mergeRules|odds|sweep|compare|tryRoll|why)Of(System|Table)"));
    }

    @Test
    void aRetryGetsTheFirstAnswerAndChangesNothing() {
        String vesna = twice("POST", "/characters", "{sheet: {name: Vesna, sorcery: 3}}")
                .at("/id");
        twice("PATCH", "", "{name: Friday}");
        twice("PUT", "/characters/" + vesna, "{sheet: {level: 1}}");
        twice("PUT", "/world", "{world: {place: cave}}");
        twice("PUT", "/house-rules", "{options: {defilingLimit: 22}}");
        twice("POST", "/keys", "{holder: " + vesna + "}");
        twice("POST", "/actions/cast", "{actor: " + vesna + "}");
        String entry = twice(
                        "POST", "/waiting/" + vesna, "{input: {difficulty: 12}, rolls: {check: [1], mishaps: [12]}}")
                .at("/entry");
        twice("POST", "/log/" + entry + "/choices", "{choices: {mishap: deaf}}");
        twice("POST", "/undo", "{}");
        gm.post("/actions/cast", "{actor: " + vesna + "}");
        twice("DELETE", "/waiting/" + vesna, "{}");
        twice("DELETE", "/characters/" + vesna, "{}");
        assertThat(gm.post("/characters", "{}", "Idempotency-Key", "POST/undo").at("/field"))
                .isEqualTo("Idempotency-Key");
    }

    private Served.Answered twice(String method, String path, String yaml) {
        Served.Answered first = gm.send(method, path, yaml, "Idempotency-Key", method + path);
        assertThat(first.status()).as(first.text()).isLessThan(300);
        List<JsonNode> log = gm.log();
        Served.Answered second = gm.send(method, path, yaml, "Idempotency-Key", method + path);
        assertThat(List.of(second.status(), second.json(), second.header("ETag")))
                .containsExactly(first.status(), first.json(), first.header("ETag"));
        assertThat(gm.log()).isEqualTo(log);
        return first;
    }

    @Test
    void aGmWhoRetriesReplacingTheirKeyIsNotLockedOut() {
        String fresh = gm.post("/keys", "{holder: gm}", "Idempotency-Key", "a").at("/key");
        assertThat(gm.post("/keys", "{holder: gm}", "Idempotency-Key", "a").at("/key"))
                .isEqualTo(fresh);
        assertThat(List.of(
                        gm.post("/keys", "{holder: gm}", "Idempotency-Key", "b"),
                        gm.with("x").post("/keys", "{holder: gm}", "Idempotency-Key", "a"),
                        gm.get("")))
                .extracting(Served.Answered::status)
                .containsOnly(401);
        assertThat(gm.with(fresh).get("").status()).isEqualTo(200);
    }

    @Test
    void theOwnersWritesHappenOnceAndLeaveNoKeyInTheDatabase(@TempDir Path folder) throws Exception {
        Served.output(Served.jar(folder, "init", "rules-drl"), 0);
        List<String> keys = new ArrayList<>();
        try (Served own = new Served(folder)) {
            Served.Answered read = own.get("/api/folders/dark-magic");
            String edited =
                    Json.write(Map.of("files", read.json().path("files"))).replace("few metres", "few yards");
            for (Map.Entry<String, String> write : Map.of(
                            "POST /api/tables",
                            "{\"name\": \"A\", \"system\": \"amar\"}",
                            "POST /api/tables/import",
                            gm.get("/export").text(),
                            "PUT /api/folders/dark-magic",
                            edited)
                    .entrySet()) {
                String[] route = write.getKey().split(" ");
                Function<String, Served.Answered> send = body -> own.send(
                        route[0],
                        route[1],
                        Served.OWNER,
                        body,
                        "Idempotency-Key",
                        route[1],
                        "If-Match",
                        route[0].equals("PUT") ? read.header("ETag") : "*");
                Served.Answered first = send.apply(write.getValue());
                assertThat(first.status()).as(first.text()).isLessThan(300);
                assertThat(send.apply(write.getValue()).json()).isEqualTo(first.json());
                assertThat(send.apply(write.getValue().replace("A", "B")).status())
                        .isEqualTo(422);
                keys.addAll(first.json().findValuesAsText("gmKey"));
            }
            assertThat(own.send("GET", "/api/tables", Served.OWNER, null).json().path("entries"))
                    .hasSize(2);
        }
        assertThat(Files.readString(folder.resolve("data/spellcourt.db"), StandardCharsets.ISO_8859_1))
                .contains("receipt")
                .doesNotContain(keys);
    }

    @Test
    void aParameterThatARouteDoesNotTakeIsRefused() {
        assertThat(gm.post("/actions/rest?dryRun=true", "{}").at("/field")).isEqualTo("dryRun");
        assertThat(gm.get("/log?limt=1").at("/detail")).contains("limit");
        assertThat(gm.get("/events?limit=1").status()).isEqualTo(422);
        assertThat(server.post("/api/systems/amar/actions/cast?variant=moon", "{}")
                        .at("/detail"))
                .contains("\"variants\"");
        assertThat(server.get("/api/systems/amar?variant=moon&variant=automatic-results")
                        .status())
                .isEqualTo(200);
        assertThat(gm.log()).isEmpty();
    }
}
