package dev.spellcourt.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.spellcourt.Campaign;
import dev.spellcourt.Needs;
import dev.spellcourt.Served;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresIT {
    @Test
    void twoServersShareOneDatabaseAndRideOutItsAbsence(@TempDir Path here, @TempDir Path there) throws Exception {
        String admin = Needs.variable("SPELLCOURT_TEST_POSTGRES", "PostgreSQL");
        String name = "spellcourt_test_" + System.nanoTime();
        String url = admin.replaceFirst("(//[^/]+/)\\w+", "$1" + name);
        try (Connection connection = DriverManager.getConnection(admin);
                Statement sql = connection.createStatement()) {
            sql.execute("CREATE DATABASE " + name);
            Served.output(Served.jar(here, "init", "rules-drl"), 0);
            try (Served one = new Served(here, "--database", url);
                    Served two = new Served(there, "--database", url)) {
                Campaign gm = Campaign.of(one, "amar");
                Campaign.Player rich = gm.add(DurabilityIT.RICH);
                List<Campaign> both = List.of(gm, gm.on(two));
                assertThat(Campaign.race(
                                32,
                                i -> both.get(i % 2)
                                        .act("cast", rich, DurabilityIT.CAST)
                                        .json()
                                        .at("/actor/aptitude")
                                        .asInt()))
                        .containsExactlyInAnyOrderElementsOf(
                                IntStream.range(968, 1000).boxed().toList());

                try (Stream<String> live = two.stream(gm.path() + "/events", gm.key())) {
                    Path options = here.resolve("rules-drl/amar/options.drl");
                    Files.writeString(options, Files.readString(options).replace("int = 1 ", "int = 2 "));
                    assertThat(Campaign.eventsIn(live, 1).get(0).path("kind").asText())
                            .as("one server's edit reaches the other's readers")
                            .isEqualTo("system");
                }
                assertThat(gm.on(two).act("cast", rich, DurabilityIT.CAST).at("/actor/aptitude"))
                        .isEqualTo("966");
                assertThat(gm.post("/undo", "{}").status()).isEqualTo(200);

                sql.execute("ALTER DATABASE " + name + " ALLOW_CONNECTIONS false");
                sql.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '" + name + "'");
                assertThat(gm.act("cast", rich, DurabilityIT.CAST).status()).isEqualTo(503);
                assertThat(one.get("/q/health/ready").status()).isEqualTo(503);
                assertThat(one.post("/api/systems/amar/actions/detect", "{input: {dr: 3}}")
                                .status())
                        .isEqualTo(200);
                sql.execute("ALTER DATABASE " + name + " ALLOW_CONNECTIONS true");
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> gm.sheet(rich).path("aptitude").asInt() == 968);
                assertThat(one.log()).doesNotContain("password");

                Served.output(Served.jar(here, "backup", "--database", url, "saved.db"), 0);
            } finally {
                sql.execute("DROP DATABASE " + name + " WITH (FORCE)");
            }
            sql.execute("CREATE DATABASE " + name);
            assertThat(Served.output(Served.jar(here, "restore", "--database", url, "saved.db"), 0))
                    .contains("Tables restored: 1");
            sql.execute("DROP DATABASE " + name + " WITH (FORCE)");
        }
    }
}
