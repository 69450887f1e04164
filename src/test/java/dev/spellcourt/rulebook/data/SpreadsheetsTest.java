package dev.spellcourt.rulebook.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.authoring.imports.GridImport;
import dev.spellcourt.authoring.imports.ImportOptions;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetsTest {
    private static final String CLEAN = "from,to,key,text,die\n1,3,low,\"Low, slow\",d6+3\n4+,,high,High,\n";
    private static final String SPELLS = """
            SPELL\tA/P\tRESIST\tCASTING TIME\tDR\tDURATION\tRANGE\tWEIGHT\tAREA OF EFFECT

            AIR
            Glide\tP\tY\t1 round\t12\t5 rounds\tT/50 m\t100 g\t1 O* or 1 m r
            Gust\t-\tN\t1 min.\t7\tInstant.\t-\t\t1/2 m r

            BLACK MAGIC
            Spell\tA/P\tResist\tCasting Time\tDR\tDuration\tRange\tWeight\tArea of Effect
            Gust\tA/P\tY\tAs spell\tTotal+2\tPerm.\tSelf\t\tSpecial
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFFROM;To;Key;TEXT;Die\r\n1;3;low;Low, slow;d6+3\r\n4+;;high;High;\r\n",
                "My omens\t\n\nfrom\tkey\ttext\tdie\n\t\t\n1–3\tLow\tLow, slow\td6+3\n 4+ \thigh\tHigh\t\n",
                "sep=,\nfrom,to,key,text,die\n4,+,high,High,\n1.0,3.0,low,\"Low, slow\",d6+3"
            })
    void aChartAsPeopleSaveItReadsAsTheCleanOne(String saved) {
        assertThat(Csv.write(Grid.of(chart(saved)).rows(), List.of(), Map.of())).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            1,3,   | 02-Mar,, | 2 | date
            slow"  | slow     | 2 | quotation mark
            High,  | High,,x  | 3 | under no heading
            high   | low      | 3 | already a row
            """)
    void aDamagedChartNamesTheCauseAndTheLine(String right, String wrong, int line, String words) {
        assertThatThrownBy(() -> chart(CLEAN.replace(right, wrong)))
                .hasMessageContainingAll("omens.csv:" + line, words);
    }

    @Test
    void aGmsSpellListImportsUnderItsHeadings() {
        GridImport read = GridImport.of(Books.AMAR, ImportOptions.of("lists/spells.csv"), SPELLS.getBytes(UTF_8));
        assertThat(read.rows())
                .filteredOn(row -> row.get("name").startsWith("G"))
                .extracting(row -> row.get("path") + " " + row.get("active"))
                .containsExactly("air no", "air null", "black yes");
        assertThat(read.warnings())
                .singleElement()
                .satisfies(warning -> assertThat(warning.toString()).contains(":9:", "Total+2", "GM"));
        Ruling glide = Books.rule(
                Books.AMAR.under(Books.house(read.path(), read.text())),
                "cast",
                "{actor: {aptitude: 1, lores: {air: 12}, spells: {Glide: 3}}, input: {spell: Glide, level: 3}, rolls: {check: [3]}}");
        assertThat(glide.values().retain("duration", "range", "weight", "area"))
                .isEqualTo(Books.json("{duration: 2 minutes, range: T/150 m, weight: 300 g, area: 1 O* or 3 m r}"));
    }

    @Test
    void anExportedCellCannotRunAndReadsBackTheSame() {
        List<Map<String, String>> rows = Grid.of(chart("from,key,text,penalty\n1,a,=1+1,-2\n2,b,@x,+1 or so"))
                .rows();
        assertThat(Csv.write(rows, List.of(), Map.of())).contains("'=1+1,-2", "'@x,'+1 or so");
        assertThat(Grid.of(chart(Csv.write(rows, List.of(), Map.of()))).rows()).isEqualTo(rows);
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 13, 14})
    void everyChartSurvivesARoundTripThroughFoundry(int version) {
        Books.shipped()
                .forEach(book -> book.charts().values().forEach(chart -> {
                    ObjectNode table = FoundryExport.export(chart, version);
                    List<JsonNode> ranges = table.path("results")
                            .valueStream()
                            .map(result -> result.path("range"))
                            .toList();
                    IntStream.range(1, ranges.size())
                            .forEach(i -> assertThat(ranges.get(i).get(0).asInt())
                                    .as("no gap")
                                    .isEqualTo(ranges.get(i - 1).get(1).asInt() + 1));
                    assertThat(table.at("/results/0").has(version == 12 ? "text" : "description"))
                            .isTrue();
                    assertThat(GridImport.of(
                                            book,
                                            ImportOptions.of("charts/" + chart.name() + ".csv"),
                                            Json.bytes(table))
                                    .rows())
                            .isEqualTo(Grid.of(chart).rows());
                }));
    }

    @Test
    void aRollTableMadeInFoundryImportsByItsRanges() {
        JsonNode table = Books.json(
                "{name: Omens, results: [{range: [1, 4], weight: 1, description: '<p>Crows &amp; <b>rain</b></p>'}, {range: [5, 999], text: Calm}]}");
        assertThat(GridImport.of(Books.AMAR, ImportOptions.of("charts/omens.csv"), Json.bytes(table))
                        .rows())
                .extracting(row -> row.get("from") + "," + row.get("to") + "," + row.get("text"))
                .containsExactly("1,4,Crows & rain", "5,999,Calm");
    }

    private static Chart chart(String text) {
        return Chart.read(
                new Sources("coin", Map.of("charts/omens.csv", text)).under("", ".csv"),
                new ChartHeadings(new DiceSet(Map.of()), Set.of(), Map.of()),
                note -> {});
    }
}
