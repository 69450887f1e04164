package dev.spellcourt.discord;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.schema.Json;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.ServerWebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/** As much of Discord's gateway and HTTP API as the bot uses, on loopback. It records what the bot sends. */
final class StandIn implements AutoCloseable {
    static final String GUILD = "100";
    static final String CHANNEL = "200";
    private static final String BOT =
            "{id: '1', username: Spellcourt, discriminator: '0', bot: true, verified: true, mfa_enabled: false}";
    private static final String TEXT_CHANNEL =
            "{id: '200', type: 0, name: table, position: 0, guild_id: '100', permissions: '3072', permission_overwrites: []}";

    final List<Call> calls = new CopyOnWriteArrayList<>();
    final AtomicInteger resumes = new AtomicInteger();
    /** So many of the next messages to the channel get a 429. */
    final AtomicInteger refusals = new AtomicInteger();

    private final Vertx vertx = Vertx.vertx();
    private final AtomicInteger sequence = new AtomicInteger();
    private final AtomicLong ids = new AtomicLong((System.currentTimeMillis() - 1_420_070_400_000L) << 22);
    private final int port;
    private volatile ServerWebSocket gateway;

    record Call(String method, String path, JsonNode body) {}

    StandIn() {
        port = vertx.createHttpServer()
                .webSocketHandler(this::connect)
                .requestHandler(request -> request.body().onSuccess(body -> answer(request, body.toString())))
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .actualPort();
    }

    /** What a server is started through, to have a bot that talks to this. */
    List<String> environment() {
        return List.of(
                "env",
                "SPELLCOURT_DISCORD_TOKEN=token",
                "JAVA_TOOL_OPTIONS=-Dspellcourt.discord.api=http://127.0.0.1:%d/api/ -Dspellcourt.discord.gateway=ws://127.0.0.1:%1$d/"
                        .formatted(port));
    }

    private void connect(ServerWebSocket socket) {
        socket.writeTextMessage(
                Books.json("{op: 10, d: {heartbeat_interval: 40000}}").toString());
        socket.textMessageHandler(text -> {
            gateway = socket;
            switch (Json.parse(text).path("op").asInt()) {
                case 2 -> {
                    dispatch(
                            "READY",
                            Books.json(
                                    "{session_id: s, resume_gateway_url: 'ws://127.0.0.1:%d/', application: {id: '1'}, user: %s, private_channels: [], guilds: [{id: '100', unavailable: true}]}"
                                            .formatted(port, BOT)));
                    dispatch("GUILD_CREATE", Books.json("""
                        {id: '100', name: Friends, owner_id: '1', member_count: 1, afk_timeout: 300, verification_level: 0, default_message_notifications: 0, mfa_level: 0, explicit_content_filter: 0,
                         roles: [{id: '100', name: everyone, permissions: '3072', position: 0, color: 0, colors: {primary_color: 0}, managed: false, hoist: false, mentionable: false}],
                         channels: [%s], members: [{user: %s, roles: []}], threads: [], emojis: [], stickers: [], voice_states: [], guild_scheduled_events: [], features: []}""".formatted(TEXT_CHANNEL, BOT)));
                }
                case 6 -> {
                    dispatch("RESUMED", Json.object());
                    resumes.incrementAndGet();
                }
                default -> socket.writeTextMessage("{\"op\": 11}");
            }
        });
    }

    private void dispatch(String type, JsonNode data) {
        gateway.writeTextMessage(Json.write(Map.of("op", 0, "s", sequence.incrementAndGet(), "t", type, "d", data)));
    }

    void dropTheConnection() {
        gateway.close((short) 4000);
    }

    private void answer(HttpServerRequest request, String body) {
        String path = request.path().substring("/api".length());
        request.response().putHeader("Content-Type", "application/json");
        if (path.equals("/channels/" + CHANNEL + "/messages")
                && refusals.getAndUpdate(left -> Math.max(0, left - 1)) > 0) {
            request.response()
                    .setStatusCode(429)
                    .putHeader("Retry-After", "1")
                    .putHeader("Via", "1.1 stand-in")
                    .putHeader("X-RateLimit-Scope", "user")
                    .end("{\"retry_after\": 1, \"global\": false}");
            return;
        }
        JsonNode json = Json.parse(body.isEmpty() ? "{}" : body);
        calls.add(new Call(request.method().name(), path, json));
        String user = json.path("recipient_id").asText(StringUtils.substringAfter(path, "/users/"));
        request.response()
                .end(Books.json(
                                path.equals("/users/@me")
                                        ? BOT
                                        : path.endsWith("/commands")
                                                ? "[]"
                                                : path.equals("/users/@me/channels")
                                                        ? "{id: '9%s', type: 1, recipients: [%s]}"
                                                                .formatted(user, user(user))
                                                        : path.startsWith("/users/")
                                                                ? user(user)
                                                                : path.endsWith("/callback")
                                                                        ? "{interaction: {id: '1', type: 2}}"
                                                                        : message(
                                                                                path.startsWith("/channels/")
                                                                                        ? path.split("/")[2]
                                                                                        : CHANNEL))
                        .toString());
    }

    private static String user(String id) {
        return "{id: '%s', username: user%1$s, discriminator: '0'}".formatted(id);
    }

    private String message(String channel) {
        return "{id: '%d', channel_id: '%s', type: 0, content: '', author: %s, tts: false, pinned: false, mention_everyone: false, mentions: [], mention_roles: [], attachments: [], embeds: []}"
                .formatted(ids.incrementAndGet(), channel, BOT);
    }

    String newId() {
        return Long.toString(ids.incrementAndGet());
    }

    /** Types are Discord's: 2 a command, 3 a button, 4 a completion, 5 a form. Its token is its id. */
    String interact(String id, String user, int type, String data, boolean direct) {
        String where = direct
                ? "context: 1, channel_id: '9%s', channel: {id: '9%1$s', type: 1, recipients: [%s]}, user: %2$s"
                        .formatted(user, user(user))
                : "context: 0, guild_id: '100', guild: {id: '100', features: []}, channel_id: '200', channel: %s, member: {user: %s, roles: [], permissions: '3072'}"
                        .formatted(TEXT_CHANNEL, user(user));
        dispatch(
                "INTERACTION_CREATE",
                Books.json(
                        "{id: '%s', token: '%1$s', application_id: '1', version: 1, type: %d, locale: en-GB, authorizing_integration_owners: {'0': '100'}, %s, message: %s, data: %s}"
                                .formatted(id, type, where, message(direct ? "9" + user : CHANNEL), data)));
        return id;
    }

    List<JsonNode> sentTo(String path) {
        return calls.stream()
                .filter(call -> call.path().equals(path))
                .map(Call::body)
                .toList();
    }

    JsonNode awaitAt(String path, Predicate<JsonNode> wanted) {
        return await().pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofSeconds(40))
                .alias(path)
                .until(() -> sentTo(path).stream().filter(wanted).findFirst(), Optional::isPresent)
                .orElseThrow();
    }

    @Override
    public void close() {
        vertx.close();
    }
}
