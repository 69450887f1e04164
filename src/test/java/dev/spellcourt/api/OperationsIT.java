package dev.spellcourt.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.authoring.Scenario;
import dev.spellcourt.rulebook.source.Source;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OperationsIT {
    private static final String DETECT = "/api/systems/amar/actions/detect";
    private static final String BODY = "{\"input\": {\"dr\": 3}}";

    private final Served server = Served.shared();

    @Test
    void eachRequestOfABatchHasItsOwnResultOrProblem() {
        String good = "{action: detect, request: " + BODY + "},";
        JsonNode results = server.post(
                        "/api/systems/amar/batch",
                        "{requests: [" + good.repeat(999) + "{action: detect, request: {}}]}")
                .json()
                .path("results");
        assertThat(results.findValues("ruling").stream().filter(JsonNode::isObject))
                .hasSize(999);
        assertThat(results.at("/999/problem/field").asText()).isEqualTo("input.dr");
        assertThat(server.post("/api/systems/amar/batch", "{requests: [" + good.repeat(1_001) + "]}")
                        .status())
                .isEqualTo(422);
    }

    @Test
    void aRulingComesAsChatOrAsAScenario() {
        assertThat(server.send("POST", DETECT, null, BODY, "Accept", "text/markdown")
                        .text())
                .matches("(?s)\\*\\*(Success|Failure)\\*\\*: .*");
        assertThat(server.send("POST", DETECT, null, BODY, "Accept", "application/json, text/plain")
                        .at("/status"))
                .isEqualTo("resolved");
        String saved =
                server.send("POST", DETECT + "?format=scenario", null, BODY).text();
        assertThat(Scenario.readAll(new Source("saved.yaml", saved))
                        .get(0)
                        .run(Books.AMAR)
                        .fault())
                .isEmpty();
    }

    @Test
    void aFloodOfCostlyRequestsIsTurnedAwayAndPlainRulingsAreNot() {
        String cast = Books.AMAR.about().examples().get("cast").toString();
        List<Served.Answered> flood = Campaign.race(
                60,
                i -> i % 10 == 9
                        ? server.send("POST", DETECT, null, BODY)
                        : server.send("POST", "/api/systems/amar/actions/cast/odds", null, cast));
        assertThat(flood)
                .filteredOn(answer -> answer.status() != 200)
                .isNotEmpty()
                .allMatch(answer ->
                        answer.status() == 429 && !answer.header("Retry-After").isEmpty());
        assertThat(flood).filteredOn(answer -> answer.text().contains("senses")).hasSize(6);
    }

    @Test
    void aForeignPageCannotDriveTheServer() throws IOException {
        assertThat(server.send("POST", DETECT, null, BODY, "Origin", "https://elsewhere.example")
                        .status())
                .isEqualTo(403);
        assertThat(server.send("POST", DETECT, null, "{", "Origin", "http://localhost:30000")
                        .header("Access-Control-Allow-Origin"))
                .isEqualTo("http://localhost:30000");
        assertThat(server.raw("GET /api/systems HTTP/1.1\r\nHost: rebound.example\r\n", ""))
                .startsWith("HTTP/1.1 403");
    }

    @Test
    void metricsCountRulingsAndRefusals() {
        server.send("POST", DETECT, null, BODY);
        server.send("POST", DETECT, null, "{}");
        assertThat(server.get("/q/metrics").text())
                .contains(
                        "spellcourt_ruling_seconds_count{where=\"stateless\"}",
                        "spellcourt_refusals_total{type=\"bad-input\"}",
                        "spellcourt_reloads_total");
    }

    @Test
    void aShutdownFinishesWhatIsRunningAndEndsTheStreams(@TempDir Path folder) throws IOException {
        Served own = new Served(folder);
        Campaign gm = Campaign.of(own, "amar");
        try (Stream<String> live = own.stream(gm.path() + "/events", gm.key());
                Socket socket = own.connect()) {
            socket.getOutputStream()
                    .write("POST %s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: %d\r\n\r\n"
                            .formatted(DETECT, BODY.length())
                            .getBytes(UTF_8));
            gm.get("");
            CompletableFuture<Void> stopped = CompletableFuture.runAsync(own::close, job -> new Thread(job).start());
            assertThat(Campaign.eventsIn(live, 1)).isEmpty();
            socket.getOutputStream().write(BODY.getBytes(UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains("resolved");
            stopped.join();
        }
    }
}
