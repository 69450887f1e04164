package dev.spellcourt.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.spellcourt.Campaign;
import dev.spellcourt.Needs;
import dev.spellcourt.Served;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starting a server, and joining it from another address. */
class JoiningIT {
    @Test
    void theFirstStartPrintsALinkThatSignsInOnce(@TempDir Path folder) throws Exception {
        try (Served server = new Served(folder, List.of("env", "-u", "SPELLCOURT_OWNER_KEY"))) {
            await().until(() -> server.log().contains("#/sign-in/"));
            String link = Pattern.compile("\\S+#/sign-in/\\w+")
                    .matcher(server.log())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group();
            try (Visitor owner = new Visitor(link, Visitor.DESK);
                    Visitor other = new Visitor(server.address(), Visitor.DESK)) {
                owner.sees("Others on this server")
                        .tab(server.address() + "/#/tables")
                        .sees("Others on this server");
                other.opens(link).sees("This link has been used");
                String again =
                        Served.output(Served.jar(folder, "sign-in", "--data", "data", "--at", server.address()), 0);
                other.opens(again.strip()).presses("Sign out as the owner").sees("I own this server");
            }
            assertThat(server.log())
                    .doesNotContain(
                            Files.readString(folder.resolve("data/owner.key")).strip());
        }
    }

    @Test
    void anInvitationSaysWhyNoPhoneCanUseIt() {
        try (Visitor gm = Visitor.at(Campaign.of(Served.shared(), "amar"), Visitor.DESK)) {
            assertThat(invites(gm)).contains("127.0.0.1");
            gm.sees("This link works on this computer only.");
        }
    }

    @Test
    void onALanTheInvitationHasTheComputersAddress(@TempDir Path folder) throws IOException {
        try (Served server = new Served(folder, "--lan")) {
            await().until(() -> server.log().contains("Next:"));
            assumeFalse(server.log().contains("on no network"), "this computer has only loopback");
            Campaign table = Campaign.of(server, "amar");
            try (Visitor gm = Visitor.at(table, Visitor.DESK)) {
                String link = invites(gm);
                assertThat(server.log()).contains("open " + StringUtils.substringBefore(link, "/#"));
                gm.sees("This is plain HTTP").looksAt("invitation");
                follows(table, link);

                gm.opens(StringUtils.substringBefore(link, "/#") + "/#/join/" + table.id() + "/" + table.key())
                        .sees("Ylva");
                assertThat(gm.page.evaluate("isSecureContext")).isEqualTo(false);
                String copied = invites(gm);
                gm.presses("Copy")
                        .sees("The link is copied.")
                        .presses("Add a character")
                        .field("Name")
                        .press("Control+V");
                gm.findsIn("Name", copied);
            }
            assertThat(server.raw("GET /api/systems HTTP/1.1\r\nHost: rebound.example\r\n", ""))
                    .startsWith("HTTP/1.1 403");
        }
    }

    /** Caddy makes its own certificate here, where a real one would fetch it. */
    @Test
    void behindATlsProxyTheInvitationHasThePublicAddress(@TempDir Path folder) throws Exception {
        String caddy = Needs.variable("SPELLCOURT_TEST_CADDY", "Caddy");
        int port;
        try (ServerSocket free = new ServerSocket(0)) {
            port = free.getLocalPort();
        }
        String address = "https://" + Visitor.PROXIED + ":" + port;
        try (Served server = new Served(folder, "--origin", address)) {
            Files.writeString(
                    folder.resolve("Caddyfile"),
                    "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\n}\n%s {\nbind 127.0.0.1\ntls internal\nreverse_proxy %s\n}\n"
                            .formatted(address, server.address()));
            ProcessBuilder command = new ProcessBuilder(caddy, "run")
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("caddy.log").toFile());
            command.environment()
                    .putAll(Map.of("XDG_DATA_HOME", folder.toString(), "XDG_CONFIG_HOME", folder.toString()));
            Process proxy = command.start();
            try {
                await().atMost(Duration.ofSeconds(30))
                        .until(() ->
                                Files.readString(folder.resolve("caddy.log")).contains("certificate obtained"));
                Campaign table = Campaign.of(server, "amar");
                try (Visitor gm = new Visitor(address + "/#/join/" + table.id() + "/" + table.key(), Visitor.DESK)) {
                    String link = invites(gm);
                    assertThat(link).startsWith(address + "/#/join/");
                    gm.doesNotSee("plain HTTP");
                    follows(table, link);
                }
            } finally {
                proxy.destroyForcibly().waitFor();
            }
        }
    }

    private static String invites(Visitor gm) {
        return gm.presses("Add a character")
                .types("Name", "Ylva")
                .presses("Add")
                .field("Link")
                .inputValue();
    }

    private static void follows(Campaign table, String link) {
        try (Visitor player = new Visitor(link, Visitor.PHONE)) {
            player.sees("Ylva").sees("Live");
            table.add("{name: Latecomer}");
            player.sees("Latecomer");
        }
    }
}
