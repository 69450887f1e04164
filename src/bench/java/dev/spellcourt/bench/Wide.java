package dev.spellcourt.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every action, and the routes whose work grows with their input, small and large. */
final class Wide {
    private static final String CAST = "/api/systems/amar/actions/cast";

    private Wide() {}

    static void run() throws IOException {
        try (Served server = Bench.serve("1g")) {
            List<Map.Entry<Double, String>> actions = Books.shipped()
                    .flatMap(book -> book.about().examples().entrySet().stream()
                            .map(example -> Map.entry(
                                    Bench.millis(
                                            400,
                                            run -> Bench.ok(server.send(
                                                    "POST",
                                                    "/api/systems/" + book.id() + "/actions/" + example.getKey(),
                                                    null,
                                                    example.getValue().toString()))),
                                    book.id() + "/" + example.getKey())))
                    .sorted(Map.Entry.comparingByKey())
                    .toList();
            Bench.print(
                    "The example of each action, fastest and slowest",
                    "%.2f ms; %.2f ms (%s)",
                    actions.get(0).getKey(),
                    actions.get(actions.size() - 1).getKey(),
                    actions.get(actions.size() - 1).getValue());
            bySize(
                    "A cast on targets",
                    List.of(1, 10, 100, 500),
                    targets -> post(
                            server,
                            CAST,
                            Casts.cast(new SplittableRandom(2), targets).put("seed", 1)));
            bySize(
                    "A cast by one with effects",
                    List.of(5, 50, 500),
                    effects -> post(
                            server,
                            CAST,
                            Books.json("{actor: {aptitude: 5, effects: ["
                                    + "{name: flow, kind: bonus for all spells, amount: 1},".repeat(effects) + "]}, "
                                    + Casts.PLAIN + "}")));
            bySize(
                    "Odds of a cast on targets",
                    List.of(1, 10, 100),
                    targets -> post(server, CAST + "/odds", Casts.cast(new SplittableRandom(2), targets)));
            bySize(
                    "A batch of casts",
                    List.of(100, 1_000),
                    count -> post(
                            server,
                            "/api/systems/amar/batch",
                            Json.tree(Map.of(
                                    "requests",
                                    Casts.stream(Books.AMAR, count).stream()
                                            .map(request -> Map.of("action", "cast", "request", request))
                                            .toList()))));

            spellLists(server);
            crowds(server);
        }
    }

    private static void spellLists(Served server) {
        for (int spells : List.of(10, 500, 5_000)) {
            Campaign table = Campaign.of(server, "amar");
            Campaign.Player ilse = table.add("{aptitude: 10000, spells: {Spell 7: 1}}");
            String list = Casts.spellList(spells);
            Bench.print(
                    "A list of " + spells + " spells: upload, read, cast",
                    "%.0f ms, %.1f ms, %.1f ms",
                    Bench.millis(
                            6, run -> Bench.ok(table.upload("lists/spells.csv", list + "Another " + run + ",air,3"))),
                    time(() -> Bench.ok(table.get("/rules/lists/spells"))),
                    time(() -> Bench.ok(table.act("cast", ilse, "input: {spell: Spell 7}, rolls: {check: [4]}"))));
        }
    }

    private static void crowds(Served server) {
        for (int characters : List.of(5, 50, 500)) {
            Campaign table = Campaign.of(server, "amar");
            IntStream.range(0, characters).forEach(i -> table.add("{cultRank: priest, aptitude: 1, maxAptitude: 5}"));
            Bench.print(
                    "A table of " + characters + " characters: show, rest, a year",
                    "%.1f ms, %.1f ms, %.1f ms",
                    time(() -> Bench.ok(table.get(""))),
                    time(() -> Bench.ok(table.post("/actions/rest", "{}"))),
                    time(() -> Bench.ok(table.post("/actions/pass-time", "{input: {span: 1 year}}"))));
        }
        bySize("An action, until all event readers have it", List.of(5, 50, 500), count -> {
            Campaign table = Campaign.of(server, "amar");
            List<Iterator<String>> readers = IntStream.range(0, count)
                    .mapToObj(i -> server.stream(table.path() + "/events", table.key())
                            .filter(line -> line.startsWith("id:"))
                            .iterator())
                    .toList();
            return () -> {
                Bench.ok(table.post("/actions/pass-time", "{}"));
                readers.forEach(Iterator::next);
            };
        });
    }

    static void longLog() throws IOException {
        try (Served server = Bench.serve("512m")) {
            Campaign old = Campaign.of(server, "amar");
            List<String> casts = List.of(Casts.tirelessCaster(old));
            while (old.get("/log?order=newest&limit=1")
                            .json()
                            .at("/entries/0/id")
                            .asInt()
                    < 100_000) {
                Load.of(server.address(), casts, 3);
            }
            Campaign young = Campaign.of(server, "amar");
            Map<String, BiConsumer<Campaign, Campaign.Player>> jobs = new LinkedHashMap<>();
            jobs.put("A cast", (table, ilse) -> Bench.ok(table.act("cast", ilse, Casts.PLAIN)));
            jobs.put("A page of the log", (table, ilse) -> Bench.ok(table.get("/log?order=newest")));
            jobs.put(
                    "Advancing a year",
                    (table, ilse) -> Bench.ok(table.post("/actions/pass-time", "{input: {span: 1 year}}")));
            jobs.put("Undo", (table, ilse) -> Bench.ok(table.post("/undo", "{}")));
            Map<Campaign, Campaign.Player> casters =
                    Map.of(young, young.add("{aptitude: 10000}"), old, old.add("{aptitude: 10000}"));
            jobs.forEach((name, job) -> {
                // Twice, so that the second round finds both as warm.
                List<Double> times = Stream.of(young, old, young, old)
                        .map(table -> Bench.millis(100, run -> job.accept(table, casters.get(table))))
                        .toList();
                Bench.print(name + ", short log and 100,000 entries", "%.2f ms, %.2f ms", times.get(2), times.get(3));
            });
            String file = Bench.WORK.resolve("export.json").toString();
            double export = Bench.millis(
                    1,
                    run -> Bench.output(
                            "curl",
                            "-sfo",
                            file,
                            "-H",
                            "Authorization: Bearer " + old.key(),
                            server.address() + old.path() + "/export"));
            double restore = Bench.millis(
                    1,
                    run -> Bench.output(
                            "curl",
                            "-sf",
                            "-XPOST",
                            "-T",
                            file,
                            "-H",
                            "Authorization: Bearer " + Served.OWNER,
                            server.address() + "/api/tables/import"));
            Bench.print(
                    "Export and import of them, in a 512 MB heap",
                    "%.1f s, %.1f s, %d MB",
                    export / 1e3,
                    restore / 1e3,
                    Files.size(Path.of(file)) >> 20);
            Files.delete(Path.of(file));
        }
    }

    private static Runnable post(Served server, String path, JsonNode body) {
        String text = body.toString();
        return () -> Bench.ok(server.send("POST", path, null, text));
    }

    private static void bySize(String measure, List<Integer> sizes, IntFunction<Runnable> job) {
        Bench.print(
                measure + " " + sizes,
                "%s",
                sizes.stream()
                        .map(size -> String.format(Locale.ROOT, "%.1f ms", time(job.apply(size))))
                        .collect(joining(", ")));
    }

    /** Runs it for about two seconds. */
    private static double time(Runnable job) {
        return Bench.millis(
                (int) Math.max(2, Math.min(400, 2_000 / Bench.millis(2, run -> job.run()))), run -> job.run());
    }
}
