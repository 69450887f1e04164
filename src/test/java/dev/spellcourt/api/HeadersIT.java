package dev.spellcourt.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeadersIT {
    private final Served server = Served.shared();
    private final Campaign gm = Campaign.of(server, "amar");

    @Test
    void aStreamFromPastTheEndGivesTheNewEntries() {
        try (Stream<String> live = server.stream(gm.path() + "/events", gm.key(), "Last-Event-ID", "999")) {
            gm.add("{}");
            assertThat(Campaign.eventsIn(live, 1).get(0).path("id").asText()).isEqualTo("1");
        }
    }

    @Test
    void everyWriteHonoursIfMatchEvenAnEmptyOne() {
        String path = "/characters/" + gm.add("{}").id();
        String stale = gm.get(path).header("ETag");
        String current = gm.send("PUT", path, "{sheet: {name: Bo}}").header("ETag");
        for (String tag : List.of("", stale, "\"x" + current.substring(1))) {
            assertThat(List.of(
                            gm.send("PUT", path, "{sheet: {}}", "If-Match", tag),
                            gm.send("DELETE", path, "{}", "If-Match", tag),
                            gm.send("PUT", "/world", "{world: {}}", "If-Match", tag),
                            gm.send("PUT", "/house-rules", "{}", "If-Match", tag),
                            gm.send("PATCH", "", "{}", "If-Match", tag)))
                    .extracting(Served.Answered::status)
                    .containsOnly(412);
        }
        assertThat(gm.send("DELETE", path, "{}", "If-Match", stale + ", W/" + current)
                        .status())
                .isEqualTo(200);
    }

    @Test
    void anEmptyValueIsNotTakenForNone() {
        assertThat(gm.post("/actions/rest", "{}", "Idempotency-Key", "").at("/field"))
                .isEqualTo("Idempotency-Key");
        gm.send("PUT", "/house-rules?dryRun", "{variants: [moon]}");
        assertThat(gm.log()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DELETE | /api/systems                   | GET
            GET    | /api/systems/amar/actions/cast | POST
            POST   | TABLE/world                    | GET, PUT
            POST   | TABLE/events                   | GET
            """)
    void aWrongMethodIsToldTheRightOnes(String method, String path, String allowed) {
        Served.Answered answer = server.send(method, path.replace("TABLE", gm.path()), gm.key(), null);
        assertThat(answer.status() + " " + answer.header("Allow")).isEqualTo("405 " + allowed);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET /api/systems/%00/charts/%ff HTTP/1.1",
                "GET nowhere HTTP/1.1",
                "POST /api/systems/amar/actions/cast HTTP/1.1\r\nContent-Type: ;;/",
                "POST /api/systems/amar/actions/cast HTTP/1.1\r\nAccept: a/b;q=x,/",
            })
    void aMalformedRequestGetsAProblem(String head) throws IOException {
        assertThat(server.raw(head + "\r\nHost: localhost\r\n", ""))
                .startsWith("HTTP/1.1 4")
                .contains("application/problem+json");
    }

    @Test
    void halfACharacterIsRefusedAndNeverSent() {
        assertThat(server.send("POST", gm.path() + "/characters", gm.key(), "{\"sheet\": {\"name\": \"a\\ud83d\"}}")
                        .at("/field"))
                .isEqualTo("sheet.name");
        gm.upload(
                "cut.drl",
                "rule \"Cut\" when $p : Person() then insert( new Note( $p.getName().substring( 0, 1 ) ) ); end");
        assertThat(gm.act("detect", gm.add("{name: 🜂}"), "input: {dr: 1}").text()
                        + gm.get("/log").text()
                        + gm.get("/export").text())
                .contains("🜂", "\"text\":\"?\"")
                .doesNotContainIgnoringCase("\\ud83d");
    }
}
