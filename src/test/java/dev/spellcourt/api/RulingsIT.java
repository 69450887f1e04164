package dev.spellcourt.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Served;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jar alone in an empty folder. */
class RulingsIT {
    private static final String CAST = "/api/systems/amar/actions/cast";

    private final Served server = Served.shared();

    @Test
    void itListensOnLoopback() {
        assertThat(server.address()).startsWith("http://127.0.0.1:");
    }

    @Test
    void everyDescribedExampleGivesARuling() {
        assertThat(server.get("/api/systems").json().findValuesAsText("id")).containsExactly("amar", "dark-magic");
        for (String system : List.of("/api/systems/amar", "/api/systems/dark-magic")) {
            assertThat(server.get(system).json().path("actions")).isNotEmpty().allSatisfy(action -> {
                Served.Answered ruling = server.send(
                        "POST",
                        system + "/actions/" + action.path("id").asText(),
                        null,
                        action.path("example").toString());
                assertThat(ruling.at("/status")).as(ruling.text()).isIn("resolved", "awaiting-choice");
            });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST   | /api/systems/amar/actions/cast | {"input":           | 400 | not valid JSON
            POST   | /api/systems/amar/actions/cast |                     | 400 | must be an object
            POST   | /api/systems/amar/actions/cast | {"input":{"spell":"Sweet"}} | 422 | Did you mean Sweat?
            POST   | /api/systems/amar/actions/kast | {}                  | 404 | cast
            POST   | /api/systems/omar/actions/cast | {}                  | 404 | dark-magic
            GET    | /api/nothing                   |                     | 404 | /api/systems
            DELETE | /api/systems                   |                     | 405 | /api/systems
            """)
    void everyFailureIsAProblem(String method, String path, String body, int status, String words) {
        Served.Answered problem = server.send(method, path, null, body);
        assertThat(problem.status()).isEqualTo(status);
        assertThat(problem.header("Content-Type")).startsWith("application/problem+json");
        assertThat(problem.at("/detail")).contains(words);
    }

    @Test
    void anOversizedBodyIsRefused() {
        assertThat(server.send("POST", CAST, null, " ".repeat(3 << 20)).at("/detail"))
                .contains("at most 2 MB");
    }

    @Test
    void aPortThatIsTakenGivesOnePlainMessage(@TempDir Path folder) throws Exception {
        String port = String.valueOf(URI.create(server.address()).getPort());
        assertThat(Served.output(Served.jar(folder, "--port", port, "--data", "other"), 1))
                .contains(port, "--port")
                .doesNotContain("\tat ");
    }
}
