package dev.spellcourt.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SecretsIT {
    private static final String NOSY = """
            rule "The favoured cast better" @phase(modify)
            when
                Cast()
                Person( actor, cultStanding > 15 )
            then
                insert( Term.toRoll( 1, "favour" ) );
            end
            """;

    private final Campaign gm = Campaign.of(Served.shared(), "amar");

    @Test
    void twoTablesThatDifferOnlyInStandingGiveAPlayerTheSameBytes() {
        List<String> high = allThatAPlayerSees(30, 3);
        assertThat(high).isEqualTo(allThatAPlayerSees(-3, 0));
        assertThat(String.join("\n", high))
                .contains("The god hears", "The god does not answer")
                .doesNotContain("action\":\"deed", "cult standing\"");
    }

    private static List<String> allThatAPlayerSees(int standing, int deeds) {
        Campaign gm = Campaign.of(Served.shared(), "amar");
        String sheet =
                "{name: Orm, cultRank: initiate, aptitude: 5, lores: {heat: 20}, spells: {Sweat: 1}, cultStanding: %d}";
        Campaign.Player orm = gm.add(sheet.formatted(standing));
        Campaign player = orm.table();
        gm.upload("nosy.drl", NOSY);
        gm.send("PUT", "/characters/" + orm.id(), "{sheet: " + sheet.formatted(standing + deeds) + "}");
        List<Served.Answered> seen = new ArrayList<>();
        for (int dr : List.of(-50, 90)) {
            seen.add(player.post("/actions/pray", "{}"));
            seen.add(player.get(""));
            gm.post("/waiting/" + orm.id(), "{input: {dr: %d}, rolls: {check: [%d]}}".formatted(dr, 2 + deeds));
            IntStream.range(0, deeds).forEach(deed -> gm.act("deed", orm, "input: {deed: offence}"));
        }
        gm.act("advance-rank", orm, "input: {}");
        gm.post("/undo", "{}");
        gm.act("cast", orm, "input: {spell: Sweat}, rolls: {check: [4]}");
        Stream.of("/log?order=newest&limit=2", "/log/4?format=text")
                .map(player::get)
                .forEach(seen::add);
        everyRoute(gm.id(), orm.id())
                .forEach(route -> seen.add(gm.server().send(route.getKey(), route.getValue(), player.key(), "{}")));
        return Stream.concat(
                        seen.stream().map(answer -> answer.status() + " " + answer.text()),
                        player.events(7, "Last-Event-ID", "0").stream().map(JsonNode::toString))
                .map(text ->
                        text.replace(gm.id(), "TABLE").replace(orm.id(), "ORM").replaceAll("\"at\":\"[^\"]*\"", ""))
                .toList();
    }

    /** Each route of a table in the OpenAPI document, but for the stream, with each of some values in its path. */
    private static Stream<Map.Entry<String, String>> everyRoute(String table, String character) {
        Map<String, List<String>> values = Map.of(
                "table",
                List.of(table),
                "character",
                List.of(character),
                "action",
                List.of("deed", "detect", "pray"),
                "entry",
                List.of("4", "4.1", "5"),
                "version",
                List.of("2"),
                "chart",
                List.of("fumbles"),
                "list",
                List.of("spells"));
        return Served.shared()
                .get("/q/openapi")
                .json()
                .path("paths")
                .propertyStream()
                .filter(path -> path.getKey().startsWith("/api/tables/{table}")
                        && !path.getKey().endsWith("/events"))
                .flatMap(path -> filled(path.getKey(), values)
                        .flatMap(filled -> path.getValue()
                                .propertyStream()
                                .map(method -> Map.entry(method.getKey().toUpperCase(Locale.ROOT), filled))));
    }

    private static Stream<String> filled(String path, Map<String, List<String>> values) {
        String name = StringUtils.substringBetween(path, "{", "}");
        return name == null
                ? Stream.of(path)
                : values.get(name).stream().flatMap(value -> filled(path.replace("{" + name + "}", value), values));
    }

    @Test
    void aGameWithASecretColumnShowsItToNoKeylessRoute(@TempDir Path folder) throws IOException {
        Path game =
                Files.createDirectories(folder.resolve("rules-drl/coin/lists")).getParent();
        Files.writeString(game.resolve("lists/rings.csv"), "name,curse\nGold,doomed\n");
        Files.writeString(game.resolve("coin.drl"), Books.COIN + """
        declare Ring extends Entry @list("rings")  curse : String @secret end
        declare Wear @action("wear")  ring : Ring end
        rule "Worn" when Wear() Ring( $curse : curse ) then insert( new Outcome( "success", $curse ) ); end""");
        try (Served server = new Served(folder)) {
            String wear = "{\"input\": {\"ring\": \"Gold\"}}";
            Function<String, List<String>> answers = key -> Stream.of(
                            server.send("GET", "/api/systems/coin/lists/rings", key, null),
                            server.send("GET", "/api/systems/coin/lists/rings?format=csv", key, null),
                            server.send("GET", "/api/folders/coin", key, null),
                            server.send("POST", "/api/systems/coin/import?path=lists/rings.csv", key, "name\nTin"),
                            server.send("POST", "/api/systems/coin/actions/wear", key, wear),
                            server.send(
                                    "POST", "/api/systems/coin/actions/wear/try", key, "{\"request\": " + wear + "}"),
                            server.send(
                                    "POST",
                                    "/api/systems/coin/batch",
                                    key,
                                    "{\"requests\": [{\"action\": \"wear\", \"request\": " + wear + "}]}"))
                    .map(answer -> answer.text().toLowerCase(Locale.ROOT))
                    .toList();
            assertThat(answers.apply(Served.OWNER)).allMatch(text -> text.contains("doomed"));
            assertThat(answers.apply(null)).noneMatch(text -> text.contains("doomed"));
            assertThat(server.post("/api/systems/coin/actions/toss", "{}").status())
                    .isEqualTo(200);

            Files.writeString(game.resolve("lists/rings.csv"), "name,curse\nGold,doomed\nGold,doomed\n");
            await().until(() ->
                    server.send("GET", "/api/status", Served.OWNER, null).text().contains("doomed"));
            assertThat(server.get("/api/status").text()).contains("rings.csv").doesNotContain("doomed");
        }
    }

    @Test
    void aRefusalThatNoSecretCouldHaveCausedGivesItsReason() {
        Campaign.Player bo = gm.add("{name: Bo, cultRank: lay}");
        String entry = gm.act("pray", bo, "input: {dr: 5}").at("/entry");
        assertThat(bo.table().get("/log/" + entry).at("/summary")).contains("no initiate");
    }

    @Test
    void otherSheetsAndPrivateRollsStayHidden() {
        Campaign.Player ilse = gm.add(Campaign.MAGE);
        Campaign.Player witch = gm.add("{name: Witch, aptitude: 77, ritualLore: 8888}");
        gm.act("ritual", witch, "input: {ritual: Nightfall}, rolls: {check: [2]}");
        gm.act("ritual", witch, "input: {ritual: Witch Curse}, private: true");
        gm.act("learn-spell", witch, "input: {spell: Fuse}");
        String cast = ilse.table()
                .act("cast", ilse, "input: {spell: Sweat}, others: [{character: " + witch.id() + "}]")
                .text();
        assertThat(cast + ilse.table().get("").text() + ilse.table().get("/log").text())
                .contains("Nightfall")
                .doesNotContain("aptitude\":77", ":8888", "Witch Curse", "Fuse");
        assertThat(ilse.table().get("/characters/" + witch.id()).status()).isEqualTo(403);
        assertThat(ilse.table().act("detect", witch, "input: {}").status()).isEqualTo(403);
    }

    @Test
    void oneTablesKeyOpensNothingOfAnothers() {
        Campaign.Player ilse = gm.add(Campaign.MAGE);
        for (String key : List.of(Campaign.of(gm.server(), "amar").key(), Served.OWNER, "")) {
            Stream.of("", "/log", "/events", "/export", "/rules", "/world", "/house-rules", "/characters/" + ilse.id())
                    .forEach(path ->
                            assertThat(gm.with(key).get(path).status()).as(path).isEqualTo(401));
            assertThat(gm.with(key).act("detect", ilse, "input: {dr: 1}").status())
                    .isEqualTo(401);
        }
        assertThat(gm.server().send("POST", "/api/tables", gm.key(), "{}").status())
                .isEqualTo(401);
    }

    @Test
    void aReplacedKeyStopsWorkingAndItsStreamEnds() {
        Campaign.Player ilse = gm.add(Campaign.MAGE);
        try (Stream<String> live =
                gm.server().stream(gm.path() + "/events", ilse.table().key())) {
            String fresh = gm.post("/keys", "{holder: " + ilse.id() + "}").at("/key");
            assertThat(Campaign.eventsIn(live, 1)).isEmpty();
            assertThat(ilse.table().get("").status()).isEqualTo(401);
            assertThat(gm.with(fresh).get("").at("/you")).isEqualTo(ilse.id());
            assertThat(gm.get("/export").text() + gm.server().log()).doesNotContain(fresh, gm.key(), Served.OWNER);
        }
        assertThat(gm.with(gm.with(Served.OWNER).post("/keys", "{holder: gm}").at("/key"))
                        .get("")
                        .at("/you"))
                .isEqualTo("gm");
        assertThat(gm.get("").status()).isEqualTo(401);
    }
}
