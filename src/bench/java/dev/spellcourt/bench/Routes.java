package dev.spellcourt.bench;

import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The routes and commands that the other parts leave out, at a table of 5 characters and one of 400. */
final class Routes {
    private static final String SYSTEM = "/api/systems/amar";
    private static final String FOLDER = "/api/folders/amar";

    private Routes() {}

    static void run() throws IOException {
        for (int size : List.of(5, 400)) {
            Path folder = Files.createTempDirectory(Bench.WORK, "routes");
            Bench.command(folder, "init rules-drl");
            String spells = Casts.spellList(10 * size);
            Files.writeString(folder.resolve("spells.csv"), spells);
            System.out.printf("  With %d characters, as many tables, and %d spells%n", size, 10 * size);
            try (Served server = Bench.serve(folder, "1g")) {
                IntStream.range(0, size).forEach(i -> Campaign.of(server, "amar"));
                ofServer(server, spells);
                ofRules(crowded(server, "amar", size), spells);
                ofPlay(crowded(server, "dark-magic", size));
            }
            for (String command : List.of(
                    "reference amar",
                    "import amar lists/spells.csv spells.csv",
                    "backup --data data copy.db",
                    "restore --data restored copy.db",
                    "reset-owner-key --data restored")) {
                Bench.command(folder, command);
            }
        }
    }

    private static Campaign crowded(Served server, String system, int characters) {
        Campaign table = Campaign.of(server, system);
        IntStream.range(0, characters).forEach(i -> table.add("{}"));
        return table;
    }

    private static void ofServer(Served server, String spells) {
        for (String route : List.of(
                "/api/systems",
                SYSTEM,
                SYSTEM + "/charts/fumbles",
                SYSTEM + "/lists/spells",
                FOLDER,
                FOLDER + "/versions",
                FOLDER + "/versions/1",
                "/api/status",
                "/api/tables",
                "/q/health",
                "/q/health/ready",
                "/q/metrics",
                "/q/openapi",
                "/q/swagger-ui")) {
            time("GET " + route, () -> server.send("GET", route, Served.OWNER, null));
        }
        time(
                "POST /api/tables",
                () -> server.send(
                        "POST",
                        "/api/tables",
                        Served.OWNER,
                        Books.json("{name: x, system: amar}").toString()));
        time("POST import", () -> server.send("POST", SYSTEM + "/import?path=lists/spells.csv", Served.OWNER, spells));
        String files = Json.write(Map.of("files", server.get(FOLDER).json().get("files")));
        time("PUT " + FOLDER, () -> server.send("PUT", FOLDER, Served.OWNER, files));
    }

    private static void ofRules(Campaign table, String spells) {
        Bench.ok(table.upload("lists/spells.csv", spells));
        for (String route : List.of("/rules", "/house-rules", "/house-rules/versions", "/house-rules/versions/2")) {
            time("GET " + route, () -> table.get(route));
        }
        String cast = Books.AMAR.about().examples().get("cast").toString();
        for (String route : List.of("compare", "try")) {
            time(
                    "POST " + route,
                    () -> table.post(
                            "/rules/actions/cast/" + route,
                            "{request: " + cast + ", after: {variants: [automatic-results]}}"));
        }
    }

    private static void ofPlay(Campaign table) {
        Campaign.Player vesna = table.add("{sorcery: 3}");
        String character = "/characters/" + vesna.id();
        String waiting = "/waiting/" + vesna.id();
        String cast = "input: {difficulty: 12}, rolls: {check: [1], mishaps: [12]}";
        String entry = "/log/" + table.act("cast", vesna, cast).at("/entry");
        for (String route : List.of(character, "/world", entry)) {
            time("GET " + route, () -> table.get(route));
        }
        time("POST replay", () -> table.post(entry + "/replay", "{}"));
        time("POST odds at a table", () -> table.act("cast/odds", vesna, "input: {difficulty: 12}"));
        time("PATCH the table", () -> table.send("PATCH", "", "{name: Friday}"));
        time("PUT a character", () -> table.send("PUT", character, "{sheet: {sorcery: 3}}"));
        time("PUT the world", () -> table.send("PUT", "/world", "{world: {place: tower}}"));
        time("POST keys", () -> table.post("/keys", "{holder: " + vesna.id() + "}"));
        time(
                "Adding a character, and removing it",
                () -> table.send("DELETE", "/characters/" + table.add("{}").id(), "{}"));
        time("An action that waits, and resuming it", () -> {
            Bench.ok(table.act("cast", vesna, "input: {difficulty: 12}, rolls: {}"));
            return table.post(waiting, "{rolls: {check: [12]}}");
        });
        time("An action that waits, and cancelling it", () -> {
            Bench.ok(table.act("cast", vesna, "input: {difficulty: 12}, rolls: {}"));
            return table.send("DELETE", waiting, "{}");
        });
        time(
                "A new character acts, and an open choice is recorded",
                () -> table.post(
                        "/log/"
                                + table.act("cast", table.add("{sorcery: 3}"), cast)
                                        .at("/entry") + "/choices",
                        "{choices: {mishap: blind}}"));
    }

    private static void time(String route, Supplier<Served.Answered> call) {
        Bench.print(route, "%.1f ms", Bench.millis(40, run -> Bench.ok(call.get())));
    }
}
