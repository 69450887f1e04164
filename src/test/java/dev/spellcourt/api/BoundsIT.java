package dev.spellcourt.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The shared server has a heap of 512 MB. */
class BoundsIT {
    private final Served server = Served.shared();

    @AfterEach
    void theHeapWasNeverFull() {
        assertThat(server.log()).doesNotContain("OutOfMemoryError");
    }

    @Test
    void manyLargeBodiesAtOnceEachGetAProblem() {
        String body = "[" + "{},".repeat(690_000) + "{}]";
        assertThat(Campaign.race(32, i -> server.send("POST", "/api/systems/amar/actions/cast", null, body)))
                .allSatisfy(answer -> assertThat(answer.at("/status")).isIn("400", "429"));
        assertThat(server.send("POST", "/api/systems/amar/actions/cast", null, body)
                        .status())
                .as("the memory is given back")
                .isEqualTo(400);
    }

    @Test
    void aBatchWhoseAnswerGrowsTooLargeLeavesTheRestToBeSentAgain() {
        String request = "{\"action\": \"pass-time\", \"request\": {\"others\": [" + "{\"as\":\"present\"},".repeat(199)
                + "{\"as\":\"present\"}]}}";
        JsonNode results = server.send(
                        "POST",
                        "/api/systems/amar/batch",
                        null,
                        "{\"requests\": [" + StringUtils.repeat(request, ",", 500) + "]}")
                .json()
                .path("results");
        assertThat(results.at("/0/ruling/status").asText()).isEqualTo("resolved");
        assertThat(results.at("/499/problem/status").asInt()).isEqualTo(429);
    }

    @Test
    void aGmsSystemFilesMeetTheLimitsAndTheCheckOfHouseRules() {
        Campaign gm = Campaign.of(server, "dark-magic");
        Function<Map<String, String>, Served.Answered> tried = changes -> {
            Map<String, String> files = new HashMap<>(Books.DARK_MAGIC.sources().files());
            files.putAll(changes);
            return server.send(
                    "POST",
                    gm.path() + "/rules/actions/cast/try",
                    gm.key(),
                    Json.write(Map.of(
                            "request",
                            Books.json("{input: {difficulty: 12}}"),
                            "after",
                            Map.of("systemFiles", files))));
        };
        assertThat(tried.apply(Map.of("small.drl", "// nothing")).status()).isEqualTo(200);
        assertThat(tried.apply(Map.of("large.drl", "// nothing\n".repeat(5_000)))
                        .at("/detail"))
                .contains("systemFiles", "50000 characters");
        assertThat(tried.apply(Map.of("charts/omens.csv", "from,key,text\n1,a,A\n3,c,C"))
                        .at("/detail"))
                .contains("no row for 2");
        assertThat(gm.post(
                                "/rules/actions/cast/try",
                                "{request: {}, after: {files: {charts/mishaps.csv: \"key,edit\\nbeacon,remove\"}}}")
                        .at("/detail"))
                .contains("no row for 11");
    }

    @Test
    void onePlayerCannotTakeAllStreams() {
        Campaign gm = Campaign.of(server, "amar");
        Campaign player = gm.add("{}").table();
        List<Stream<String>> open = Stream.generate(() -> server.stream(gm.path() + "/events", player.key()))
                .limit(50)
                .toList();
        assertThat(player.get("/events").status()).isEqualTo(429);
        assertThat(gm.events(1, "Last-Event-ID", "0")).hasSize(1);
        open.forEach(Stream::close);
    }

    @Test
    void requestsWithNoKeyTakeNoPlaceInATablesQueue() {
        Campaign gm = Campaign.of(server, "dark-magic");
        Campaign.Player slow = gm.add("{}");
        gm.upload("slow.drl", "rule \"Slow\" when Cast() $p : Person() then while ( $p.getLevel() > 0 ) { } end");
        assertThat(Campaign.race(
                        150,
                        i -> i == 0
                                ? gm.act("cast", slow, "input: {difficulty: 12}")
                                : gm.with("").post("/actions/rest", "{}")))
                .extracting(Served.Answered::status)
                .containsOnly(422, 401);
    }

