package dev.spellcourt.bench;

import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What many tables and many edits leave in memory. */
final class Memory {
    private static final Pattern USED = Pattern.compile("(?:heap|Metaspace).*?used (\\d+)K");

    private Memory() {}

    static void run() throws IOException {
        try (Served server = Bench.serve("512m")) {
            IntStream.range(0, 10_000).parallel().forEach(i -> play(Campaign.of(server, "amar")));
            Bench.print("10,000 tables in a 512 MB heap", "%s", used(server));
        }
        try (Served server = Bench.serve("1g")) {
            List<Campaign> tables = IntStream.range(0, 1_000)
                    .parallel()
                    .mapToObj(i -> edit(Campaign.of(server, "amar"), i))
                    .toList();
            Bench.print(
                    "1,000 tables with different DRL in a 1 GB heap",
                    "%s; then %.0f ms to join and cast at one",
                    used(server),
                    Bench.millis(tables.size(), i -> play(tables.get(i))));
        }
        try (Served server = Bench.serve("512m")) {
            for (int edits = 0; edits < 2_000; edits += 500) {
                int done = edits;
                Campaign.race(2, lane -> {
                    Campaign table = Campaign.of(server, "amar");
                    IntStream.range(0, 250)
                            .forEach(i -> Bench.ok(table.upload("luck.drl", Casts.houseRule(done + 2 * i + lane))));
                    return edit(table, done);
                });
                Bench.print("After " + (edits + 500) + " edits", "%s", used(server));
            }
        }
    }

    private static Campaign edit(Campaign table, int nth) {
        Bench.ok(table.upload("luck.drl", Casts.houseRule(nth)));
        play(table);
        return table;
    }

    private static void play(Campaign table) {
        Bench.ok(table.act("cast", table.add("{aptitude: 5}"), Casts.PLAIN));
    }

    static String used(Served server) {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        // The first collection frees what weak caches then let go of.
        Stream.of(1, 2).forEach(round -> Bench.output(jcmd, Long.toString(server.pid()), "GC.run"));
        return "heap %s MB, metaspace %s MB"
                .formatted(USED.matcher(Bench.output(jcmd, Long.toString(server.pid()), "GC.heap_info"))
                        .results()
                        .map(used -> Long.parseLong(used.group(1)) >> 10)
                        .toArray());
    }
}
