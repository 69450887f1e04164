package dev.spellcourt.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DurabilityIT {
    static final String RICH = "{aptitude: 1000}";
    static final String CAST = "input: {spell: {path: fire, dr: 1}}, rolls: {check: [3]}";

    @TempDir
    Path folder;

    @Test
    void whatWasAnsweredSurvivesAKillAndARetrySpendsOnce() throws Exception {
        Campaign gm;
        Campaign.Player rich;
        Campaign.Player waiter;
        String answered;
        try (Served server = new Served(folder)) {
            gm = Campaign.of(server, "amar");
            rich = gm.add(RICH);
            waiter = gm.add(RICH);
            gm.act("cast", waiter, CAST.replace("[3]", "[6, 6]"));
            answered = gm.act("cast", rich, CAST, "Idempotency-Key", "one").text();
            assertThat(Served.output(Served.jar(folder, "backup", "--data", "data", "saved.db"), 0))
                    .contains("saved.db: 1");
            Campaign.race(32, i -> gm.act("cast", rich, CAST));
            server.kill();
        }
        try (Served server = new Served(folder)) {
            Campaign again = gm.on(server);
            assertThat(again.act("cast", rich, CAST, "Idempotency-Key", "\"one\"")
                            .text())
                    .isEqualTo(answered);
            assertThat(again.act("cast", rich, CAST.replace("3", "4"), "Idempotency-Key", "one")
                            .status())
                    .isEqualTo(422);
            assertThat(again.sheet(rich).path("aptitude").asInt()).isEqualTo(1000 - 33);
            assertThat(again.post("/waiting/" + waiter.id(), "{rollRest: true}").text())
                    .contains("\"check\":[6,6,", "resolved");
        }
        Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));
        Served.output(Served.jar(elsewhere, "restore", "--data", "data", "../saved.db"), 0);
        assertThat(Served.output(Served.jar(elsewhere, "restore", "--data", "data", "../saved.db"), 1))
                .contains("already holds tables");
        try (Served server = new Served(elsewhere)) {
            assertThat(gm.on(server).sheet(rich).path("aptitude").asInt()).isEqualTo(999);
            assertImportsWhole(server);
        }
    }

    private static void assertImportsWhole(Served other) {
        Campaign gm = Campaign.of(Served.shared(), "amar");
        Campaign.Player rich = gm.add(RICH);
        gm.send("PUT", "/house-rules", "{variants: [moon]}");
        Campaign.race(20, i -> gm.act("cast", rich, CAST));
        gm.post("/undo", "{}");
        String export = gm.get("/export").text();
        assertThat(other.send("POST", "/api/tables/import", Served.OWNER, export.substring(0, export.length() / 2))
                        .status())
                .isEqualTo(400);
        assertThat(other.send(
                                "POST",
                                "/api/tables/import",
                                Served.OWNER,
                                export.replace("[\"moon\"]", "[\"hedge-magic\"]"))
                        .status())
                .isEqualTo(400);
        Served.Answered made = other.send("POST", "/api/tables/import", Served.OWNER, " ".repeat(3 << 20) + export);
        Campaign copy = new Campaign(other, made.at("/id"), made.at("/gmKey"));
        assertThat(copy.get("/export").json()).isEqualTo(Json.parse(export));
        assertThat(copy.post("/log/3/replay", "{}").at("/rulesVersion"))
                .isEqualTo(gm.get("").at("/rulesVersion"));
        assertThat(copy.with(made.at("/playerKeys/" + rich.id()))
                        .sheet(rich)
                        .path("aptitude")
                        .asInt())
                .isEqualTo(981);
    }

    @Test
    void racingActionsAllCountOneAfterAnother() {
        Campaign gm = Campaign.of(Served.shared(), "amar");
        Campaign.Player rich = gm.add(RICH);
        assertThat(Campaign.race(
                        32,
                        i -> gm.act("cast", rich, CAST)
                                .json()
                                .at("/actor/aptitude")
                                .asInt()))
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(968, 1000).boxed().toList());
        assertThat(Set.copyOf(Campaign.race(
                        8,
                        i -> gm.act("cast", rich, CAST, "Idempotency-Key", "tap")
                                .at("/actor/aptitude"))))
                .containsExactly("967");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskGivesA503AndNoHalfChange() throws IOException {
        try (Served server = new Served(folder, List.of("bash", "-c", "ulimit -f 2000; exec \"$@\"", "bash"))) {
            Campaign gm = Campaign.of(server, "amar");
            Campaign.Player rich = gm.add(RICH);
            List<Integer> statuses = IntStream.range(0, 150)
                    .mapToObj(i -> gm.act("cast", rich, CAST).status())
                    .toList();
            int counted = Collections.frequency(statuses, 200);
            assertThat(Set.copyOf(statuses)).containsExactlyInAnyOrder(200, 503);
            assertThat(gm.sheet(rich).path("aptitude").asInt()).isEqualTo(1000 - counted);
            assertThat(gm.log()).hasSize(1 + counted);
            assertThat(server.get("/q/health/ready").status()).isEqualTo(503);
        }
    }

    @Test
    void aReaderThatNeverReadsBlocksNobody() throws IOException {
        Campaign gm = Campaign.of(Served.shared(), "amar");
        String effects = ("{name: x, text: " + "y".repeat(2_000) + "},\n").repeat(100);
        Campaign.Player heavy = gm.add("{aptitude: 100, effects: [" + effects + "]}");
        try (Socket stalled = new Socket(
                InetAddress.getLoopbackAddress(),
                URI.create(gm.server().address()).getPort())) {
            stalled.getOutputStream()
                    .write("GET %s/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n\r\n"
                            .formatted(gm.path(), gm.key())
                            .getBytes(UTF_8));
            IntStream.range(0, 40)
                    .forEach(i ->
                            assertThat(gm.act("cast", heavy, CAST).status()).isEqualTo(200));
            assertThat(heavy.table().events(41, "Last-Event-ID", "0")).hasSize(41);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theOwnersKeyIsItsUsersAloneAndCanBeReset() throws Exception {
        Path file = folder.resolve("data/owner.key");
        Served.output(Served.jar(folder, "reset-owner-key", "--data", "data"), 0);
        String first = Files.readString(file);
        assertThat(Served.output(Served.jar(folder, "reset-owner-key", "--data", "data"), 0))
                .contains("owner.key")
                .doesNotContain(Files.readString(file).strip());
        assertThat(Files.readString(file)).isNotEqualTo(first);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }
}
