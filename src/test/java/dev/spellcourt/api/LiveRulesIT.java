package dev.spellcourt.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.spellcourt.Served;
import dev.spellcourt.rulebook.source.AtomicFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveRulesIT {
    private static final String DEFILE = "{input: {difficulty: 12, defiling: local}, rolls: {check: [10]}}";

    @Test
    void savedFilesComeIntoForceAndBrokenOnesDoNotEvenAfterARestart(@TempDir Path folder) throws Exception {
        Served.output(Served.jar(folder, "init", "rules-drl"), 0);
        Path options = folder.resolve("rules-drl/dark-magic/options.drl");
        Path rules = folder.resolve("rules-drl/dark-magic/defiling.drl");
        try (Served server = new Served(folder)) {
            assertThat(total(server)).isEqualTo("14");

            Files.writeString(options, Files.readString(options).replace("int = 3", "int = 4"));
            await().until(() -> total(server).equals("15"));

            AtomicFile.write(
                    rules,
                    Files.readString(rules)
                            .replace("toRoll( $bonus,", "toRoll( $bonus + 1,")
                            .getBytes(UTF_8));
            await().atMost(Duration.ofMinutes(1)).until(() -> total(server).equals("16"));

            Files.writeString(rules, Files.readString(rules).replace("defilingLimit )", "defilingLimt )"));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> server.get("/api/status").at("/ok").equals("false"));
            assertThat(server.get("/api/status").text())
                    .contains("dark-magic/defiling.drl", "Did you mean defilingLimit?");
            assertThat(total(server)).isEqualTo("16");
            await().until(() -> server.log().contains("Did you mean defilingLimit?"));
            assertThat(server.log()).doesNotContain("\tat ");
        }
        try (Served server = new Served(folder)) {
            assertThat(total(server)).isEqualTo("16");
            assertThat(server.get("/api/status").at("/ok")).isEqualTo("false");
        }
        assertThat(Served.output(Served.jar(folder, "check"), 1)).contains("dark-magic/defiling.drl:");
        assertThat(Served.output(Served.jar(folder, "init", "rules-drl"), 0)).contains("Wrote 0 files");
    }

    private static String total(Served server) {
        return server.post("/api/systems/dark-magic/actions/cast", DEFILE).at("/check/total");
    }
}
