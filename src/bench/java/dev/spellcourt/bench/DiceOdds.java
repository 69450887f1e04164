package dev.spellcourt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Served;
import java.nio.file.Files;
import java.nio.file.Path;

/** Exact odds of pools, saves and chained charts, in the example games. */
final class DiceOdds {
    private DiceOdds() {}

    static void run() throws Exception {
        Path folder = Files.createTempDirectory(Bench.WORK, "dice");
        Path rules = folder.resolve("rules-drl");
        Bench.output("cp", "-R", "docs/examples", rules.toString());
        Files.writeString(rules.resolve("nightjar/sets.drl"), """
                declare Sets @action("sets") end
                rule "Six dice" @phase(roll) when Sets() then insert( new RollDie( "sets", "6d10" ) ); end
                rule "Doubles" when Roll( name == "sets", largestSet == 2 ) then insert( new Tag( "doubles" ) ); end
                rule "Triples" when Roll( name == "sets", largestSet >= 3 ) then insert( new Tag( "triples" ) ); end
                """);
        try (Served server = Bench.serve(folder, "1g")) {
            time(
                    server,
                    "20d6 for hits and glitch, then 16d6 to resist",
                    "neon-hex/actions/hex",
                    "{actor: {sorcery: 20, will: 16}, input: {force: 8}}");
            time(
                    server,
                    "8d6 on six targets who each save for half",
                    "emberward/actions/burst",
                    "{actor: {slots: {'7': 1}}, input: {level: 7}, others: [" + "{as: target},".repeat(6) + "]}");
            time(server, "Doubles and triples among 6d10", "nightjar/actions/sets", "{}");
            time(server, "A d100 chart with \"roll twice more\"", "hedge-lore/actions/charm", "{}");
            time(server, "Two exploding dice, pushed", "wildfire/actions/channel", "{choices: {push: 'yes'}}");
        }
    }

    private static void time(Served server, String what, String action, String request) {
        Bench.print(
                what,
                "%.0f ms",
                Bench.millis(
                        40,
                        run -> assertThat(Bench.ok(server.post("/api/systems/" + action + "/odds", request))
                                        .text())
                                .doesNotContain("estimate")));
    }
}
