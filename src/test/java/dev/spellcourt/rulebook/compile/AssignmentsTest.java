package dev.spellcourt.rulebook.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.ruling.Ruling;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where DRL here differs from stock Drools. */
class AssignmentsTest {
    private static final String TYPES = """
            declare Hero extends Sheet
                hp : Integer = 10
                XP : long
                title : String
                full : Integer
                skills : Names
            end
            declare Fight @action("fight") @others("foe")
                spell : String
                mode : String = "wild"
            end
            declare Lamp
                lit : boolean
            end
            declare Holder
                lamp : Lamp
            end
            """;

    @Test
    void fieldsAreReadAndWrittenInThenInAChoiceAndInFunctions() {
        Ruling ruling = fight("""
            function void reward(Hero $hero) { $hero.XP += $hero.hp; }
            rule "Hit" @phase(apply) when Fight() $hero : Hero( actor )
            then $hero.hp -= 2; reward( $hero ); insert( new Note( $hero.actor ? $hero.name + " " + $hero.hp : $hero.title ) ); end
            rule "Seen" @phase(report) when Hero( hp == 8, XP == 8 ) then insert( new Note( "seen" ) ); end""");
        assertThat(notes(ruling)).containsExactly("the actor 8", "seen");
    }

    @Test
    void rulesThatAssignWhatTheyTestFireOnceEach() {
        Ruling ruling = fight("""
            rule "Tell" @phase(apply) when Fight() Hero( actor, hp > 0 ) then insert( new Note( "up" ) ); end
            rule "One" @phase(apply) when Fight() $hero : Hero( hp > 0 ) then $hero.hp -= 1; end
            rule "Two" @phase(apply) when Fight() $hero : Hero( hp > 0 ) then $hero.setHp( $hero.getHp() - 2 ); end
            rule "Modify" @phase(apply) when Fight() $hero : Hero( !actor, hp > 3 ) then modify( $hero ) { hp -= 2 } end""");
        assertThat(notes(ruling)).containsExactly("up");
        assertThat(Stream.of(0, 1, 2).map(seat -> ruling.sheet(seat).path("hp").asInt()))
                .containsExactly(7, 3, 3);
    }

    @Test
    void aFactThatNothingMatchedAtFirstCanStillBeChanged() {
        assertThat(notes(fight("""
            rule "Make" @phase(prepare) when Fight() then Lamp lamp = new Lamp( false ); insert( lamp ); insert( new Holder( lamp ) ); end
            rule "Light" @phase(apply) when Holder( $lamp : lamp ) then modify( $lamp ) { lit = true } end
            rule "See" @phase(report) when Lamp( lit ) then insert( new Note( "lit" ) ); end"""))).containsExactly("lit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Fight( mode == "wild" ) or Hero( actor )                           ; 1
            Hero( role == "foe" ) ( Fight( mode == "wild" ) or Hero( actor ) ) ; 2
            $h : Hero( role == "foe" ) or $h : Hero( hp > 0 )                  ; 3
            Fight( spell.startsWith( "Ice" ) || mode == "wild" )               ; 1
            Fight( mode == "wild" || spell.startsWith( "Ice" ) )               ; 1
            Fight( !( spell.startsWith( "Ice" ) && mode == "tame" ) )          ; 1
            Fight( spell.startsWith( "Ice" ) || mode == "tame" )               ; 0
            Fight( mode == "tame" or mode == "wild" and spell == null )        ; 1
            $h : Hero( actor, skills.size == 0 ) eval( $h.skills.size == 0 )   ; 1
            Fight() String() from words()                                      ; 2
            Hero( actor, isFull( this ) )                                      ; 1
            """)
    void aRuleFiresThisOften(String when, int times) {
        assertThat(notes(fight("""
            function String[] words() { return new String[] {"a", "b"}; }
            function boolean isFull(Hero hero) { return hero.full <= hero.hp; }
            rule "Fill in" @phase(prepare) when $hero : Hero( full == null ) then $hero.full = 10; end
            rule "Count" @phase(modify) when %s then insert( new Note( "fired" ) ); end""".formatted(when)))).hasSize(times);
    }

    @Test
    void aMissingValueInsideAFunctionIsReported() {
        assertThatThrownBy(() -> fight("""
            function boolean isIcy(String spell) {
                return spell.startsWith( "Ice" );
            }
            rule "Icy" @phase(modify) when Fight( isIcy( spell ) ) then end"""))
                .isInstanceOf(RuleFailure.class)
                .hasMessageContainingAll("rules.drl:2", "Icy", "not there");
    }

    private static Ruling fight(String drl) {
        return Books.rule(
                Books.LOADER.load(new Sources("fight", Map.of("types.drl", TYPES, "rules.drl", drl))),
                "fight",
                "{others: [{as: foe}, {as: foe}]}");
    }

    private static List<String> notes(Ruling ruling) {
        return ruling.notes().stream().map(Ruling.Remark::text).toList();
    }

    @Test
    void aConditionSeesAChangeThroughTheFactThatHoldsIt() {
        assertThat(notes(fight("""
    rule "Make" @phase(prepare) when Fight() then insert( new Holder( new Lamp( false ) ) ); end
    rule "Light" @phase(apply) when $holder : Holder() then $holder.lamp.lit = true; end
    rule "Lit" @phase(report) when Holder( lamp.lit ) then insert( new Note( "lit" ) ); end
    rule "Dark" @phase(report) when Holder( !lamp.lit ) then insert( new Note( "dark" ) ); end"""))).containsExactly("lit");
    }
}
