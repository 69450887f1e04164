package dev.spellcourt.rulebook;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.authoring.Lint;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.schema.BadInput;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayersTest {
    private static final String VOICE = "Holding back the words hinders the roll";

    @Test
    void optionsAndChartsNeedNoCompilerAndEqualRulesAreShared() {
        HouseRules house = Books.house("charts/mishaps.csv", "key,text\nglow,A faint shine.")
                .amended(Books.edit("{options: {defilingLimit: 25}}"));
        Rulebook book = Books.DARK_MAGIC.under(house);
        assertThat(book.action("cast").network())
                .isSameAs(Books.DARK_MAGIC.action("cast").network());
        assertThat(Books.DARK_MAGIC.under(house)).isSameAs(book);
    }

    @Test
    void theLaterOfTwoReplacementsWinsAndIsReported() {
        Rulebook book = Books.AMAR.under(Books.house("voice.drl", "rule \"" + VOICE + "\" @off when then end")
                .withVariants(List.of("hedge-magic")));
        assertThat(Books.rule(
                                book,
                                "cast",
                                "{actor: {aptitude: 1}, input: {spell: {path: x, dr: 1}, vocal: none}, rolls: {check: [4]}}")
                        .check()
                        .total())
                .isEqualTo(4);
        assertThat(Lint.ofHouseRules(book).warnings())
                .anyMatch(warning -> warning.message()
                        .contains("also replaced or switched off at amar/variants/hedge-magic/mumbling.drl:1"));
    }

    @Test
    void aRowThatLosesItsRuleIsReported() {
        Rulebook book = Books.DARK_MAGIC.under(
                Books.house("calm.drl", "rule \"A sense is lost until rest\" @off when then end"));
        assertThat(Lint.ofHouseRules(book).warnings())
                .singleElement()
                .extracting(Fault::message)
                .isEqualTo("The row \"lost-sense\" of mishaps has lost its rule.");
    }

    @Test
    void aLayerMayAddAnInputAndAnOption() {
        Rulebook book =
                Books.AMAR.under(Books.house("staff.drl", """
                declare Staff @action("cast") staff : boolean end
                declare StaffOptions @options staffBonus : int = 1 end
                rule "A staff helps" @phase(modify) when Staff( staff ) StaffOptions( $bonus : staffBonus ) then insert( Term.toRoll( $bonus, "staff" ) ); end
                """).amended(Books.edit("{options: {staffBonus: 2}}")));
        assertThat(Books.rule(
                                book,
                                "cast",
                                "{actor: {aptitude: 1}, input: {spell: {path: x, dr: 1}, staff: true}, rolls: {check: [4]}}")
                        .check()
                        .total())
                .isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            a.drl              | rule "The die is a d2O" @off when then end                      | Did you mean "The die is a d20"?
            a.drl              | rule "The die is a d20" when Working() then end                 | @replaces
            a.drl              | rule "The die is a d20" @replaces when Working() then end       | Add @phase(roll)
            a.drl              | rule "A" when Row( chart == "mishaps", key == "taer" ) then end | Did you mean tear?
            a.drl              | rule "A" when Options( missingMishapRow == "23" ) then end      | no missingMishapRow "23"
            a.drl              | rule "A" when Options( defilingLimt > 1 ) then end              | Did you mean defilingLimit?
            a.drl              | rule "A neighbour stands in for the missing row 23" @off when then end | no row for 23
            a.drl              | rule "A" when Person( role == "Close" ) then end                | Did you mean close?
            a.drl              | declare Mine extends Sheet level : int end                      | exists already
            charts/mishaps.csv | key,edit\\nbeacon,remove                                        | no row for 11
            charts/mishaps.csv | from,key,text\\n11,mine,Mine                                    | overlaps
            charts/mishaps.csv | key,edit\\nbacon,remove                                         | Did you mean beacon?
            charts/forms.csv   | from,key,text\\n13,mine,Mine\\n15,more,More                     | no row for 14
            charts/formulas.csv | from,key,text\\n7,mine,Mine                                    | can reach row 7
            charts/mishaps.csv | key,close\\nexplosion,lots                                      | no whole number
            mishaps.csv        | key,text\\nglow,Shine                                           | Nothing reads
            """)
    void aLayerThatCannotWorkIsRejected(String path, String text, String words) {
        assertThatThrownBy(() -> RuleCheck.houseRules(Books.DARK_MAGIC, Books.house(path, text.replace("\\n", "\n"))))
                .isInstanceOf(BrokenRules.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../escape.drl", "/etc/x.drl", "a\\b.drl", "notes.txt"})
    void aPathMustStayInsideTheFolder(String path) {
        assertThatThrownBy(() -> Books.house(path, ""))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("plain path");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Person( $all : tattoos ) String( this == "Ice" ) from $all |
        Person( $all : tattoos ) Cast( spell memberOf $all )       |
        Person( tattoos contains "ice", tattoos.size() == 1 )      |
        Person( hitPoints * 2 > level + 10 )                       |
        Cast( spell str[startsWith] "I" )                          |
        Cast( $how : defiling )                                    | if ( $how == "local" )
        $person : Person()                                         | if ( $person.isAttuned() )
        """)
    void whatADesignerWouldWriteFirstWorks(String when, String test) {
        Rulebook book = Books.DARK_MAGIC.under(Books.house(
                "mine.drl",
                "package mine;\ndialect \"java\"\nrule \"Mine\" @phase(modify) when %s then %s insert( new Tag( \"mine\" ) ); end"
                        .formatted(when, requireNonNullElse(test, ""))));
        assertThat(Books.rule(
                                book,
                                "cast",
                                "{actor: {tattoos: [Ice], attuned: true}, input: {spell: Ice, difficulty: '12', defiling: LOCAL}, rolls: {check: [10]}}")
                        .tags())
                .containsExactly("mine");
    }

    @Test
    void aConditionOnAValueThatIsLeftOutDoesNotHold() {
        Rulebook book = Books.DARK_MAGIC.under(Books.house(
                "mine.drl",
                "rule \"Mine\" when Cast( spell.startsWith( \"I\" ) ) then insert( new Tag( \"mine\" ) ); end"));
        assertThat(Books.rule(book, "cast", "{input: {difficulty: 12}, rolls: {check: [10]}}")
                        .tags())
                .isEmpty();
    }
}
