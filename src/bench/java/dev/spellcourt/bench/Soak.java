package dev.spellcourt.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.rulebook.source.AtomicFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.function.Failable;

/**  Rulings, table actions, rule edits and odds at once, with every answer checked. */
final class Soak {
    private static final int ROUNDS = 5;
    private static final Duration ROUND = Duration.ofMinutes(2);

    private Soak() {}

    static void run() throws Exception {
        Path folder = Files.createTempDirectory(Bench.WORK, "soak");
        Served.output(Served.jar(folder, "init", "rules-drl"), 0);
        List<ObjectNode> casts = Casts.stream(Books.AMAR, Casts.STREAM);
        List<JsonNode> answers = casts.stream()
                .map(request -> gist(Books.tree(Books.rule(Books.AMAR, "cast", request))))
                .toList();
        Path file = folder.resolve("rules-drl/amar/bookkeeping.drl");
        String text = Files.readString(file);
        try (Served server = Bench.serve(folder, "512m")) {
            Campaign plain = Campaign.of(server, "amar");
            Campaign edited = Campaign.of(server, "amar");
            Campaign.Player ilse = plain.add("{}");
            Campaign.Player orm = edited.add("{aptitude: 10000}");
            AtomicInteger edits = new AtomicInteger();
            List<IntConsumer> lanes = List.of(
                    i -> assertThat(gist(server.send(
                                            "POST",
                                            "/api/systems/amar/actions/cast",
                                            null,
                                            casts.get(i % Casts.STREAM).toString())
                                    .json()))
                            .isEqualTo(answers.get(i % Casts.STREAM)),
                    i -> {
                        long before =
                                plain.get("/world").json().at("/world/time").asLong();
                        assertThat(plain.act("pass-time", ilse, "input: {}")
                                        .json()
                                        .at("/world/time")
                                        .asLong())
                                .isEqualTo(before + 6);
                    },
                    i -> assertThat(server.post(
                                            "/api/systems/dark-magic/actions/cast/odds",
                                            "{actor: {sorcery: 3}, input: {difficulty: 15, defiling: local}}")
                                    .at("/tags/mishap"))
                            .isEqualTo("0.75"),
                    i -> {
                        int edit = edits.incrementAndGet();
                        if (edit % 5 == 0) {
                            Failable.run(() -> AtomicFile.write(
                                    file,
                                    text.replace("is rid of", "is rid of " + edit)
                                            .getBytes(UTF_8)));
                        }
                        Bench.ok(edited.upload("luck.drl", Casts.houseRule(edit)));
                        assertThat(edited.act("cast", orm, Casts.PLAIN)
                                        .json()
                                        .at("/check/total")
                                        .asInt())
                                .isEqualTo(4 + edit);
                    });
            for (int round = 1; round <= ROUNDS; round++) {
                long end = System.nanoTime() + ROUND.toNanos();
                List<Long> counts = Campaign.race(
                        lanes.size(),
                        lane -> IntStream.iterate(0, i -> System.nanoTime() < end, i -> i + 1)
                                .boxed()
                                .peek(lanes.get(lane)::accept)
                                .collect(Collectors.counting()));
                Bench.print(
                        "Minute " + 2 * round + ": rulings, actions, odds, edits",
                        "%s, all right; %s",
                        counts,
                        Memory.used(server));
            }
            assertThat(server.log()).doesNotContain("WARN", "ERROR");
        }
    }

    private static JsonNode gist(JsonNode ruling) {
        return ((ObjectNode) ruling).without("rulesVersion");
    }
}
