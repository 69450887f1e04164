package dev.spellcourt.ruling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.odds.BruteForce;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChecksTest {
    private static final Rulebook DUEL = Books.coinWith("duel.drl", """
            declare Duelist extends Sheet
                skill : int
            end
            declare Duel @action("duel") @others("foe") end
            rule "Each foe rolls against the actor" @phase(roll) when Duel() $foe : Duelist( role == "foe" )
            then
                insert( new RollDie( "parry", "d4" ).by( $foe ).versus( "check" ) );
                insert( Term.toRoll( $foe.getSkill(), "skill" ).of( "parry" ).by( $foe ) );
            end
            rule "The actor rolls" @phase(roll) when Duel()
            then insert( new RollDie( "check", "2d4" ) ); insert( Term.toRoll( 1, "edge" ) ); insert( Term.against( 4, "ground" ) ); end
            rule "Each has an outcome" @phase(conclude) when $foe : Duelist() $parry : CheckOf( who == $foe )
            then insert( new OutcomeFor( $foe, $parry.isReached() ? "parried" : "hit" ) ); end
            """);
    private static final String GUARDS =
            "others: [{as: foe, sheet: {name: Guard, skill: 1}}, {as: foe, sheet: {name: Guard, skill: 4}}]";

    @Test
    void eachOfTwoNamesakesHasItsOwnOpposedCheck() {
        Ruling ruling = Books.rule(DUEL, "duel", "{" + GUARDS + ", rolls: {check: [2, 3], parry: [4], parry-2: [2]}}");
        assertThat(ruling.checks())
                .extracting(Ruling.Sum::seat, Ruling.Sum::total, Ruling.Sum::against)
                .containsExactly(tuple(1, 5, 6), tuple(2, 6, 6));
        assertThat(ruling.others()).extracting(Ruling.OtherResult::outcome).containsExactly("hit", "parried");
        assertThat(ruling.outcome()).isEqualTo("success");
        BruteForce.confirm(DUEL, "duel", Books.json("{" + GUARDS + "}"), 0);
    }

    @Test
    void whatIsAskedForSaysWhoseDiceTheyAreAndHowThingsStand() {
        assertThat(Json.<JsonNode>tree(Books.rule(DUEL, "duel", "{" + GUARDS + ", rolls: {check: [2, 3], parry: [4]}}")
                        .needs()))
                .isEqualTo(Books.json(
                        "{roll: parry-2, die: d4, sides: 4, seat: 2, by: Guard (no. 2), for: the parry, plus: 4}"));
        assertThat(Json.<JsonNode>tree(Books.rule(DUEL, "duel", "{actor: {name: Ana}, rolls: {}}")
                        .needs()))
                .isEqualTo(
                        Books.json(
                                "{roll: check, die: 2d4, sides: 4, count: 2, seat: 0, by: Ana, for: the check, plus: 1, against: 4}"));
    }

    @Test
    void aDieFileHasAFaceZeroAndMultiplies() {
        Rulebook book = Books.coinWith("dice/stress.csv", """
            state,from,to,add,times,marks,next
            start,0,,0,,botch,
            start,1,,,2,,doubled
            start,2,9,face,,,
            doubled,1,,,2,,doubled
            doubled,2,10,face,,,
            """).under(Books.house("stress.drl", """
            rule "Stress" @phase(roll) when Toss() then insert( new RollDie( "check", "stress" ) ); end
            rule "Botch" when Roll( marked( "botch" ) ) then insert( new Tag( "botch" ) ); end"""));
        assertThat(Books.rule(book, "toss", "{rolls: {check: [1, 1, 5]}}")
                        .check()
                        .total())
                .isEqualTo(20);
        assertThat(BruteForce.confirm(book, "toss", Books.json("{}"), 1e-8).tags())
                .containsEntry("botch", 0.1);
    }

    @Test
    void aCheckWithNoNumberIsAgainstItsOneOpponent() {
        Rulebook book = Books.coinWith("toss.drl", """
            rule "Both" @phase(roll) when Toss() then insert( new RollDie( "check", "d20" ) ); insert( new RollDie( "wind", "d20" ).versus( "check" ) ); end""");
        assertThat(Books.rule(book, "toss", "{rolls: {check: [3], wind: [19]}}")
                        .check()
                        .against())
                .isEqualTo(19);
    }

    @Test
    void advantageHelpsACheckUnderANumber() {
        Rulebook book = Books.coinWith("toss.drl", """
            rule "Under" @phase(roll) when Toss()
            then insert( new RollDie( "check", "d20" ) ); insert( Term.under( 8, "skill" ) ); insert( new Advantage( "check" ) ); end""");
        assertThat(Books.rule(book, "toss", "{rolls: {check: [19, 3]}}").rethrows())
                .containsExactly(new Ruling.Rethrow("check", 0, "advantage", List.of(19, 3), 3));
    }
}
