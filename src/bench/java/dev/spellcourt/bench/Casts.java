package dev.spellcourt.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A varied stream of Amar casts whose faces are thrown honestly, so criticals and fumbles come at their true rate. */
final class Casts {
    static final int STREAM = 4_096;
    /** For a table, where a fumble would end the measuring. */
    static final String PLAIN = "input: {spell: {path: fire, dr: 3, range: 10 m}, level: 1}, rolls: {check: [4]}";

    private static final String[] PATHS = {"fire", "water", "air", "earth"};
    private static final String[] COMPONENTS = {"full", "full", "full", "moderate", "discreet", "none"};
    private static final String[] ROLES = {"unwilling", "unwilling", "unaware", "willing"};
    private static final String[] DURATIONS = {"instant", "1 round", "2 rounds", "1 minute", "1 hour"};

    private Casts() {}

    /** As many again as it has, so many times over, each batch for an action of its own. */
    static Rulebook amarAmongUnrelatedRules(int times) {
        Map<String, String> files = new HashMap<>(Books.AMAR.sources().files());
        for (int i = 0; i < times; i++) {
            String rule =
                    "rule \"Other %1$d, %%1$d\" @phase(modify) when Other%1$d( size == %%1$d ) Person( actor, aptitude > 1 ) then insert( Term.toRoll( 1, \"x\" ) ); end\n"
                            .formatted(i);
            files.put(
                    "other" + i + ".drl",
                    "declare Other%1$d extends Attempt @action(\"other-%1$d\") size : int end\n".formatted(i)
                            + IntStream.range(0, Books.AMAR.code().rules().size())
                                    .mapToObj(rule::formatted)
                                    .collect(joining()));
        }
        return Books.LOADER.load(new Sources("amar", files));
    }

    /** Without the rules that the stream never fires, as the peers are written. */
    static Rulebook amarCutToTheStream() {
        Set<String> fired = stream(Books.AMAR, STREAM).stream()
                .flatMap(request -> Books.rule(Books.AMAR, "cast", request).trace().stream())
                .map(Ruling.Fired::rule)
                .collect(Collectors.toSet());
        Map<String, String> files = new HashMap<>(Books.AMAR.sources().files());
        Books.AMAR.action("cast").rules().stream()
                .filter(rule -> !fired.contains(rule.name()))
                .forEach(rule ->
                        files.replaceAll((path, text) -> path.contains("/") ? text : text.replace(rule.text(), "")));
        return Books.LOADER.load(new Sources("amar", files));
    }

    static String spellList(int spells) {
        return IntStream.range(0, spells)
                .mapToObj(i -> "Spell " + i + ",fire,5,instant,10 m")
                .collect(joining("\n", "name,path,dr,duration,range\n", "\n"));
    }

    static String houseRule(int bonus) {
        return "rule \"Luck helps\" @phase(modify) when Cast( level > 0 ) then insert( Term.toRoll( " + bonus
                + ", \"luck\" ) ); end";
    }

    /** Seats a caster who never tires, and gives the line that has wrk cast for them. */
    static String tirelessCaster(Campaign table) {
        table.send("PUT", "/house-rules", "{options: {aptitudeCost: 0}}");
        Campaign.Player caster = table.add("{name: Ilse, aptitude: 5}");
        return table.path() + "/actions/cast " + table.key() + " "
                + Books.json("{actor: " + caster.id() + ", " + PLAIN + "}");
    }

    static List<ObjectNode> stream(Rulebook amar, int count) {
        SplittableRandom random = new SplittableRandom(1);
        return Stream.generate(() -> withFaces(amar, cast(random, 1), random.nextLong()))
                .limit(count)
                .toList();
    }

    static ObjectNode cast(RandomGenerator random, int targets) {
        String path = pick(random, PATHS);
        ObjectNode request = Json.object();
        request.putObject("actor")
                .put("name", "Ilse")
                .put("aptitude", random.nextInt(1, 10))
                .put("endurance", 4)
                .putObject("lores")
                .put(path, random.nextInt(4, 14));
        request.putObject("input")
                .put("level", random.nextInt(1, 5))
                .put("vocal", pick(random, COMPONENTS))
                .put("somatic", pick(random, COMPONENTS))
                .putObject("spell")
                .put("path", path)
                .put("dr", random.nextInt(5, 12))
                .put("resistible", random.nextBoolean())
                .put("active", random.nextBoolean())
                .put("duration", pick(random, DURATIONS))
                .put("range", random.nextInt(1, 30) + " m");
        for (int i = 0; i < targets; i++) {
            request.withArrayProperty("others")
                    .addObject()
                    .put("as", pick(random, ROLES))
                    .putObject("sheet")
                    .put("name", "Troll")
                    .put("aptitude", random.nextInt(4))
                    .put("endurance", random.nextInt(2, 9));
        }
        return request;
    }

    /** Each request with the part of our ruling that a peer must agree with. */
    static List<Map<String, JsonNode>> withAnswers(Rulebook amar, List<ObjectNode> requests) {
        return requests.stream()
                .map(request -> {
                    Ruling ruling = Judge.rule(amar, "cast", Request.read(request));
                    ObjectNode answer = Json.object()
                            .put("success", "success".equals(ruling.outcome()))
                            .put("total", ruling.check().total())
                            .put("against", ruling.check().against())
                            .put(
                                    "row",
                                    ruling.draws().isEmpty()
                                            ? null
                                            : Integer.valueOf(
                                                    ruling.draws().get(0).row().replace("+", "")))
                            .set("aptitude", ruling.actor().get("aptitude"));
                    List.of("effectLevel", "duration", "range")
                            .forEach(name -> answer.set(name, ruling.values().get(name)));
                    return Map.<String, JsonNode>of("request", request, "answer", answer);
                })
                .toList();
    }

    private static ObjectNode withFaces(Rulebook amar, ObjectNode request, long seed) {
        Ruling thrown = Judge.rule(amar, "cast", Request.read(request.deepCopy().put("seed", seed)));
        return request.set("rolls", Json.tree(thrown.rolls()));
    }

    private static String pick(RandomGenerator random, String[] among) {
        return among[random.nextInt(among.length)];
    }
}
