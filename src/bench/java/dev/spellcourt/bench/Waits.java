package dev.spellcourt.bench;

import static org.awaitility.Awaitility.await;

import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.lang3.function.Failable;

/**  How long a designer waits: to start, for an edit to be in force, and for odds. */
final class Waits {
    private static final String CAST = "/api/systems/amar/actions/cast";

    private Waits() {}

    static void run() throws Exception {
        Path folder = Files.createTempDirectory(Bench.WORK, "designer");
        String example = Books.AMAR.about().examples().get("cast").toString();
        long started = System.nanoTime();
        try (Served cold = Bench.serve(folder, "1g")) {
            Bench.ok(cold.send("POST", CAST, null, example));
            Bench.print("java -jar to the first ruling", "%.1f s", (System.nanoTime() - started) / 1e9);
        }
        for (String command : List.of(
                "init rules-drl",
                "roll amar cast",
                "roll dark-magic cast",
                "odds amar cast",
                "compare amar cast --variant automatic-results",
                "check")) {
            Bench.command(folder, command);
        }
        try (Served server = Bench.serve(folder, "1g")) {
            Bench.print(
                    "Odds of an Amar cast",
                    "%.0f ms",
                    Bench.millis(200, run -> Bench.ok(server.send("POST", CAST + "/odds", null, example))));
            String sweep =
                    "{request: {actor: {aptitude: 5}, input: {spell: {path: fire, dr: 9}}}, over: [{field: input.level, from: 1, to: 10}, {field: actor.lores.fire, from: 1, to: 12}]}";
            Bench.print(
                    "A 10 by 12 sweep",
                    "%.0f ms",
                    Bench.millis(2, run -> Bench.ok(server.post(CAST + "/sweep", sweep))));
            edit(server, folder, "an option's default", "options.drl", "int = 10 ", "int = 1%d ");
            edit(server, folder, "a chart", "charts/fumbles.csv", "10 m", "1%d m");
            edit(server, folder, "a number in a rule", "casting.drl", ": -3;", ": -3%d;");
            edit(server, folder, "the largest rule file", "concentration.drl", "stops concentrating", "stops %d");
            edit(
                    server,
                    folder,
                    "a new field on the sheet",
                    "sheet.drl",
                    "    endurance ",
                    "    extra%d : int\n    endurance ");
            Campaign table = Campaign.of(server, "amar");
            Campaign.Player ilse = table.add("{aptitude: 1000}");
            Bench.print("An uploaded house rule, to its first ruling", "%.0f ms", Bench.millis(12, run -> {
                Bench.ok(table.upload("luck.drl", Casts.houseRule(run)));
                Bench.ok(table.act("cast", ilse, Casts.PLAIN));
            }));
        }
    }

    private static void edit(Served server, Path folder, String what, String path, String old, String changed)
            throws IOException {
        Path file = folder.resolve("rules-drl/amar").resolve(path);
        String text = Files.readString(file);
        Supplier<String> version = () ->
                server.post(CAST, "{actor: {aptitude: 1}, " + Casts.PLAIN + "}").at("/rulesVersion");
        Bench.print("Saved and in force: " + what, "%.0f ms", Bench.millis(4, run -> {
            String before = version.get();
            Failable.run(() -> Files.writeString(file, text.replace(old, changed.formatted(run + 1))));
            await().pollInterval(Duration.ofMillis(20))
                    .atMost(Duration.ofMinutes(1))
                    .until(() -> !version.get().equals(before));
        }));
    }
}
