package dev.spellcourt.ruling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.odds.BruteForce;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.source.BrokenRules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReactionsTest {
    private static final String CAST = "actor: {sorcery: 3}, input: {difficulty: 15}";
    private static final String ADVANTAGE =
            "rule \"Blessed\" @phase(modify) when Cast() then insert( new Advantage( \"check\" ) ); end\n";
    private static final String FATE = """
            declare Fate extends Sheet
                fate : int = 2
            end
            rule "Offer fate" @phase(react) when Check( !reached ) Fate( actor, fate > 0 )
            then insert( Question.toPlayer( "fate", "Spend fate?", "yes", "no" ) ); end
            rule "Spend fate" @phase(react) when Answer( name == "fate", value == "yes" ) $f : Fate( actor, fate > 0 )
            then modify( $f ) { setFate( $f.getFate() - 1 ) } insert( new Reroll( "check" ) ); end
            """;
    private static final String LUCK = """
            rule "Luck closes a small gap" @phase(react) when Check( margin == -1 || margin == -2 )
            then insert( Term.toRoll( 2, "luck" ) ); end
            """;

    @Test
    void advantageAndDisadvantageCancel() {
        assertThat(cast(ADVANTAGE, "rolls: {check: [4, 17]}").rethrows())
                .containsExactly(new Ruling.Rethrow("check", 0, "advantage", List.of(4, 17), 17));
        assertThat(cast(
                                ADVANTAGE
                                        + ADVANTAGE.replace("Blessed", "Cursed").replace("Adv", "Disadv"),
                                "rolls: {check: [4]}")
                        .check()
                        .total())
                .isEqualTo(8);
    }

    @Test
    void separateHouseRulesStackAndEachReactsOnce() {
        Ruling ruling = cast(ADVANTAGE + FATE + LUCK, "rolls: {check: [2, 3, 10, 5]}, choices: {fate: 'yes'}");
        assertThat(ruling.outcome()).isEqualTo("success");
        assertThat(ruling.actor().path("fate").asInt()).isEqualTo(1);
        assertThat(ruling.check().terms())
                .extracting(Ruling.Addend::reason)
                .contains("d20 with advantage and reroll: 2, 3, 10, 5", "luck");
    }

    @ParameterizedTest
    @ValueSource(strings = {ADVANTAGE + LUCK, FATE, FATE + LUCK})
    void theOddsSeeEachThrow(String drl) {
        BruteForce.confirm(
                Books.DARK_MAGIC.under(Books.house("house.drl", drl)),
                "cast",
                Books.json("{" + CAST + ", choices: {fate: 'yes'}}"),
                0);
    }

    @Test
    void whatFollowedFromTheFirstThrowIsTakenBack() {
        Ruling ruling = Books.rule(
                Books.AMAR.under(Books.house("fate.drl", FATE)),
                "cast",
                "{actor: {aptitude: 5, lores: {fire: 6}}, input: {spell: {path: fire, dr: 9}}, rolls: {check: [1, 1, 5, 5]}, choices: {fate: 'yes'}}");
        assertThat(ruling.outcome()).isEqualTo("success");
        assertThat(ruling.tags()).doesNotContain("fumble");
        assertThat(ruling.draws()).isEmpty();
    }

    @Test
    void aChartTakesDisadvantageAndTerms() {
        Ruling ruling = Books.rule(
                Books.DARK_MAGIC.under(Books.house("mild.drl", """
            rule "Mild" @phase(resolve) when exists MishapDue() then insert( new Disadvantage( "mishaps" ) ); insert( Term.onChart( "mishaps", -5, "safe magic" ) ); end""")),
                "cast",
                "{" + CAST + ", rolls: {check: [1], mishaps: [19, 8]}, rollRest: true}");
        assertThat(ruling.draws())
                .singleElement()
                .satisfies(draw -> assertThat(draw.terms())
                        .extracting(Ruling.Addend::amount)
                        .contains(8, -5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            roll    | $r : Roll( name == "check" )         | delete( $r );                              | insert( new Reroll( "check" ) );
            resolve | $l : Landing( chart == "mishaps" )   | delete( $l );                              | insert( new Disadvantage( "mishaps" ) );
            resolve | exists MishapDue()                   | insert( Term.toRoll( -5, "safe magic" ) ); | insert( Term.onChart( "mishaps", -5, "safe magic" ) );
            resolve | Check( !reached )                    | insert( new Reroll( "check" ) );           | @phase(react)
            react   | Check( !reached )                    | insert( new Advantage( "check" ) );        | @phase(modify)
            modify  | Cast()                               | insert( new Advantage( "chekc" ) );        | Did you mean check?
            roll    | Cast()                               | insert( new RollDie( "x", "2d" ) );        | 2d6+1
            """)
    void whatCannotWorkIsRefusedOnSavingWithWhatWould(String phase, String when, String then, String remedy) {
        HouseRules house =
                Books.house("house.drl", "rule \"House\" @phase(%s) when %s then %s end".formatted(phase, when, then));
        assertThatThrownBy(() -> RuleCheck.houseRules(Books.DARK_MAGIC, house))
                .isInstanceOf(BrokenRules.class)
                .hasMessageContaining(remedy);
    }

    private static Ruling cast(String drl, String fields) {
        return Books.rule(
                Books.DARK_MAGIC.under(Books.house("house.drl", drl)), "cast", "{" + CAST + ", " + fields + "}");
    }

    @Test
    void findingsOfADiscardedThrowGoAndThoseOfAnotherDieCountOnce() {
        Ruling ruling = cast(FATE + """
            rule "Bless" @phase(roll) when Cast() then insert( new RollDie( "bless", "d4" ) ); end
            rule "Bless adds" @phase(roll) when Roll( name == "bless", $v : value ) then insert( Term.toRoll( $v, "bless" ) ); end
            rule "Low" @phase(roll) when Roll( name == "check", value < 3 ) then insert( Term.toRoll( -5, "low" ) ); insert( new Tag( "low" ) ); end
            """, "rolls: {check: [2, 6], bless: [3]}, choices: {fate: 'yes'}");
        assertThat(ruling.check().total()).isEqualTo(13);
        assertThat(ruling.tags()).isEmpty();
    }

    @Test
    void eachOfTwoDrawsHasItsOwnChoice() {
        Ruling ruling = cast(
                "rule \"Second\" @phase(resolve) when exists MishapDue() then insert( new RollOnChart( \"mishaps\", \"d20\" ) ); end",
                "rolls: {check: [1], mishaps: [7], mishaps-2: [19]}, choices: {mishap: the left arm, mishap-2: blind}");
        assertThat(ruling.summary()).contains("the left arm of the caster's is stone", "the caster is blind");
    }
}
