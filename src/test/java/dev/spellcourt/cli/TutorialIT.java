package dev.spellcourt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.spellcourt.Served;
import dev.spellcourt.rulebook.source.AtomicFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TutorialIT {
    private static final Pattern FILE = Pattern.compile("(?s)`(my-rules/[^`]+)`:\n\n```\\w+\n(.*?)```");
    private static final Pattern CURL = Pattern.compile("curl -s localhost:8080(\\S+) -d '(.*)'");

    @Test
    void aThirdGameGrowsFromAnEmptyFolderOnARunningServer(@TempDir Path folder) throws Exception {
        String tutorial = Files.readString(Path.of("docs/tutorial.md"));
        Files.createDirectory(folder.resolve("my-rules"));
        try (Served server = new Served(folder, "--rules", "my-rules")) {
            for (MatchResult file : FILE.matcher(tutorial).results().toList()) {
                AtomicFile.write(folder.resolve(file.group(1)), file.group(2).getBytes(UTF_8));
            }
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> server.get("/api/systems/lantern").text().contains("omens"));
            List<Served.Answered> answers = CURL.matcher(tutorial)
                    .results()
                    .map(curl -> server.send(
                            "POST",
                            curl.group(1),
                            null,
                            curl.group(2),
                            "Content-Type",
                            "application/x-www-form-urlencoded"))
                    .toList();
            assertThat(tutorial)
                    .contains(
                            "`" + answers.get(0).at("/summary") + "`",
                            "`" + answers.get(1).at("/outcomes/success") + "`");
            assertThat(answers.get(0).at("/outcome")).isEqualTo("success");
            assertThat(server.get("/q/openapi").json().path("paths").has("/api/systems/lantern/actions/kindle"))
                    .isTrue();
        }
        assertThat(tutorial)
                .contains("`"
                        + Served.output(Served.jar(folder, "check", "my-rules"), 0)
                                .strip() + "`");
    }
}
