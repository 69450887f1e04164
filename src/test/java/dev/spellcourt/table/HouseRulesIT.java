package dev.spellcourt.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HouseRulesIT {
    private static final String DEFILE = "input: {difficulty: 12, defiling: local}, rolls: {check: [10], mishaps: [5]}";
    private static final String NO_BONUS = "rule \"Defiling a few metres helps the roll\" @off when then end";

    @Test
    void twoTablesWithTheSameDiceGetDifferentRulings() {
        Campaign plain = Campaign.of(Served.shared(), "dark-magic");
        Campaign stern = Campaign.of(Served.shared(), "dark-magic");
        assertThat(stern.upload("stern.drl", NO_BONUS).status()).isEqualTo(200);
        assertThat(plain.act("cast", plain.add("{}"), DEFILE).at("/outcome")).isEqualTo("success");
        Served.Answered ruled = stern.act("cast", stern.add("{}"), DEFILE);
        assertThat(ruled.at("/outcome")).isEqualTo("failure");
        assertThat(ruled.json().path("houseRules"))
                .containsExactly(
                        Books.json("{layer: house-rules, kind: 'off', name: Defiling a few metres helps the roll}"));
    }

    @Test
    void eachSaveIsAVersionWithADiffAndAWayBack() {
        Campaign gm = Campaign.of(Served.shared(), "dark-magic");
        String tag = gm.get("/house-rules").header("ETag");
        String saved = gm.send("PUT", "/house-rules", "{options: {defilingLimit: 22}}", "If-Match", tag)
                .at("/rulesVersion");
        assertThat(gm.send("PUT", "/house-rules", "{options: {}}", "If-Match", tag)
                        .status())
                .isEqualTo(412);
        assertThat(gm.send("PUT", "/house-rules?dryRun=true", "{variants: [corruption]}")
                        .at("/rulesVersion"))
                .isNotEmpty()
                .isNotEqualTo(saved);
        Served.Answered rejected = gm.upload("bad.drl", "rule \"Bad\" when Cast() then\nSystem.exit( 1 );\nend");
        assertThat(List.of(rejected.at("/status"), rejected.at("/faults/0/file"), rejected.at("/faults/0/line")))
                .containsExactly("422", "house-rules/bad.drl", "2");
        assertThat(gm.get("").at("/rulesVersion")).isEqualTo(saved);

        assertThat(gm.upload("stern.drl", NO_BONUS).at("/options/defilingLimit"))
                .as("a part that is left out stays")
                .isEqualTo("22");
        assertThat(gm.get("/house-rules/versions/3").at("/diff")).contains("+++ stern.drl", "+" + NO_BONUS);
        assertThat(gm.send(
                                "PUT",
                                "/house-rules",
                                gm.get("/house-rules/versions/2")
                                        .json()
                                        .path("content")
                                        .toString())
                        .at("/rulesVersion"))
                .isEqualTo(saved);
        assertThat(gm.get("/house-rules/versions").json().path("entries")).hasSize(4);
    }

    @Test
    void anEndlessRuleSavesNothingWhileOtherTablesPlay() {
        Campaign wild = Campaign.of(Served.shared(), "dark-magic");
        Campaign calm = Campaign.of(Served.shared(), "dark-magic");
        Campaign.Player caught = wild.add("{}");
        Campaign.Player free = calm.add("{}");
        wild.upload(
                "wild.drl", "rule \"Wild\" @phase(report) when $p : Person() then while ( $p.getLevel() > 0 ) { } end");
        List<Served.Answered> both =
                Campaign.race(2, i -> i == 0 ? wild.act("cast", caught, DEFILE) : calm.act("cast", free, DEFILE));
        assertThat(both.get(0).at("/faults/0/file")).isEqualTo("house-rules/wild.drl");
        assertThat(both.get(1).at("/status")).isEqualTo("resolved");
        assertThat(wild.get("").json().at("/world/marks")).isEmpty();
    }

    @Test
    void aTableKeepsItsLastWorkingRulesWhenTheSystemChangesUnderIt(@TempDir Path folder) throws Exception {
        Served.output(Served.jar(folder, "init", "rules-drl"), 0);
        try (Served server = new Served(folder)) {
            Campaign stern = Campaign.of(server, "dark-magic");
            Campaign plain = Campaign.of(server, "dark-magic");
            String working = stern.upload("stern.drl", NO_BONUS).at("/rulesVersion");
            Served.Answered read = server.get("/api/folders/dark-magic");
            String renamed = Json.write(Map.of("files", read.json().path("files")))
                    .replace("Defiling a few metres helps", "A little defiling helps");
            assertThat(server.send("PUT", "/api/folders/dark-magic", stern.key(), renamed)
                            .status())
                    .isEqualTo(401);
            String edition = server.send(
                            "PUT", "/api/folders/dark-magic", Served.OWNER, renamed, "If-Match", read.header("ETag"))
                    .at("/rulesVersion");
            assertThat(server.send(
                                    "PUT",
                                    "/api/folders/dark-magic",
                                    Served.OWNER,
                                    renamed,
                                    "If-Match",
                                    read.header("ETag"))
                            .status())
                    .isEqualTo(412);
            assertThat(server.send("GET", "/api/folders/dark-magic/versions/2", Served.OWNER, null)
                            .at("/diff"))
                    .contains("+rule \"A little defiling");
            assertThat(folder.resolve("rules-drl/dark-magic/scenarios/casting.yaml"))
                    .exists();

            assertThat(plain.get("").at("/rulesVersion")).isEqualTo(edition);
            assertThat(stern.get("").at("/rulesVersion")).isEqualTo(working);
            assertThat(stern.get("").at("/faults/0/message")).contains("no rule \"Defiling a few metres");
            assertThat(stern.log())
                    .last()
                    .extracting(entry -> entry.path("kind").asText())
                    .isEqualTo("broken-rules");
            assertThat(stern.upload("stern.drl", NO_BONUS.replace("Defiling a few metres", "A little defiling"))
                            .json()
                            .path("faults"))
                    .isEmpty();
        }
    }
}
