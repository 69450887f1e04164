package dev.spellcourt.table;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayIT {
    private static final String SWEAT = "input: {spell: Sweat}, ";

    private final Campaign gm = Campaign.of(Served.shared(), "amar");
    private final Campaign.Player ilse = gm.add(Campaign.MAGE);

    @Test
    void aRulingChangesEveryoneItTouchesAndUndoRestoresThem() {
        Campaign.Player troll = gm.add("{name: Troll, endurance: 3}");
        List<JsonNode> before = List.of(gm.sheet(ilse), gm.sheet(troll));
        Served.Answered cast = gm.act(
                "cast", ilse, SWEAT + "rolls: {check: [4]}, others: [{as: unwilling, character: " + troll.id() + "}]");
        assertThat(gm.sheet(ilse).path("aptitude").asInt()).isEqualTo(4);
        assertThat(gm.sheet(troll).at("/effects/0/name").asText()).isEqualTo("Sweat");

        assertThat(gm.post("/undo", "{entry: 1}").status()).isEqualTo(409);
        assertThat(gm.post("/undo", "{entry: " + cast.at("/entry") + "}").status())
                .isEqualTo(200);
        assertThat(List.of(gm.sheet(ilse), gm.sheet(troll))).isEqualTo(before);
        assertThat(gm.log())
                .extracting(entry -> entry.path("kind").asText() + " " + entry.path("undone"))
                .containsExactly("joined false", "joined false", "action true", "undo false");
        gm.post("/undo", "{}");
        assertThat(troll.table().get("").status()).isEqualTo(401);
    }

    @Test
    void aTableGivesWhatAToolThatKeepsItsOwnSheetsGets() {
        ObjectNode state = Json.object().set("actor", Books.json(Campaign.MAGE));
        for (String step : List.of("cast", "cast", "pass-time", "cast", "rest", "cast")) {
            String request = (step.equals("cast") ? SWEAT : "") + "seed: 3, rollRest: true, rolls: {check: [6, 6, 1]}";
            Ruling own = Books.rule(Books.AMAR, step, state.setAll((ObjectNode) Books.json("{" + request + "}")));
            assertThat(gm.act(step, ilse, request).json().path("actor")).isEqualTo(own.actor());
            state.removeAll().setAll(Map.of("actor", own.actor(), "world", own.world()));
        }
    }

    @Test
    void theClockRunsForEveryoneAndTheGmIsToldWhatEnded() {
        Campaign.Player orm = gm.add(
                "{name: Orm, cultRank: priest, aptitude: 1, maxAptitude: 4, effects: [{name: coma, kind: unconscious, until: 86400}]}");
        Served.Answered year = gm.post("/actions/pass-time", "{input: {span: 1 year, sleep: false}}");
        assertThat(year.at("/ended/0/effect")).isEqualTo("coma");
        assertThat(year.text()).contains("worship due for Orm");
        gm.act("rest", ilse, "input: {}");
        assertThat(gm.sheet(orm).path("aptitude").asInt()).isEqualTo(1);
        gm.post("/actions/rest", "{}");
        assertThat(gm.sheet(orm).path("aptitude").asInt()).isEqualTo(4);
    }

    @Test
    void nobodyWalksAwayFromAFumble() {
        Campaign player = ilse.table();
        assertThat(player.act("cast", ilse, SWEAT + "rolls: {check: [1, 1, 5]}").at("/needs/roll"))
                .isEqualTo("fumbles");
        assertThat(player.act("cast", ilse, SWEAT).status()).isEqualTo(409);
        assertThat(player.post("/waiting/" + ilse.id(), "{rolls: {check: [5]}}").at("/detail"))
                .contains("already thrown");
        assertThat(player.send("DELETE", "/waiting/" + ilse.id(), "{}").status())
                .isEqualTo(403);

        gm.send("PUT", "/house-rules", "{options: {aptitudeCost: 3}}");
        assertThat(gm.send("PUT", "/characters/" + ilse.id(), "{sheet: {aptitude: 13, maxAptitude: null}}")
                        .at("/detail"))
                .contains("Ilse's \"cast\" in entry 2", "waiting/" + ilse.id());
        Served.Answered done = player.post("/waiting/" + ilse.id(), "{rolls: {fumbles: [2]}, rollRest: true}");
        assertThat(done.at("/draws/0/row")).as("on the sheet of its first die").isEqualTo("7");
        assertThat(done.at("/actor/aptitude"))
                .as("under the rules it began with")
                .isEqualTo("4");
        assertThat(gm.get("/log/" + done.at("/entry")).json().at("/play/byHand"))
                .isEqualTo(Books.json("[check, fumbles]"));
        assertThat(gm.get("").json().path("waiting")).isEmpty();
    }

    @Test
    void aRulingWaitsForTheGmsWordAndTheGmRecordsAnOpenChoice() {
        Campaign dark = Campaign.of(gm.server(), "dark-magic");
        Campaign.Player vesna = dark.add("{name: Vesna, sorcery: 3, tattoos: [Bolt]}");
        assertThat(vesna.table()
                        .post("/actions/cast", "{input: {spell: Bolt}, rolls: {check: [1], mishaps: [12]}}")
                        .at("/needs/choice"))
                .isEqualTo("difficulty");
        assertThat(vesna.table()
                        .post("/waiting/" + vesna.id(), "{choices: {difficulty: 1}}")
                        .status())
                .isEqualTo(403);
        Served.Answered ruled = dark.post("/waiting/" + vesna.id(), "{choices: {difficulty: 12}}");
        assertThat(ruled.at("/draws/0/row")).isEqualTo("19");
        dark.post("/log/" + ruled.at("/entry") + "/choices", "{choices: {mishap: blind}}");
        assertThat(dark.sheet(vesna).path("effects").findValuesAsText("name")).containsExactly("blind");

        vesna.table().post("/actions/cast", "{}");
        assertThat(dark.send("DELETE", "/waiting/" + vesna.id(), "{}").at("/kind"))
                .isEqualTo("cancelled");
    }

    @Test
    void aMarkBelongsToItsPlace() {
        Campaign dark = Campaign.of(gm.server(), "dark-magic");
        Campaign.Player vesna = dark.add("{}");
        dark.act("cast", vesna, "place: tower, input: {difficulty: 12}, rolls: {check: [1], mishaps: [14]}");
        assertThat(dark.act("cast", vesna, "input: {difficulty: 12}, rolls: {check: [12]}")
                        .at("/status"))
                .isEqualTo("resolved");
        dark.send("PUT", "/world", "{world: {place: Tower}}");
        assertThat(dark.act("cast", vesna, "input: {difficulty: 12}").at("/summary"))
                .contains("nega-zone");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            deed | input: {deed: 3}
            rest | input: {}
            cast | input: {spell: Sweat}, seed: 1
            cast | input: {spell: Sweat, modifier: 9}
            cast | input: {spell: {path: heat, dr: 1}}
            cast | input: {spell: Sweat}, choices: {warp: Wish}
            cast | input: {spell: Sweat}, others: [{as: willing, sheet: {}}]
            pray | input: {dr: 1}
            pray | rolls: {check: [5]}
            """)
    void whatIsTheGmsIsForbiddenToAPlayer(String action, String request) {
        assertThat(ilse.table().act(action, ilse, request).status()).isEqualTo(403);
    }

    @Test
    void aTableMayKeepTheDiceFromItsPlayers() {
        gm.send("PATCH", "", "{playersThrow: false}");
        assertThat(ilse.table().act("cast", ilse, SWEAT + "rolls: {check: [5]}").status())
                .isEqualTo(403);
        assertThat(ilse.table().act("cast", ilse, SWEAT).at("/status")).isEqualTo("resolved");
    }

    @Test
    void anEntryReplaysAfterTheRulesHaveChanged() {
        ObjectNode ruled = (ObjectNode) gm.act("cast", ilse, SWEAT).json();
        gm.send("PUT", "/house-rules", "{options: {aptitudeCost: 3}}");
        assertThat(gm.post("/log/" + ruled.remove("entry").asText() + "/replay", "{}")
                        .json())
                .isEqualTo(ruled);
    }

    @Test
    void theLogIsPagedAndStreamedFromAnyEntry() {
        IntStream.range(0, 30).forEach(round -> gm.post("/actions/pass-time", "{}"));
        assertThat(gm.get("/log?after=2&limit=2").json().findValuesAsText("next"))
                .containsExactly("4");
        assertThat(gm.get("/log?order=newest&limit=1").at("/entries/0/id")).isEqualTo("31");
        assertThat(gm.events(26, "Last-Event-ID", "5")).isEqualTo(gm.log().subList(5, 31));
        try (Stream<String> live =
                gm.server().stream(gm.path() + "/events", ilse.table().key())) {
            gm.post("/actions/rest", "{}");
            assertThat(Campaign.eventsIn(live, 1).get(0).at("/play/action").asText())
                    .isEqualTo("rest");
        }
    }

    @Test
    void twoEditorsNeverOverwriteEachOther() {
        String read = gm.get("/characters/" + ilse.id()).header("ETag");
        assertThat(gm.send("PUT", "/characters/" + ilse.id(), "{sheet: {name: One}}", "If-Match", read)
                        .status())
                .isEqualTo(200);
        assertThat(gm.send("PUT", "/characters/" + ilse.id(), "{sheet: {name: Two}}", "If-Match", read)
                        .status())
                .isEqualTo(412);
    }

    @Test
    void aStoredValueOutlivesTheRemovalOrRetypingOfItsField() {
        gm.upload("luck.drl", "declare Luck extends Sheet luck : int end");
        Campaign.Player bo = gm.add("{luck: 7}");
        gm.upload("luck.drl", "declare Luck extends Sheet luck : boolean end");
        assertThat(gm.act("detect", bo, "input: {dr: 3}").text()).contains("luck of a character was 7");
        gm.send("PUT", "/house-rules", "{files: {}}");
        gm.act("detect", bo, "input: {dr: 3}");
        assertThat(gm.get("/characters/" + bo.id()).json().path("setAside"))
                .contains(Books.json("{field: luck, value: 7}"));
        gm.upload("luck.drl", "declare Luck extends Sheet luck : int end");
        assertThat(gm.sheet(bo).path("luck").asInt()).isEqualTo(7);
    }
}
