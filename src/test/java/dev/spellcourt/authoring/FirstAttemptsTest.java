package dev.spellcourt.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.odds.Comparison;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A house rule that is written the obvious way works, or is refused with what would. */
class FirstAttemptsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            apply   | Outcome( name == "fail" )                  | ''                                                     | Did you mean failure?
            apply   | Tag( name == "mishaps" )                   | ''                                                     | Did you mean mishap?
            apply   | Roll( name == "cast" )                     | ''                                                     | There is no roll "cast"
            apply   | Roll( marked( "botch" ) )                  | ''                                                     | There is no mark
            report  | Value( name == "efect" )                   | ''                                                     | Did you mean effect?
            apply   | Answer( name == "mishp" )                  | ''                                                     | Did you mean mishap?
            apply   | Effect( kind == "mlid" )                   | ''                                                     | Did you mean mild?
            apply   | Verdict( result == "fail" )                | ''                                                     | Did you mean failure?
            resolve | Check( tied )                              | insert( new Verdict( "sucess", 0 ) );                  | Did you mean success?
            modify  | Cast()                                     | insert( Term.toRoll( 1, "x" ).of( "mishaps" ) );       | Term.onChart
            modify  | Verdict()                                  | ''                                                     | Write @phase(resolve)
            modify  | Roll( value == 20 )                        | insert( Term.toRoll( 1, "x" ) );                       | @phase(react)
            roll    | Cast() not Roll( value == 1 )              | ''                                                     | "not Roll" would always hold
            modify  | Cast() not MishapDue()                     | ''                                                     | "not MishapDue" would always hold
            report  | Cast() $p : Person( actor )                | insert( new Damage( $p, 1 ) );                         | This Damage would come too late
            apply   | Cast()                                     | insert( new MishapDue() );                             | Write @phase(resolve)
            modify  | Cast() Ritual()                            | ''                                                     | no action has all of Cast, Ritual
            modify  | Cast( level == 1 )                         | ''                                                     | Person( actor, level
            modify  | $cast : Cast()                             | insert( Term.toRoll( $cast.sorcery, "x" ) );           | It belongs to Person
            apply   | $p : Person( actor )                       | insert( Effect.on( $p, "x" ).lasting( "2 ronds" ) );   | is no length of time
            apply   | Person( level = 3 )                        | ''                                                     | write ==
            apply   | Person( effects.size > 0 )                 | ''                                                     | Effect( onActor )
            apply   | Hours( $h : count ) $p : Person()          | $p.hitPoints -= $h;                                    | (int)
            apply   | $p : Person( actor )                       | $p.name = "Bo";                                        | name
            """)
    void aRuleIsRefusedWithItsRemedy(String phase, String when, String then, String remedy) {
        assertRefused(
                Map.of("house.drl", "rule \"House\" @phase(%s)\nwhen\n%s\nthen\n%s\nend".formatted(phase, when, then)),
                remedy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            effect,lasts | Frogs       | dazed,1 huor | or write rest
            damage       | Frogs       | 2d           | cannot be read as dice
            damage       | Frogs       | lots         | must be a whole number
            effect,on    | Frogs       | wet,all      | caster, everyone, place
            damge        | Frogs       | 2            | Did you mean damage?
            lasts        | Frogs       | 1 hour       | Also fill in the column effect
            damage       | {dmg} frogs | 2            | Nothing fills {dmg}
            """)
    void aRowIsRefusedWithItsRemedy(String headings, String text, String cells, String remedy) {
        assertRefused(
                Map.of("charts/mishaps.csv", "from,key,text,%s\n23,frogs,%s,%s".formatted(headings, text, cells)),
                remedy);
    }

    @Test
    void aRuleThatWouldCountAColumnTwiceIsRefused() {
        assertRefused(
                Map.of("charts/mishaps.csv", "from,key,text,damage\n23,frogs,Frogs,2", "frogs.drl", """
            rule "Frogs hurt" @phase(apply) when $row : Row( chart == "mishaps", key == "frogs" ) $p : Person( actor )
            then insert( new Damage( $p, $row.number( "damage" ) ) ); end"""),
                "would count it twice");
    }

    @Test
    void aRetiredRuleLeadsToItsRow() {
        assertRefused(
                Map.of("off.drl", "rule \"Gibberish lasts until rest\" @off when then end"),
                "Edit the cells of gibberish in charts/mishaps.csv");
    }

    @Test
    void aDashEmptiesACellAndARulingNoteGoesWithItsMechanic() {
        Rulebook book = RuleCheck.houseRules(
                Books.DARK_MAGIC, Books.house("charts/mishaps.csv", "key,effect,lasts\ngibberish,-,\nglow,,1d4 hours"));
        String fumbled = "{input: {difficulty: 2}, rolls: {check: [1], amount: [2], mishaps: [%d]}}";
        assertThat(Books.rule(book, "cast", fumbled.formatted(2)).actor().path("effects"))
                .isEmpty();
        Ruling glow = Books.rule(book, "cast", fumbled.formatted(4));
        assertThat(glow.actor().at("/effects/0/until").asInt()).isEqualTo(7_200);
        assertThat(glow.notes()).isEmpty();
    }

    @Test
    void aHouseOutcomeTakesThePlaceOfTheGamesButTwoFail() {
        String rule =
                "rule \"%s\" @phase(conclude) when Cast() then insert( new Outcome( \"triumph\", \"done\" ) ); end\n";
        String request = "{input: {difficulty: 9}, rolls: {check: [5]}}";
        assertThat(Books.rule(Books.DARK_MAGIC.under(Books.house("a.drl", rule.formatted("A"))), "cast", request)
                        .outcome())
                .isEqualTo("triumph");
        assertThatThrownBy(() -> Books.rule(
                        Books.DARK_MAGIC.under(Books.house("a.drl", rule.formatted("A") + rule.formatted("B"))),
                        "cast",
                        request))
                .hasMessageContaining("second outcome");
    }

    @Test
    void savingNamesEachNewRuleThatNothingFires() {
        String rule = "rule \"Level %d\" @phase(modify) when Cast() Person( actor, level == %1$d ) then end\n";
        Rulebook before = Books.DARK_MAGIC.under(Books.house("a.drl", rule.formatted(98)));
        Rulebook after = Books.DARK_MAGIC.under(
                Books.house("a.drl", rule.formatted(1) + rule.formatted(98) + rule.formatted(99)));
        assertThat(Audit.ofHouseRules(after, before).warningsOnSaving())
                .singleElement()
                .asString()
                .contains("new rule \"Level 99\"");
    }

    @Test
    void aComparisonTakesAnInputThatOnlyOneSideDeclares() {
        Rulebook staff = Books.DARK_MAGIC.under(Books.house("a.drl", """
            declare Staff @action("cast") @others("helper") staff : boolean end
            rule "Staff" @phase(modify) when Staff( staff ) then insert( Term.toRoll( 2, "staff" ) ); end"""));
        Comparison both = Comparison.of(
                Books.DARK_MAGIC,
                staff,
                "cast",
                Request.read(Books.json("{input: {difficulty: 11, staff: true}, others: [{as: helper}]}")));
        assertThat(Stream.of(both.before(), both.after())
                        .map(odds -> odds.outcomes().get("success")))
                .containsExactly(0.5, 0.6);
    }

    private static void assertRefused(Map<String, String> files, String remedy) {
        assertThatThrownBy(() -> RuleCheck.houseRules(
                        Books.DARK_MAGIC, HouseRules.NONE.amended(new HouseRules.Edit(null, null, files))))
                .isInstanceOf(BrokenRules.class)
                .hasMessageContaining(remedy);
    }

    @Test
    void aNewChartHasConsequencesToo() {
        Rulebook book = RuleCheck.houseRules(
                Books.AMAR,
                HouseRules.NONE.amended(
                        new HouseRules.Edit(
                                null,
                                null,
                                Map.of(
                                        "charts/accidents.csv",
                                        "d2,key,text,damage,source\n1-2,bang,Bang,2,p12",
                                        "a.drl",
                                        "rule \"Accident\" @phase(resolve) when Cast() then insert( new RollOnChart( \"accidents\" ) ); end"))));
        assertThat(Books.rule(
                                book,
                                "cast",
                                "{actor: {aptitude: 3, bodyPoints: 9}, input: {spell: {path: x, dr: 1}}, rolls: {check: [3], accidents: [1]}}")
                        .actor()
                        .path("bodyPoints")
                        .asInt())
                .isEqualTo(7);
    }

    @Test
    void arithmeticOnAFieldThatMayBeMissingIsRefused() {
        HouseRules house = Books.house(
                "a.drl", "rule \"Hurt\" @phase(apply) when Cast() $p : Person( actor ) then $p.bodyPoints -= 1; end");
        assertThatThrownBy(() -> RuleCheck.houseRules(Books.AMAR, house)).hasMessageContaining("bodyPoints != null");
    }

    @Test
    void aFactThatTheGameTestsWithNotComesInTimeInTheSamePhase() {
        Rulebook book = RuleCheck.houseRules(
                Books.AMAR,
                Books.house(
                        "a.drl",
                        "rule \"Free\" @phase(apply) when Cast() Outcome( name == \"failure\" ) then insert( new CostSpared() ); end"));
        assertThat(Books.rule(
                                book,
                                "cast",
                                "{actor: {aptitude: 3}, input: {spell: {path: x, dr: 9}}, rolls: {check: [3]}}")
                        .actor()
                        .path("aptitude")
                        .asInt())
                .isEqualTo(3);
    }
}
