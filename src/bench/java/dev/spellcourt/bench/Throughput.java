package dev.spellcourt.bench;

import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Rulings a second, beside the peers on the same cores. */
final class Throughput {
    private static final String PEERS = "src/bench/peers";
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private static final List<String> ENGINES = List.of("zen", "json-rules");
    private static final int TURN_SECONDS = 4;
    private static final int WARM_UP_SECONDS = 60;

    private Throughput() {}

    static void inProcess() throws Exception {
        Bench.output("npm", "install", "--prefix", PEERS, "--silent");
        Path cases = Files.write(
                Bench.WORK.resolve("cases.json"),
                Json.bytes(Casts.withAnswers(Books.AMAR, Casts.stream(Books.AMAR, Casts.STREAM))));
        Turns<Double> turns = new Turns<>();
        for (String rules : List.of("cut", "house", "shipped", "unrelated")) {
            turns.add(rules, () -> jmh(rules, 1));
        }
        turns.add("all", () -> jmh("shipped", CORES));
        for (String peer : ENGINES) {
            turns.add(peer, () -> Math.max(timeOf(peer, 1, cases), timeOf(peer, CORES, cases)));
        }
        turns.run(3);
        ToDoubleFunction<String> rate = name -> turns.median(name, perSecond -> perSecond);
        double single = rate.applyAsDouble("shipped");
        double all = rate.applyAsDouble("all");
        Bench.print("Spellcourt, one thread", "%.0f/s, %.1f µs a ruling", single, 1e6 / single);
        Bench.print("Spellcourt, all cores", "%.0f/s", all);
        for (String peer : ENGINES) {
            Bench.print(
                    peer + ", the better of one process and one per core",
                    "%.0f/s; ours is %.2f times that",
                    rate.applyAsDouble(peer),
                    all / rate.applyAsDouble(peer));
        }
        Bench.print("Time with only the rules that the stream fires", "%.2f times", single / rate.applyAsDouble("cut"));
        Bench.print("Time under a house rule", "%.2f times", single / rate.applyAsDouble("house"));
        Bench.print(
                "Time with ten times as many unrelated rules", "%.2f times", single / rate.applyAsDouble("unrelated"));
    }

    private static double timeOf(String peer, int processes, Path cases) {
        return Campaign.race(
                        processes, process -> Bench.output("node", PEERS + "/run.js", "time", peer, cases.toString()))
                .stream()
                .mapToDouble(Double::parseDouble)
                .sum();
    }

    private static double jmh(String rules, int threads) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(RulingBenchmark.class.getName())
                        .param("rules", rules)
                        .threads(threads)
                        // Busy cores leave less to the JIT compiler.
                        .warmupIterations(Math.min(threads, 2))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getScore();
    }

    static void overHttp() throws Exception {
        Bench.output("npm", "install", "--prefix", PEERS, "--silent");
        List<String> casts = Casts.stream(Books.AMAR, Casts.STREAM).stream()
                .map(request -> "/api/systems/amar/actions/cast - " + request)
                .toList();
        Turns<Load> turns = new Turns<>();
        List<Process> nodes = new ArrayList<>();
        try (Served server = Bench.serve("1g")) {
            Bench.print(
                    "Spellcourt, its first 10 s",
                    "%.0f/s",
                    Load.of(server.address(), casts, 10).perSecond());
            Load.of(server.address(), casts, WARM_UP_SECONDS);
            turns.add("empty", () -> Load.of(server.address(), List.of("/q/health/live - "), TURN_SECONDS));
            turns.add("ours", () -> Load.of(server.address(), casts, TURN_SECONDS));
            for (String peer : ENGINES) {
                for (int workers : List.of(1, CORES)) {
                    Process node = new ProcessBuilder(
                                    "node", PEERS + "/run.js", "serve", peer, Integer.toString(workers))
                            .start();
                    nodes.add(node);
                    String address = node.inputReader().readLine();
                    Load.of(address, casts, TURN_SECONDS);
                    turns.add(peer + workers, () -> Load.of(address, casts, TURN_SECONDS));
                }
            }
            turns.run(5);
        } finally {
            nodes.forEach(Process::destroy);
        }
        Load ours = Load.median(turns, "ours");
        double empty = Load.median(turns, "empty").perSecond();
        Bench.print("Spellcourt, warm", "%.0f/s, p99 %.1f ms", ours.perSecond(), ours.p99Millis());
        Bench.print("An empty JSON endpoint", "%.0f/s; ours is %.2f of that", empty, ours.perSecond() / empty);
        for (String peer : ENGINES) {
            Load best = Stream.of(1, CORES)
                    .map(workers -> Load.median(turns, peer + workers))
                    .max(Comparator.comparingDouble(Load::perSecond))
                    .orElseThrow();
            Bench.print(
                    peer + " behind Node's server",
                    "%.0f/s, p99 %.1f ms; ours is %.2f times, with %.2f of the p99",
                    best.perSecond(),
                    best.p99Millis(),
                    ours.perSecond() / best.perSecond(),
                    ours.p99Millis() / best.p99Millis());
        }
    }

    static void stored() throws Exception {
        Turns<Double> turns = new Turns<>();
        try (Served server = Bench.serve("1g")) {
            List<String> tables = IntStream.range(0, 32)
                    .mapToObj(table -> Casts.tirelessCaster(Campaign.of(server, "amar")))
                    .toList();
            Load.of(server.address(), tables, WARM_UP_SECONDS);
            turns.add("bare", Throughput::bareCommitsPerSecond);
            turns.add(
                    "at 32 tables",
                    () -> Load.of(server.address(), tables, TURN_SECONDS).perSecond());
            turns.add(
                    "for one character",
                    () -> Load.of(server.address(), tables.subList(0, 1), TURN_SECONDS)
                            .perSecond());
            turns.run(5);
        }
        double bare = turns.median("bare", perSecond -> perSecond);
        Bench.print("SQLite alone, single durable commits", "%.0f/s", bare);
        for (String where : List.of("at 32 tables", "for one character")) {
            double ours = turns.median(where, perSecond -> perSecond);
            Bench.print("Stored casts, 32 clients " + where, "%.0f/s, %.2f times that", ours, ours / bare);
        }
    }

    private static double bareCommitsPerSecond() throws IOException, SQLException {
        int commits = 10_000;
        try (Connection sqlite = DriverManager.getConnection("jdbc:sqlite:"
                        + Files.createTempFile(Bench.WORK, "bare", ".db") + "?journal_mode=WAL&synchronous=FULL");
                Statement sql = sqlite.createStatement()) {
            sql.execute("CREATE TABLE entry (body TEXT)");
            long started = System.nanoTime();
            for (int i = 0; i < commits; i++) {
                sql.execute("INSERT INTO entry VALUES ('one short row')");
            }
            return commits * 1e9 / (System.nanoTime() - started);
        }
    }
}
