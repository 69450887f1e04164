package dev.spellcourt.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.rulebook.source.AtomicFile;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.function.Failable;

/** Rulings, table actions, rule edits and odds at once, with every answer checked. */
final class Soak {
    private static final int ROUNDS = 5;
    private static final Duration ROUND = Duration.ofMinutes(2);

    private Soak() {}

    static void run() throws Exception {
        Path folder = Files.createTempDirectory(Bench.WORK, "soak");
        Served.output(Served.jar(folder, "init", "rules-drl"), 0);
        try (Served server = Bench.serve(folder, "512m")) {
            List<Runnable> lanes = List.of(
                    rulings(server),
                    actions(server),
                    odds(server),
                    edits(server, folder.resolve("rules-drl/amar/bookkeeping.drl")));
            for (int round = 1; round <= ROUNDS; round++) {
                long end = System.nanoTime() + ROUND.toNanos();
                List<Integer> counts = Campaign.race(lanes.size(), lane -> {
                    int count = 0;
                    for (; System.nanoTime() < end; count++) {
                        lanes.get(lane).run();
                    }
                    return count;
                });
                Bench.print(
                        "Minute " + 2 * round + ": rulings, actions, odds, edits",
                        "%s, all right; %s",
                        counts,
                        Memory.used(server));
            }
            assertThat(server.log()).doesNotContain("WARN", "ERROR");
        }
    }

    private static Runnable rulings(Served server) {
        List<ObjectNode> casts = Casts.stream(Books.AMAR, Casts.STREAM);
        List<JsonNode> answers = casts.stream()
                .map(request -> gist(Json.tree(Books.rule(Books.AMAR, "cast", request))))
                .toList();
        AtomicInteger sent = new AtomicInteger();
        return () -> {
            int next = sent.getAndIncrement() % Casts.STREAM;
            assertThat(gist(server.send(
                                    "POST",
                                    "/api/systems/amar/actions/cast",
                                    null,
                                    casts.get(next).toString())
                            .json()))
                    .isEqualTo(answers.get(next));
        };
    }

    private static JsonNode gist(JsonNode ruling) {
        return ((ObjectNode) ruling).without("rulesVersion");
    }

    private static Runnable actions(Served server) {
        Campaign table = Campaign.of(server, "amar");
        Campaign.Player ilse = table.add("{}");
        AtomicLong time = new AtomicLong();
        return () -> assertThat(table.act("pass-time", ilse, "input: {}")
                        .json()
                        .at("/world/time")
                        .asLong())
                .isEqualTo(time.addAndGet(6));
    }

    private static Runnable odds(Served server) {
        String request = "{actor: {sorcery: 3}, input: {difficulty: 15, defiling: local}}";
        return () -> assertThat(server.post("/api/systems/dark-magic/actions/cast/odds", request)
                        .at("/tags/mishap"))
                .isEqualTo("0.75");
    }

    /** Each is a new house rule, and every fifth a change to the game's own files too. */
    private static Runnable edits(Served server, Path file) throws IOException {
        String text = Files.readString(file);
        Campaign table = Campaign.of(server, "amar");
        Campaign.Player orm = table.add("{aptitude: 10000}");
        AtomicInteger edits = new AtomicInteger();
        return () -> {
            int edit = edits.incrementAndGet();
            if (edit % 5 == 0) {
                Failable.run(() -> AtomicFile.write(
                        file, text.replace("is rid of", "is rid of " + edit).getBytes(UTF_8)));
            }
            Bench.ok(table.upload("luck.drl", Casts.houseRule(edit)));
            assertThat(table.act("cast", orm, Casts.PLAIN)
                            .json()
                            .at("/check/total")
                            .asInt())
                    .isEqualTo(4 + edit);
        };
    }
}
