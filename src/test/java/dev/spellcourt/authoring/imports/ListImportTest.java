package dev.spellcourt.authoring.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ListImportTest {
    private static final String SPELLS = "lists/spells.csv";

    private static Map<String, String> spell(GridImport read, String name) {
        return read.rows().stream()
                .filter(row -> name.equals(row.get("name")))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aSecondImportAddsAndUpdatesUnlessItIsToReplace() {
        Rulebook book = Imports.saved(
                Books.AMAR,
                Imports.into(Books.AMAR, SPELLS, "name;path;dr;Notes\nGlide;air;6;a charm, spell, or rune"));

        GridImport second = Imports.into(book, SPELLS, "Spell,DR,Resist?\nGlide,7,✓\nSlow,,");

        assertThat(second.summary()).isEqualTo("It adds 0 rows, changes 1 and removes 0.");
        assertThat(spell(second, "Glide"))
                .containsAllEntriesOf(
                        Map.of("path", "air", "dr", "7", "resistible", "yes", "notes", "a charm, spell, or rune"));
        assertThat(GridImport.of(
                                book,
                                new ImportOptions(SPELLS, "a.csv", null, true, List.of()),
                                "name,path,dr\nGust,air,5".getBytes(UTF_8))
                        .summary())
                .isEqualTo("It adds 1 row, changes 0 and removes 16.");
    }

    @Test
    void theGmMatchesHeadingsToFields() {
        byte[] file = "Zauber\tPfad\tStufe\tSeite\nBö\tair\t5\t12\nFlug\tair\t9\t13".getBytes(UTF_8);
        Function<List<String>, GridImport> matching =
                columns -> GridImport.of(Books.AMAR, new ImportOptions(SPELLS, "a.tsv", null, false, columns), file);

        assertThat(GridImport.choices(Books.AMAR, ImportOptions.of(SPELLS), file)
                        .headings())
                .containsOnlyKeys("Zauber", "Pfad", "Stufe", "Seite");
        assertThatThrownBy(() -> matching.apply(List.of("Zauber=name")))
                .isInstanceOfSatisfying(
                        BrokenRules.class,
                        broken -> assertThat(broken.faults())
                                .singleElement()
                                .asString()
                                .contains("No column gives \"path\""));
        assertThat(spell(matching.apply(List.of("Zauber=name", "Pfad=path", "Stufe=dr", "Seite=-")), "Bö"))
                .isEqualTo(Map.of("name", "Bö", "path", "air", "dr", "5"));
    }

    @Test
    void aFigureThatIsAmbiguousOrADateIsReportedAndNotScaled() {
        GridImport read = Imports.into(
                Books.AMAR,
                SPELLS,
                "name;path;dr;range;area;Page\nFar;air;1;1.000 m;02-Jan;3\nNear;air;1;0.125 m;1 m r;4");

        assertThat(read.warnings())
                .extracting(Fault::message)
                .satisfiesExactly(
                        note -> assertThat(note).contains("\"page\""),
                        note -> assertThat(note).startsWith("Cell D2:").contains("ambiguous"),
                        note -> assertThat(note).startsWith("Cell E2:").contains("date"));
        assertThat(Books.rule(
                                Imports.saved(Books.AMAR, read),
                                "cast",
                                "{actor: {aptitude: 1, spells: {Far: 2}}, input: {spell: Far, level: 2}, rolls: {check: [4]}}")
                        .values()
                        .toString())
                .contains("1.000 m", "02-Jan");
    }
}
