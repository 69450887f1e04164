package dev.spellcourt;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table on a running server, seen through one key. Bodies are YAML. */
public record Campaign(Served server, String id, String key) {
    public static final String MAGE = "{name: Ilse, aptitude: 5, lores: {heat: 7}, spells: {Sweat: 3}}";

    /** A character, and the table as its player sees it. */
    public record Player(String id, Campaign table) {}

    public static Campaign of(Served server, String system) {
        Served.Answered made = server.send(
                "POST", "/api/tables", Served.OWNER, "{\"name\": \"Thursday\", \"system\": \"" + system + "\"}");
        assertThat(made.status()).as(made.text()).isEqualTo(201);
        return new Campaign(server, made.at("/id"), made.at("/gmKey"));
    }

    public Campaign on(Served other) {
        return new Campaign(other, id, key);
    }

    public Campaign with(String otherKey) {
        return new Campaign(server, id, otherKey);
    }

    public Player add(String sheet) {
        Served.Answered made = post("/characters", "{sheet: " + sheet + "}");
        assertThat(made.status()).as(made.text()).isEqualTo(201);
        return new Player(made.at("/id"), with(made.at("/playerKey")));
    }

    public String path() {
        return "/api/tables/" + id;
    }

    public Served.Answered get(String path) {
        return server.send("GET", path() + path, key, null);
    }

    public Served.Answered post(String path, String yaml, String... headers) {
        return send("POST", path, yaml, headers);
    }

    public Served.Answered send(String method, String path, String yaml, String... headers) {
        return server.send(method, path() + path, key, Books.json(yaml).toString(), headers);
    }

    public Served.Answered act(String action, Player actor, String more, String... headers) {
        return post("/actions/" + action, "{actor: " + actor.id() + ", " + more + "}", headers);
    }

    public Served.Answered upload(String path, String text) {
        return server.send("PUT", path() + "/house-rules", key, Json.write(Map.of("files", Map.of(path, text))));
    }

    public JsonNode sheet(Player player) {
        return get("/characters/" + player.id()).json().path("sheet");
    }

    public List<JsonNode> log() {
        return get("/log?limit=500").json().path("entries").valueStream().toList();
    }

    /** The first events of a stream. */
    public List<JsonNode> events(int count, String... headers) {
        try (Stream<String> lines = server.stream(path() + "/events", key, headers)) {
            return eventsIn(lines, count);
        }
    }

    public static List<JsonNode> eventsIn(Stream<String> lines, int count) {
        return CompletableFuture.supplyAsync(() -> lines.filter(line -> line.startsWith("data: "))
                        .limit(count)
                        .map(line -> Json.parse(line.substring(6)))
                        .toList())
                .orTimeout(1, TimeUnit.MINUTES)
                .join();
    }

    /** Does one thing many times at once. */
    public static <T> List<T> race(int count, IntFunction<T> work) {
        return IntStream.range(0, count)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> work.apply(i), job -> new Thread(job).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
    }
}
