package dev.spellcourt.authoring.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.table.access.RulesView;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChartImportTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "d6,Effect\n1-3,Rain, then hail\n4-6,Sun",
                "Omens of the road\n\nRoll (d6);Result\n1 to 3;Rain, then hail\n4, 5, 6;Sun\n* see page 12;",
                "Wurf\tErgebnis\n1–3\tRain, then hail\n4—6\tSun",
                "1-3\tRain, then hail\n4-6\tSun",
                "ref,Result\n01-03%,\"Rain, then hail\"\n04-06%,Sun",
                "Min,Max,Description\n1,3,\"Rain, then hail\"\n4,6,Sun",
                "d6\tEffect\td6\tEffect\n1-3\tRain, then hail\t4-6\tSun",
                "Result;Weight\nRain, then hail;3\nSun;3",
                "OMENS\nd6 Effect\n1-3\nRain, then\nhail\nd6 Effect\n4-6\nSun\n",
                "d6\n1–3 Rain, then\nhail\n4–6 Sun",
                "1-3. Rain, then hail\n4-6: Sun",
                "1-3, Rain, then hail\n4-6, Sun",
                "# Omens\nText\n| `dice: 1d6` | Effect |\n|:-:|--|\n| 1-3 | **Rain**, then<br>[hail](a.md) |\n| 4-6 | Sun |",
                "d6 | Effect\n1-3 | Rain, then hail\n4-6 | Sun",
                "!import-table --O --show\n!import-table-item --O --Rain, then hail --3 --\n!import-table-item --O --Sun --3 --",
                "{\"dice\": \"1d6\", \"rows\": [{\"roll\": {\"min\": 1, \"max\": 3}, \"text\": \"[Rain](id:x), then hail\"}, {\"roll\": {\"min\": 4, \"max\": 6}, \"text\": \"Sun\"}]}",
                "```json\n{\"results\": [{\"range\": [\"1\", \"3\"], \"text\": \"Rain, then hail\"}, {\"range\": [4, 6], \"text\": \"Sun\"}]}\n```",
                "name: O\nformula: 1d6\nresults:\n  - {range: [1, 3], text: 'Rain, then hail', type: 0}\n  - {range: [4, 6], text: Sun, type: 0}",
                "{\"_id\":\"a\",\"results\":[{\"range\":[1,6],\"text\":\"Old\"}]}\n{\"_id\":\"b\",\"results\":[]}\n{\"$$deleted\":true,\"_id\":\"b\"}\n"
                        + "{\"_id\":\"a\",\"results\":[{\"weight\":3,\"text\":\"Rain, then hail\"},{\"weight\":3,\"text\":\"Sun\"}]}"
            })
    void aTableFromAnyBookOrToolGivesTheSameChart(String text) {
        GridImport read = Imports.chart(text);

        assertThat(Imports.told(read)).matches("1?d6: 1-3 Rain, then hail / 4-6 Sun");
        assertThat(Imports.saved(Books.DARK_MAGIC, read).charts()).containsKey("omens");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Rain\\nSun, briefly\\n3 crows                  | d3: 1 Rain / 2 Sun, briefly / 3 3 crows
            Omen,Sign\\nRain,wet\\nSun,-                   | d2: 1 Rain (Sign: wet) / 2 Sun
            d4,Name,Effect\\n1-4,Pit,You fall              | d4: 1-4 Pit: You fall
            d4;Effect\\n1, 3;Rain\\n2;Sun\\n4;             | d4: 1 Rain / 2 Sun / 3 Rain / 4 Nothing happens.
            d20;Effect\\n≤3;Rain\\n4 to 10;Sun\\n>=11;Fog  | d20: 3 or less Rain / 4-10 Sun / 11+ Fog
            1 Rain for\\n10 days\\n2 Sun                   | d2: 1 Rain for 10 days / 2 Sun
            """)
    void rowsAreNumberedAndWordedAsABookMeansThem(String text, String told) {
        assertThat(Imports.told(Imports.chart(text.replace("\\n", "\n")))).isEqualTo(told);
    }

    @Test
    void aRowTakesItsNumbersFromTheOldRowsAndNotTheirConsequences() {
        GridImport read = Imports.into(Books.DARK_MAGIC, "charts/mishaps.csv", "Roll,Result\n3-5,Frogs\n18,Petals");

        assertThat(read.summary()).isEqualTo("It adds 1 row, changes 2 and removes 1.");
        assertThat(Imports.told(read)).contains("2 Until a rest", "3-5 Frogs / 6-7 Foul");
        assertThat(mishap(Imports.saved(Books.DARK_MAGIC, read), 11).changes()).isEmpty();
    }

    @Test
    void aTableOnAnotherDieIsRolledOnItsOwn() {
        GridImport read =
                Imports.into(Books.DARK_MAGIC, "charts/mishaps.csv", "d100,Effect\n01-50,Frogs\n51-00,Petals");

        assertThat(read.warnings().toString()).contains("rolled on its own d100");
        assertThat(mishap(Imports.saved(Books.DARK_MAGIC, read), 80).summary()).contains("petals");
        assertThat(Imports.into(Books.DARK_MAGIC, "charts/mishaps.csv", "Roll,Effect\n01-50,Frogs\n51-00,Petals")
                        .warnings()
                        .toString())
                .contains("row 51-100 and those after it will never come up");
    }

    private static Ruling mishap(Rulebook book, int face) {
        return Books.rule(
                book,
                "cast",
                "{actor: {sorcery: 3}, input: {difficulty: 12}, rolls: {check: [1], mishaps: [%d]}}".formatted(face));
    }

    @Test
    void aHundredRowsWithoutConsequencesGiveOneNote() {
        assertThat(Imports.chart("d100,Effect\n"
                                + IntStream.rangeClosed(1, 100)
                                        .mapToObj(n -> n + ",Omen " + n)
                                        .collect(joining("\n")))
                        .warnings())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Omens\\n\\nd6,Effect\\n1,Rain\\n02-Jun,Sun            | your file:5: Cell A5: "02-Jun" is no range
            Omens\\n\\nd6,Effect,damage\\n1-5,Rain,\\n6,Sun,lots  | your file:5: Cell C5: damage
            Omens\\n\\nd6,Effect\\n1-4,Rain\\n4-6,Sun             | (row-1, at your file:4)
            d6,Effect                                             | no rows
            %PDF-1.7                                              | This is a PDF
            MANIFEST-000002                                       | fvtt package unpack
            <html><table></table>                                 | HTML
            {"name": "Fog"}                                       | no table
            """)
    void aFaultSpeaksOfTheUsersOwnFile(String text, String words) {
        assertThatThrownBy(() -> Imports.chart(text.replace("\\n", "\n")))
                .hasMessageContaining(words)
                .hasMessageNotContaining("house-rules");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
    d4 Find d4 Find;1 A hand 3 A ring;2 A coin 4 Dice => d4: 1 A hand / 2 A coin / 3 A ring / 4 Dice
    1 Rats 3 Bats 5 Cats;2 Eels 4 Owls 6 Ants => d6: 1 Rats / 2 Eels / 3 Bats / 4 Owls / 5 Cats / 6 Ants
    1-2 A pot-;ted plant.;104;CHAPTER 3;3-4 Eclipse;* Reroll indoors. => d4: 1-2 A potted plant. / 3-4 Eclipse
    1 Rats;2 Stunned for;3 rounds.;3 Bats => d3: 1 Rats / 2 Stunned for 3 rounds. / 3 Bats
    d10,Result;1-9,Rats;0,Bats => d10: 1-9 Rats / 10 Bats
    d100,Result;00-49,Rats;50-99,Bats => d100: 1-49 Rats / 50-99 Bats / 100 Rats
    Encounter,Chance;Rats,70%;Lich,30% => d100: 1-70 Rats / 71-100 Lich
    d2,Result,GM Notes;1-2,A chest,trapped => d2: 1-2 A chest
    |d2|Result|;|-|-|;|1|A crow %%the witch%%|;|2|[[Goblin\\|The king]] <!-- a lie -->| => d2: 1 A crow / 2 The king
    """)
    void whatIsPrintedAroundTheRowsIsToldFromThem(String lines, String chart) {
        assertThat(Imports.told(Imports.chart(lines.replace(';', '\n')))).isEqualTo(chart);
    }

    @Test
    void aRowWithOtherWordsLosesTheConsequencesOfTheLastImport() {
        Rulebook book =
                Imports.saved(Books.DARK_MAGIC, Imports.chart("d2,Result,then,GM only\n1-2,Loot,treasure,cursed"));

        assertThat(book.charts().get("omens").rows().get(0).cells()).containsEntry("secret", "cursed");
        assertThat(Imports.saved(book, Imports.into(book, "charts/omens.csv", "d2,Result\n1-2,Calm"))
                        .charts()
                        .get("omens")
                        .rows()
                        .get(0)
                        .cells())
                .isEmpty();
    }

    @Test
    void aTableOnTheRulesOwnDieKeepsTheRowsBeyondIt() {
        assertThat(Imports.told(
                        Imports.into(Books.DARK_MAGIC, "charts/mishaps.csv", "d20,Result\n1-10,Frogs\n11-20,Toads")))
                .contains("Toads / 21 ");
    }

    @Test
    void playersDoNotGetAColumnOfAListThatIsHeadedForTheGm() {
        Rulebook book = Imports.saved(
                Books.AMAR,
                Imports.into(Books.AMAR, "lists/spells.csv", "Name,GM notes,Page\nHeat spells,,\nSweat,cursed,12"));

        assertThat(RulesView.whole(book).list("spells").csv())
                .contains("cursed")
                .containsOnlyOnce("\nSweat,");
        assertThat(RulesView.withoutSecrets(book).list("spells").columns())
                .contains("page")
                .doesNotContain("gm notes");
    }

    @Test
    void aByteOrderMarkSaysHowToReadTheBytes() {
        String text = "\uFEFFd2\tEffect\r\n1-2\tSüß";

        assertThat(Imports.told(
                        GridImport.of(Books.DARK_MAGIC, ImportOptions.of("charts/omens.csv"), text.getBytes(UTF_16LE))))
                .isEqualTo("d2: 1-2 Süß");
        assertThatThrownBy(() -> GridImport.of(
                        Books.DARK_MAGIC,
                        ImportOptions.of("charts/omens.csv"),
                        text.substring(1).getBytes(ISO_8859_1)))
                .hasMessageContaining("not UTF-8");
    }

    @Test
    void aFileThatEditsByKeyKeepsItsColumnsWhateverTheyAreCalled() {
        Rulebook book = Books.AMAR.under(Books.house("charts/criticals.csv", "key,die,name,weight\nsurge,d8,Surge,2"));

        assertThat(book.charts().get("criticals").at(4).orElseThrow().cells())
                .containsAllEntriesOf(Map.of("die", "d8", "name", "Surge", "weight", "2"));
    }
}
