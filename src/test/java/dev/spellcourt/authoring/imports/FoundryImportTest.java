package dev.spellcourt.authoring.imports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.FoundryExport;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.table.LocalTable;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoundryImportTest {
    private static GridImport read(String formula, String results) {
        return Imports.chart(Books.json("{name: Omens, formula: '" + formula + "', results: [" + results + "]}")
                .toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            <p>Take [[1d6]] and [[/r 2d4 + 1 # burn]]{2d4 + 1 more}.</p>     ~ Take {1d6} and {2d4 + 1} more.
            [[/damage formula=2d6 type=fire average]], [[/r 1d4[cold]]]      ~ {2d6} fire, {1d4} cold
            @Damage[2d6[acid]] or @Check[type:reflex|dc:20]                  ~ {2d6} acid or reflex dc 20
            @UUID[Item.aB3dE5gH7jK9mN1p]{Fog}, &amp;Reference[Prone]         ~ Fog, Prone
            @Compendium[a.b.Fog Bank] {lightly}, [[/save dex 15]]            ~ Fog Bank (lightly), dex 15 save
            <ul><li>Rain</li><li>Hail</li></ul> [[1d6 + @level]]             ~ Rain; Hail 1d6 + @level
            """)
    void markupBecomesDiceAndLabels(String html, String text) {
        assertThat(read("1d6", "{range: [1, 6], description: '" + html + "'}")
                        .rows()
                        .get(0))
                .containsEntry("text", text);
    }

    @Test
    void allThatShareANumberAreDrawnAndAGapRollsAgain() {
        GridImport read =
                read("2d6", "{range: [2, 6], text: Rain}, {range: [5, 7], text: Hail}, {range: [10, 999], text: Sun}");

        assertThat(Imports.told(read))
                .isEqualTo("2d6: 2-4 Rain / 5-6 Rain. Hail. / 7 Hail / 8-9 Roll again. / 10+ Sun");
        assertThat(FoundryExport.export(
                                Imports.saved(Books.DARK_MAGIC, read).charts().get("omens"), 14)
                        .path("formula")
                        .asText())
                .isEqualTo("2d6");
    }

    @Test
    void aNestedTableIsRolledOnceItIsThere() {
        GridImport first = Imports.into(
                Books.DARK_MAGIC,
                "charts/mishaps.csv",
                Books.json(
                                "{formula: 1d20, results: [{range: [1, 20], type: 1, collection: RollTable, text: 'Worse, omens'}]}")
                        .toString());
        Rulebook book = Imports.saved(Books.DARK_MAGIC, first);
        String cast = "{input: {difficulty: 12}, rolls: {check: [1], mishaps: [1]}, rollRest: true}";

        assertThat(first.warnings().toString()).contains("no chart \"Worse omens\" yet");
        assertThat(Books.rule(book, "cast", cast).notes().toString()).contains("which is not there");
        book = Imports.saved(book, Imports.into(book, "charts/worse-omens.csv", "Frogs\nToads"));
        assertThat(Books.rule(book, "cast", cast).draws())
                .extracting(Ruling.Draw::chart)
                .containsExactly("mishaps", "worse-omens");
    }

    @Test
    void aSecretBlockReachesTheGmAlone() {
        GridImport read = Imports.into(
                Books.DARK_MAGIC,
                "charts/mishaps.csv",
                Books.json(
                                "{formula: 1d20, results: [{range: [1, 20], description: 'A hum.<section class=\"secret\">You are doomed.</section>'}]}")
                        .toString());
        LocalTable gm = LocalTable.of("dark-magic");
        LocalTable vesna = gm.add("{name: Vesna}");
        gm.houseRules(Map.of(read.path(), read.text()));

        assertThat(gm.act("cast", vesna, "input: {difficulty: 12}, rolls: {check: [1], mishaps: [3]}")
                        .path("notes")
                        .toString())
                .contains("You are doomed.");
        assertThat(vesna.everything()
                        + vesna.view(view -> FoundryExport.export(view.rules().chart("mishaps"), 13)))
                .contains("A hum.")
                .doesNotContain("doomed");
        assertThat(gm.view(view -> FoundryExport.export(view.rules().chart("mishaps"), 13))
                        .at("/results/0/description")
                        .asText())
                .contains("class=\"secret\"><p>You are doomed.");
    }

    @Test
    void whatCannotBeKeptIsSaid() {
        assertThat(Imports.chart(Books.json(
                                        "{formula: 1d4 + @luck, replacement: false, description: Roll at dusk, results: [{range: [1, 4], text: '[[/gmr 1d4]]', img: a.png}]}")
                                .toString())
                        .warnings()
                        .toString())
                .contains(
                        "not used up",
                        "description is not kept",
                        "Pictures",
                        "so the chart's die is 1d4",
                        "The roll \"1d4\"");
    }
}
