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
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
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

    private Throughput() {}

    static void inProcess() throws IOException, RunnerException {
        Bench.output("npm", "install", "--prefix", PEERS, "--silent");
        Path cases = Files.write(
                Bench.WORK.resolve("cases.json"),
                Json.bytes(Casts.withAnswers(Books.AMAR, Casts.stream(Books.AMAR, Casts.STREAM))));
        double single = jmh("shipped", 1);
        double all = jmh("shipped", CORES);
        Bench.print("Spellcourt, one thread", "%.0f/s, %.1f µs a ruling", single, 1e6 / single);
        Bench.print("Spellcourt, all cores", "%.0f/s", all);
        for (String peer : List.of("zen", "json-rules")) {
            Supplier<Double> time =
                    () -> Double.parseDouble(Bench.output("node", PEERS + "/run.js", "time", peer, cases.toString()));
            double best = Math.max(
                    time.get(),
                    Campaign.race(CORES, core -> time.get()).stream()
                            .mapToDouble(rate -> rate)
                            .sum());
            Bench.print(
                    peer + ", the better of one process and one per core",
                    "%.0f/s; ours is %.2f times that",
                    best,
                    all / best);
        }
        Bench.print("Time with only the rules that the stream fires", "%.2f times", single / jmh("cut", 1));
        Bench.print("Time under a house rule", "%.2f times", single / jmh("house", 1));
        Bench.print("Time with ten times as many unrelated rules", "%.2f times", single / jmh("unrelated", 1));
    }

    private static double jmh(String rules, int threads) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(RulingBenchmark.class.getName())
                        .param("rules", rules)
                        .threads(threads)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getScore();
    }

    static void overHttp() throws IOException {
        Bench.output("npm", "install", "--prefix", PEERS, "--silent");
        List<String> casts = Casts.stream(Books.AMAR, Casts.STREAM).stream()
                .map(request -> "/api/systems/amar/actions/cast - " + request)
                .toList();
        Load ours;
        try (Served server = Bench.serve("1g")) {
            Bench.print(
                    "Spellcourt, its first 10 s",
                    "%.0f/s",
                    Load.of(server.address(), casts, 10).perSecond());
            ours = Load.warm(server.address(), casts, 50);
            Load empty = Load.warm(server.address(), List.of("/q/health/live - "), 10);
            Bench.print("Spellcourt, warm", "%.0f/s, p99 %.1f ms", ours.perSecond(), ours.p99Millis());
            Bench.print(
                    "An empty JSON endpoint",
                    "%.0f/s; ours is %.2f of that",
                    empty.perSecond(),
                    ours.perSecond() / empty.perSecond());
        }
        for (String peer : List.of("zen", "json-rules")) {
            Load best = Stream.of(peer(peer, 1, casts), peer(peer, CORES, casts))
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

    private static Load peer(String peer, int workers, List<String> casts) throws IOException {
        Process node = new ProcessBuilder("node", PEERS + "/run.js", "serve", peer, Integer.toString(workers)).start();
        try {
            return Load.warm(node.inputReader().readLine(), casts, 5);
        } finally {
            node.destroy();
        }
    }

    static void stored() throws IOException, SQLException {
        double bare = bareCommitsPerSecond();
        Bench.print("SQLite alone, single durable commits", "%.0f/s", bare);
        try (Served server = Bench.serve("1g")) {
            List<String> tables = IntStream.range(0, 32)
                    .mapToObj(table -> Casts.tirelessCaster(Campaign.of(server, "amar")))
                    .toList();
            double apart = Load.warm(server.address(), tables, 60).perSecond();
            double together =
                    Load.warm(server.address(), tables.subList(0, 1), 5).perSecond();
            Bench.print("Stored casts, 32 clients at 32 tables", "%.0f/s, %.2f times that", apart, apart / bare);
            Bench.print(
                    "Stored casts, 32 clients for one character", "%.0f/s, %.2f times that", together, together / bare);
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
