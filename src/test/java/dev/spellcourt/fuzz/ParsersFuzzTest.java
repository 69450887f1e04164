package dev.spellcourt.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.management.ThreadMXBean;
import dev.spellcourt.Books;
import dev.spellcourt.authoring.Lint;
import dev.spellcourt.authoring.Scenario;
import dev.spellcourt.authoring.imports.GridImport;
import dev.spellcourt.authoring.imports.ImportOptions;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.dice.Distribution;
import dev.spellcourt.dice.JointDistribution;
import dev.spellcourt.dice.Statistic;
import dev.spellcourt.facts.Figure;
import dev.spellcourt.facts.Span;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.Csv;
import dev.spellcourt.rulebook.data.DieFile;
import dev.spellcourt.rulebook.data.FoundryExport;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.data.TimeFiles;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.guard.DrlGuard;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Text;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/**
 * Whatever a parser is given, it answers with a result or a known error, in bounded time and memory.
 * {@code -Dfuzz.times=50} tries fifty times as many seeds.
 */
class ParsersFuzzTest {
    private static final int TIMES = Integer.getInteger("fuzz.times", 1);
    private static final Duration MAX_PROCESSOR_TIME = Duration.ofSeconds(10);
    private static final long MAX_ALLOCATED_BYTES = 1L << 30;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Test
    void diceNotation() {
        fuzz(
                300,
                List.of("d20", "3d6", "D6 + 3", "O6 - 2", "99d1000"),
                text -> Books.AMAR
                        .dice()
                        .find(text)
                        .ifPresent(dice -> JointDistribution.of(dice.expression(), List.of(Statistic.TOTAL))));
    }

    @Test
    void dieFiles() {
        fuzz(150, shipped("dice/", ".csv"), text -> Distribution.of(DieFile.read(file("d.csv", text))));
    }

    @Test
    void ranges() {
        fuzz(200, List.of("1,3", "2–3,", "26+,", "-4 to -1,", "1.0,+"), text -> chart("key,text,from,to\na,b," + text));
    }

    @Test
    void spans() {
        fuzz(300, List.of("3 rounds", "1/2 hour", "10.5 min.", "instant"), text -> {
            Span span =
                    TimeFiles.spans(Books.AMAR.timescale(), false, List.of()).read(Json.tree(text));
            assertThat(span.climb(2).times(10_000).getSeconds()).isNotNegative();
        });
    }

    @Test
    void figures() {
        fuzz(300, List.of("10 m", "1 1/2 m r", "1 O* or 1 m r", "T/50 m", "0.5 kg"), text -> {
            Figure figure = new Figure(Text.SHORT.read(Json.tree(text)));
            assertThat(figure.isScalable() || figure.times(7).equals(figure)).isTrue();
        });
    }

    @Test
    void chartsAndTheirExports() {
        fuzz(200, shipped("charts/", ".csv"), text -> {
            Chart chart = chart(text);
            List<Map<String, String>> rows = Grid.of(chart).rows();
            assertThat(Grid.of(chart(Csv.write(rows, List.of(), Map.of()))).rows())
                    .isEqualTo(rows);
            FoundryExport.export(chart, 13);
        });
    }

    @Test
    void unitsAndLadders() {
        List<String> units = shipped("time/units", ".csv");
        List<String> ladders = shipped("time/ladder", ".csv");
        fuzz(100, units, text -> time(text, ladders.get(0)));
        fuzz(100, ladders, text -> time(units.get(0), text));
    }

    @Test
    void scenarioFiles() {
        fuzz(200, shipped("scenarios/", ".yaml"), text -> Scenario.readAll(file("s.yaml", text)));
    }

    @Test
    void systemFiles() {
        List<String> samples = List.of(
                "name: Coin\ndangers: {lost: Loss}\nexamples:\n  toss: &a\n    input: {calls: 012}\n  other: {<<: *a, seed: 1}\n");
        fuzz(150, samples, text -> Lint.of(Books.coinWith("system.yaml", text)));
    }

    @Test
    void anyTextWrittenAsYamlReadsBackTheSame() {
        fuzz(300, List.of("No", "<<", "1_000", "a: b #c", "~", " two\nlines "), text -> {
            String wellFormed = new String(text.getBytes(UTF_8), UTF_8);
            JsonNode json = Json.object().put(StringUtils.left(wellFormed, 200), StringUtils.left(wellFormed, 2_000));
            assertThat(catchThrowable(() -> assertThat(YamlFile.read(file("a.yaml", YamlFile.write(json))))
                            .isEqualTo(json)))
                    .isNull();
        });
    }

