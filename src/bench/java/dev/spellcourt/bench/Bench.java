package dev.spellcourt.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Served;
import dev.spellcourt.rulebook.Unknown;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Runs the parts of the benchmark that are named, or all of them, and prints each figure as it comes. */
public final class Bench {
    static final Path WORK = Path.of("target/bench").toAbsolutePath();

    private interface Part {
        void run() throws Exception;
    }

    private Bench() {}

    public static void main(String... names) throws Exception {
        Map<String, Part> parts = new LinkedHashMap<>();
        parts.put("engine", Throughput::inProcess);
        parts.put("http", Throughput::overHttp);
        parts.put("store", Throughput::stored);
        parts.put("waits", Waits::run);
        parts.put("dice", DiceOdds::run);
        parts.put("wide", Wide::run);
        parts.put("routes", Routes::run);
        parts.put("screens", Screens::run);
        parts.put("log", Wide::longLog);
        parts.put("memory", Memory::run);
        parts.put("soak", Soak::run);
        Files.createDirectories(WORK);
        for (String name : List.of(names).equals(List.of("all"))
                ? parts.keySet()
                : List.of(String.join(",", names).split(","))) {
            System.out.println("\n" + name);
            Unknown.pick("part", name, parts).run();
        }
        // The browser's driver would keep the JVM alive.
        System.exit(0);
    }

    static void print(String measure, String format, Object... figures) {
        System.out.printf("  %-58s %s%n", measure, String.format(Locale.ROOT, format, figures));
    }

    /** In a new folder, with the JVM's defaults but for the heap. */
    static Served serve(String heap) throws IOException {
        return serve(Files.createTempDirectory(WORK, "server"), heap);
    }

    static Served serve(Path folder, String heap) throws IOException {
        System.setProperty(Served.JVM_OPTIONS, "-Xmx" + heap);
        return new Served(folder);
    }

    /** The median milliseconds of the later half of some runs; the earlier half warms up. */
    static double millis(int runs, IntConsumer work) {
        double[] times = IntStream.range(0, runs)
                .mapToDouble(run -> {
                    long started = System.nanoTime();
                    work.accept(run);
                    return (System.nanoTime() - started) / 1e6;
                })
                .toArray();
        Arrays.sort(times, runs / 2, runs);
        return times[runs / 2 + (runs - runs / 2) / 2];
    }

    static Served.Answered ok(Served.Answered answer) {
        assertThat(answer.status()).as(answer::text).isBetween(200, 201);
        return answer;
    }

    /** Runs one of the jar's commands in a folder, and prints how long it took. */
    static void command(Path folder, String line) {
        print("Command: " + line, "%.1f s", millis(1, run -> output(Served.jar(folder, line.split(" ")))) / 1e3);
    }

    static String output(String... command) {
        return output(new ProcessBuilder(command));
    }

    private static String output(ProcessBuilder command) {
        try {
            return Served.output(command, 0).strip();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(String.join(" ", command.command()), e);
        }
    }
}
