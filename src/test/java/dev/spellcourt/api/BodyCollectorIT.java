package dev.spellcourt.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;

class BodyCollectorIT {
    private static final String DETECT = "/api/systems/amar/actions/detect";
    private static final String BODY = "{\"input\": {\"dr\": 3}}";

    private final Served server = Served.shared();

    @Test
    void aBodyInChunksIsReadLikeAnyOther() throws IOException {
        assertThat(server.raw(
                        "POST " + DETECT + " HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n",
                        "%x\r\n%s\r\n0\r\n\r\n".formatted(BODY.length(), BODY)))
                .contains("resolved");
    }

    @Test
    void aBodyInChunksThatPassesTheLimitIsRefusedAsAnyOther() throws IOException {
        assertThat(server.raw(
                        "POST " + DETECT + " HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n",
                        "%x\r\n%s\r\n0\r\n\r\n".formatted(3 << 20, " ".repeat(3 << 20))))
                .startsWith("HTTP/1.1 413")
                .contains("problem:too-large");
    }

    @Test
    void aBodyIsReadWholeUpToTheLimit() {
        Campaign gm = Campaign.of(server, "amar");
        Map.of(
                        DETECT,
                        BODY,
                        gm.path() + "/actions/pass-time",
                        "{\"input\": {\"span\": \"1 hour\"}}",
                        gm.path() + "/characters",
                        "{\"sheet\": {}}")
                .forEach((path, body) -> {
                    assertThat(server.send("POST", path, gm.key(), StringUtils.leftPad(body, 2 << 20))
                                    .status())
                            .as(path)
                            .isBetween(200, 201);
                    assertThat(server.send("POST", path, gm.key(), StringUtils.leftPad(body, (2 << 20) + 1))
                                    .status())
                            .as(path)
                            .isEqualTo(413);
                });
    }

    @Test
    void aClientThatOffersHttp2IsAnswered() throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.address() + DETECT))
                .version(HttpClient.Version.HTTP_2)
                .POST(HttpRequest.BodyPublishers.ofString(BODY))
                .build();
        assertThat(HttpClient.newHttpClient()
                        .send(request, HttpResponse.BodyHandlers.ofString())
                        .body())
                .contains("resolved");
    }

    @Test
    void aSenderThatAsksFirstIsToldToGoOnOnce() throws IOException {
        assertThat(server.raw(
                        "POST " + DETECT + " HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: "
                                + BODY.length() + "\r\n",
                        BODY))
                .containsOnlyOnce("100 Continue")
                .contains("resolved");
    }

    @Test
    void sendersThatStallHoldUpNobody() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 300; i++) {
                stalled.add(server.connect());
                stalled.get(i)
                        .getOutputStream()
                        .write("POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
                                .getBytes(UTF_8));
            }
            assertThat(server.get("/api/systems").status()).isEqualTo(200);
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }
}