    @Test
    void drlOutlines() {
        fuzz(200, shipped("", ".drl"), text -> new Declarations(List.of(DrlGuard.read(file("a.drl", text)))));
    }

    @Test
    void chartImports() {
        List<String> samples = List.of(
                shipped("charts/mishaps", ".csv").get(0),
                "key,edit\n*,remove\n",
                "d6 Effect\n1-3\nRain\n4, 6 Sun\n5. Fog",
                "| d6 | Effect |\n|--|--|\n| 1-6 | *Rain* |",
                "d4;Name;d4;Name\n1;a;3-4;c\n2;b;;",
                "!import-table-item --O --[[1d6]] Rain --3 --",
                "{\"dice\": \"1d4\", \"rows\": [{\"min\": 1, \"max\": 4, \"text\": \"Rain\"}]}",
                Json.write(Grid.of(Books.DARK_MAGIC.charts().get("forms"))),
                FoundryExport.export(Books.DARK_MAGIC.charts().get("forms"), 12).toPrettyString(),
                "{\"results\": [\n{\"range\": [1, 4], \"description\": \"<p>Crows &amp; <b>rain</b></p>\"},\n{\"range\": [5, 999], \"text\": \"Calm\"}]}");
        fuzz(
                150,
                samples,
                text -> GridImport.of(Books.DARK_MAGIC, ImportOptions.of("charts/forms.csv"), text.getBytes(UTF_8)));
    }

    @Test
    void listImports() {
        List<String> samples = List.of(
                shipped("lists/spells", ".csv").get(0),
                "Spell\tA/P\tDR\tDuration\nAIR\nGlide\tP\t12\t5 rounds\nBLACK MAGIC\nGlide\t-\tTotal+2\tPerm.\n",
                Json.write(Grid.of(Books.AMAR.lists().get("spells"))));
        fuzz(
                60,
                samples,
                text -> GridImport.of(Books.AMAR, ImportOptions.of("lists/spells.csv"), text.getBytes(UTF_8)));
    }

    private static void fuzz(int seeds, List<String> samples, Consumer<String> parser) {
        SoftAssertions findings = new SoftAssertions();
        for (int seed = 0; seed < seeds * TIMES; seed++) {
            String text = new Mutations(seed).ofOneOf(samples);
            long time = THREADS.getCurrentThreadCpuTime();
            long bytes = THREADS.getCurrentThreadAllocatedBytes();
            Throwable thrown = catchThrowable(() -> parser.accept(text));
            time = THREADS.getCurrentThreadCpuTime() - time;
            bytes = THREADS.getCurrentThreadAllocatedBytes() - bytes;
            if (thrown != null && !isKnown(thrown)) {
                findings.fail("Seed " + seed + " gives no known error", thrown);
            }
            if (time > MAX_PROCESSOR_TIME.toNanos() || bytes > MAX_ALLOCATED_BYTES) {
                findings.fail("Seed %d takes %s and %d MB", seed, Duration.ofNanos(time), bytes >> 20);
            }
        }
        findings.assertAll();
    }

    /** The loader reports any crash of a reader in these words. */
    private static boolean isKnown(Throwable thrown) {
        return thrown instanceof BadInput
                || (thrown instanceof BrokenRules broken
                        && !broken.getMessage().contains("These rules cannot be read"));
    }

    private static List<String> shipped(String start, String ending) {
        return Stream.of("amar", "dark-magic")
                .flatMap(system -> Books.SHIPPED.read(system).under(start, ending).stream())
                .map(Source::text)
                .toList();
    }

    private static Source file(String path, String text) {
        return new Sources("fuzz", Map.of(path, text)).fileOrEmpty(path);
    }

    private static Chart chart(String text) {
        return Chart.read(
                List.of(file("c.csv", text)), new ChartHeadings(new DiceSet(Map.of()), Set.of(), Map.of()), note -> {});
    }

    private static void time(String units, String ladder) {
        TimeFiles.read(List.of(new Sources("fuzz", Map.of("time/units.csv", units, "time/ladder.csv", ladder))));
    }
}
