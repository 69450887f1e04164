package dev.spellcourt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Books;
import dev.spellcourt.Served;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class HostingIT {
    private static final Path FORMAT_1 =
            Path.of("src/test/resources/format-1/spellcourt.db").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void aServerOnEveryAddressChecksHostAndOrigin() throws IOException {
        try (Served server = new Served(folder, "--host", "0.0.0.0", "--origin", "https://magic.example:443")) {
            String get = "GET /api/systems HTTP/1.1\r\n";
            assertThat(server.raw(get + "Host: rebound.example\r\n", "")).startsWith("HTTP/1.1 403");
            assertThat(server.raw(get + "Host: magic.example\r\nOrigin: https://magic.example\r\n", ""))
                    .startsWith("HTTP/1.1 200")
                    .containsIgnoringCase("Access-Control-Allow-Origin: https://magic.example");
        }
    }

    @Test
    void aRestartKeepsTheRuleFolderAndARunningServerKeepsARestoreOut() throws Exception {
        Files.writeString(Files.createDirectories(folder.resolve("mine/coin")).resolve("coin.drl"), Books.COIN);
        new Served(folder, "--rules", "mine").close();
        try (Served server = new Served(folder)) {
            assertThat(server.get("/api/systems/coin").status()).isEqualTo(200);
            assertThat(server.get("/q/health/ready").status()).isEqualTo(200);
            assertThat(Served.output(Served.jar(folder, "restore", "--data", "data", FORMAT_1.toString()), 1))
                    .contains("stop the server");
        }
    }

    @Test
    void everyCommandInTheContainerFindsItsData() throws Exception {
        assertThat(Path.of("Dockerfile")).content().contains("ENV SPELLCOURT_DATA=/data");
        Files.copy(FORMAT_1, Files.createDirectory(folder.resolve("volume")).resolve("spellcourt.db"));
        ProcessBuilder backup = Served.jar(folder, "backup", "saved.db");
        backup.environment().put("SPELLCOURT_DATA", "volume");
        assertThat(Served.output(backup, 0)).contains("saved.db: 2");
    }

    @Test
    void aMalformedDatabaseUrlGetsOneLineWithoutItsPassword() throws Exception {
        assertThat(Served.output(
                        Served.jar(
                                folder, "serve", "--port", "0", "--database", "postgresql://me:sec/ret@localhost/db"),
                        1))
                .hasLineCount(1)
                .contains("%2F")
                .doesNotContain("sec/ret");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aTerminatedBackupLeavesNothing() throws Exception {
        try (ServerSocket silentDatabase = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            silentDatabase.setSoTimeout(60_000);
            String url = "postgresql://127.0.0.1:" + silentDatabase.getLocalPort() + "/db";
            Process backup =
                    Served.jar(folder, "backup", "--database", url, "saved.db").start();
            try (Socket waiting = silentDatabase.accept()) {
                assertThat(waiting.isConnected()).isTrue();
                assertThat(folder).isNotEmptyDirectory();
                backup.destroy();
                backup.waitFor();
            }
        }
        assertThat(folder).isEmptyDirectory();
    }
}
