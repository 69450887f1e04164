package dev.spellcourt.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a program needs that knows characters by name, and posts to a chat. */
class BotAuthorsIT {
    private static final String CAST = "{actor: {name: Vesna}, input: {difficulty: 12}, rolls: {check: [15]}}";
    private final Served server = Served.shared();
    private final Campaign table = Campaign.of(server, "dark-magic");

    @Test
    void aCharacterGoesByItsNameOnEveryRoute() {
        Campaign vesna = table.add("{name: Vesna Dahl}").table();
        table.post("/characters", "{npc: true, sheet: {name: Spy}}");

        assertThat(vesna.get("/characters/vesna%20dahl").at("/name")).isEqualTo("Vesna Dahl");
        assertThat(vesna.get("/characters/Spy").text())
                .isEqualTo(vesna.get("/characters/Nobody").text());
        assertThat(table.send("PUT", "/characters/Vesna%20Dahl", "{sheet: {name: Ves}}")
                        .at("/name"))
                .isEqualTo("Ves");
        assertThat(table.with(table.post("/keys", "{holder: ves}").at("/key"))
                        .get("")
                        .at("/characters/0/name"))
                .isEqualTo("Ves");
        assertThat(table.send("DELETE", "/characters/Spy", "{}").status()).isEqualTo(200);
    }

    @Test
    void eachFieldComesAloneAsItDoesInTheWhole() {
        String path = "/api/systems/dark-magic/actions/cast";
        String mishap =
                "{actor: {name: Vesna}, input: {difficulty: 2}, others: [{as: close}], options: {defilingLimit: 3}, variants: [backlash], rolls: {check: [1], mishaps: [4]}}";
        ObjectNode whole = (ObjectNode) server.post(path, mishap).json();

        assertThat(whole.propertyStream().map(Map.Entry::getKey))
                .hasSizeGreaterThan(12)
                .allSatisfy(field -> assertThat(
                                server.post(path + "?fields=" + field, mishap).json())
                        .isEqualTo(whole.deepCopy().retain("status", field)));
        assertThat(server.post(
                                "/api/systems/dark-magic/batch?fields=outcome",
                                "{requests: [{action: cast, request: " + CAST + "}]}")
                        .json()
                        .at("/results/0/ruling"))
                .hasToString("{\"status\":\"resolved\",\"outcome\":\"success\"}");
        assertThat(table.post("/actions/cast?fields=outcome", CAST)
                        .json()
                        .propertyStream()
                        .map(Map.Entry::getKey))
                .containsExactly("status", "outcome", "entry");
        assertThat(server.post(path + "?fields=outcom", CAST).at("/detail")).contains("outcome");
    }

    @Test
    void aFaceThatWasSentAheadAndDoesNotFitIsThePlayersOwnMistake() {
        Campaign vesna = table.add("{name: Vesna, tattoos: [Spark]}").table();
        vesna.post("/actions/cast", "{input: {spell: Spark}, rolls: {check: [25]}}");
        String entry = table.post("/waiting/Vesna", "{input: {difficulty: 12}}").at("/entry");

        assertThat(vesna.get("/log/" + entry + "?format=text").text()).contains("not 25");
    }

    @Test
    void theLogAndItsStreamComeAsMessagesThatSayWhoWaitsOnWhom() {
        Campaign vesna = table.add("{name: Vesna, tattoos: [Spark]}").table();

        assertThat(vesna.post("/actions/cast?format=text", "{input: {spell: Spark}, rolls: {}}")
                        .text())
                .startsWith("Waiting: Vesna's cast waits for the GM's answer.");
        assertThat(table.post("/waiting/Vesna?format=text", "{input: {difficulty: 12}}")
                        .text())
                .startsWith("Waiting: Vesna's cast waits for dice from Vesna. Throw the d20");
        assertThat(table.get("/log?format=text").text())
                .startsWith("Joined: Vesna joins the table.\n\n")
                .contains("Given: spell Spark\nA number, or low");
        String last = vesna.post("/waiting/Vesna", "{rolls: {check: [15]}}").at("/entry");

        Served.Answered log = vesna.get("/log?format=markdown");
        assertThat(log.text()).contains("\n\n**Waiting**: Vesna's cast", "\n\n**Success**: Vesna");
        assertThat(log.header("Last-Entry")).isEqualTo(last);
        try (Stream<String> lines = server.stream(
                table.path() + "/events?format=text&after=" + (Integer.parseInt(last) - 1), vesna.key())) {
            assertThat(lines.dropWhile(line -> !line.startsWith("id:")).limit(3))
                    .satisfiesExactly(
                            id -> assertThat(id).isEqualTo("id: " + last),
                            head -> assertThat(head).startsWith("data: Success: Vesna"),
                            roll -> assertThat(roll).startsWith("data: Roll: 15 (d20)"));
        }
    }
}
