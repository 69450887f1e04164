package dev.spellcourt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.spellcourt.Books;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsIT {
    @TempDir
    Path folder;

    private String run(int exitCode, String line) throws Exception {
        return Served.output(Served.jar(folder, line.split(" ")), exitCode);
    }

    @Test
    void rollTellsByItsExitCodeHowItWent() throws Exception {
        assertThat(run(0, "roll dark-magic cast actor.sorcery=3 input.difficulty=15 rolls.check=[12]"))
                .startsWith("The caster casts the spell, 16 against 15.");
        assertThat(Json.parse(run(3, "roll amar cast --example --json rolls.check=[6]"))
                        .at("/needs/roll")
                        .asText())
                .isEqualTo("check");
        assertThat(run(1, "roll amar cast input.spel=x"))
                .contains("Did you mean spell?")
                .doesNotContain("\tat ");
    }

    @Test
    void oddsSweepAndCompare() throws Exception {
        assertThat(run(0, "odds dark-magic cast")).containsPattern("26\\+ +7\\.750%");
        assertThat(run(0, "odds dark-magic cast --sweep actor.level=1..5 --sweep input.defiling=none,wide"))
                .contains("10 of 10")
                .containsPattern("2 +50\\.000% +75\\.000%");
        assertThat(run(3, "compare dark-magic cast --variant gentle-mishaps --fail-on-difference"))
                .containsPattern("26\\+ +7\\.750% +0\\.000%  \\*")
                .contains("before: ", "after: ");
    }

    @Test
    void aSavedRulingIsAScenarioThatCheckWatches() throws Exception {
        Path rules = Files.createDirectories(folder.resolve("rules-drl/coin")).resolve("coin.drl");
        Files.writeString(rules, Books.COIN);
        assertThat(run(1, "check --strict")).contains("coin/coin.drl:4: No scenario fires this rule.");
        run(0, "roll coin toss input.calls=1 --save rules-drl/coin/scenarios/saved.yaml");
        Path printed = folder.resolve("watch.log");
        Process watch = Served.jar(folder, "check", "--watch")
                .redirectOutput(printed.toFile())
                .start();
        try {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> Files.readString(printed).contains("1 scenarios, 0 faults, 0 warnings"));
            Files.writeString(rules, Books.COIN.replace("success", "failure"));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> Files.readString(printed)
                            .contains("expected outcome to be \"success\", but it is \"failure\""));
        } finally {
            watch.destroy();
        }
    }
}
