package dev.spellcourt.table.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import java.util.List;
import org.junit.jupiter.api.Test;

class HouseDifferencesTest {
    private static List<String> differences(Rulebook game, String house) {
        return RulesView.whole(game.under(HouseRules.NONE.amended(Books.edit(house))))
                .differences();
    }

    @Test
    void eachKindOfChangeIsOneSentence() {
        assertThat(differences(Books.DARK_MAGIC, """
            options: {defilingLimit: 23}
            files:
              charts/mishaps.csv: "from,key,text,damage\\n23,frogs,Frogs deal {damage}.,2"
              off.drl: rule "Sorcery adds to the roll" @off when then end
              luck.drl: |
                declare Luck @action("cast") lucky : boolean @doc("A good day.") end
                rule "Luck adds 1" @phase(modify) when Luck( lucky ) then insert( Term.toRoll( 1, "luck" ) ); end
            """))
                .satisfiesExactly(
                        option -> assertThat(option).startsWith("Defiling limit is 23, not 20."),
                        field -> assertThat(field).isEqualTo("The action cast takes \"lucky\". A good day."),
                        gone -> assertThat(gone).isEqualTo("No longer holds: Sorcery adds to the roll."),
                        rule -> assertThat(rule).isEqualTo("New rule: Luck adds 1."),
                        row -> assertThat(row).isEqualTo("Mishaps, row 23 is new: Frogs deal 2. (damage 2)"));
    }

    @Test
    void nothingSecretIsNamed() {
        assertThat(differences(Books.DARK_MAGIC, """
            options: {doom: 3}
            files:
              charts/mishaps.csv: "key,secret\\nglow,A demon sees it."
              curse.drl: |
                declare Curse extends Sheet cursed : boolean @secret end
                declare Doom @options doom : int @secret end
                rule "The cursed fail" @phase(modify) when Cast() Curse( actor, cursed ) then insert( Term.toRoll( -9, "luck" ) ); end
            """)).isEmpty();
    }

    @Test
    void aRowThatOnlyMovesIsToldSo() {
        assertThat(differences(Books.DARK_MAGIC, "{files: {charts/mishaps.csv: \"key,from\\nweather,6\\nfire,7-9\"}}"))
                .containsExactly("Mishaps, row 6-7 is now row 6.", "Mishaps, row 8-9 is now row 7-9.");
    }

    @Test
    void anOptionAtItsDefaultIsNoDifference() {
        assertThat(differences(Books.DARK_MAGIC, "{options: {defilingLimit: 20}}"))
                .isEmpty();
    }
}