    @Test
    void aLogPageIsBoundedInBytesAndSoAreATablesSheets() {
        Campaign gm = Campaign.of(server, "amar");
        String heavy =
                "{aptitude: 100, effects: [" + ("{name: x, text: " + "y".repeat(2_000) + "},\n").repeat(330) + "]}";
        Campaign.Player first = gm.add(heavy);
        gm.add(heavy);
        assertThat(gm.post("/characters", "{sheet: " + heavy + "}").at("/detail"))
                .contains("1.5 MB together");
        IntStream.range(0, 5).forEach(i -> gm.act("detect", first, "input: {dr: 3}"));
        Served.Answered page = gm.get("/log");
        assertThat(page.json().path("entries").size()).isLessThan(7);
        assertThat(gm.get("/log?after=" + page.at("/next")).json().findValuesAsText("id"))
                .endsWith("7");
    }

    @Test
    void anEntryHoldsNoCrowdOfUntouchedSheetsYetReplaysAndTravelsWhole() {
        Campaign gm = Campaign.of(server, "dark-magic");
        Campaign.race(40, i -> gm.add("{name: Extra, hitPoints: 11}"));
        gm.add("{name: Hurt, hitPoints: 1}");
        ObjectNode ruled = (ObjectNode)
                gm.post("/actions/pass-time", "{}", "Idempotency-Key", "a").json();
        assertThat(ruled.findValues("sheet")).hasSize(40);
        assertThat(gm.post("/actions/pass-time", "{}", "Idempotency-Key", "a").json())
                .isEqualTo(ruled);
        String entry = "/log/" + ruled.remove("entry").asText();
        assertThat(gm.get(entry).json().findValues("sheet"))
                .extracting(sheet -> sheet.path("name").asText())
                .containsOnly("Hurt");

        gm.post("/actions/pass-time", "{}");
        Served.Answered export = gm.get("/export");
        assertThat(export.json().at("/documents/untouched"))
                .as("both entries share the groups")
                .hasSize(3);
        Served.Answered made = server.send("POST", "/api/tables/import", Served.OWNER, export.text());
        assertThat(new Campaign(server, made.at("/id"), made.at("/gmKey"))
                        .post(entry + "/replay", "{}")
                        .json())
                .isEqualTo(ruled);
    }

    @Test
    void aRulingIsAtMostTwoMegabytes() {
        Campaign gm = Campaign.of(server, "dark-magic");
        Campaign.Player caster = gm.add("{}");
        gm.upload("notes.drl", """
        rule "Much to say" when Cast() then
            for ( int i = 0; i < 90000; i++ ) { insert( new Note( "%s" ) ); }
        end""".formatted("x".repeat(3_000)));
        assertThat(gm.act("cast", caster, "input: {difficulty: 12}").at("/detail"))
                .contains("Much to say", "2 MB");

        String sheet = "{\"as\": \"present\", \"sheet\": {\"effects\": ["
                + StringUtils.repeat("{\"name\":\"x\"}", ",", 200) + "]}}";
        assertThat(server.send(
                                "POST",
                                "/api/systems/amar/actions/pass-time",
                                null,
                                "{\"others\": [" + StringUtils.repeat(sheet, ",", 400) + "]}")
                        .at("/detail"))
                .contains("larger than 2 MB");
    }

    @Test
    void rulesThatHoardMemoryAtManyTablesAtOnceEachFailAlone() {
        List<Campaign> tables = Stream.generate(() -> Campaign.of(server, "dark-magic"))
                .limit(10)
                .toList();
        tables.forEach(gm -> gm.upload("hoard.drl", """
        declare Grain  n : int  end
        rule "Sow" when Cast() then for ( int i = 0; i < 3000; i++ ) { insert( new Grain( i ) ); } end
        rule "Pair" when Grain( $n : n ) Grain( n != $n ) then end"""));
        assertThat(Campaign.race(
                        tables.size(),
                        i -> tables.get(i).act("cast", tables.get(i).add("{}"), "input: {difficulty: 12}")))
                .allSatisfy(answer -> assertThat(answer.at("/type")).endsWith("rule-failed"));
    }
}
