package dev.spellcourt.ruling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.BadInput;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
    private static final String CAST = "actor: {aptitude: 5}, input: {spell: {path: fire, dr: 9}}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rolls: {check: [7]}              | rolls.check[0] must be a face of the O6
            rolls: {check: [4, 4]}           | rolls.check has faces left over
            rols: {}                         | Did you mean rolls?
            others: [{as: friend}]           | others[0].as must be one of willing
            options: {doubles: never}        | options.doubles must be one of anywhere, opening
            world: {time: 1e30}              | world.time must be a whole number
            """)
    void aBadRequestNamesTheFieldAndWhatIsAllowed(String part, String message) {
        assertThatThrownBy(() -> Books.rule(Books.AMAR, "cast", "{" + CAST + ", " + part + "}"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @Test
    void tooManyTargetsAreRefused() {
        String others = "{as: willing},".repeat(Request.MAX_OTHERS + 1);
        assertThatThrownBy(() -> Books.rule(Books.AMAR, "cast", "{" + CAST + ", others: [" + others + "]}"))
                .hasMessageContaining("0 to 500");
    }

    @Test
    void aSeedRepeatsAndRollRestFinishesAThrow() {
        String request = "{" + CAST + ", seed: 7, rollRest: true, rolls: {check: [6]}}";
        Ruling ruling = Books.rule(Books.AMAR, "cast", request);
        assertThat(ruling.rolls().get("check")).startsWith(6).hasSizeGreaterThan(1);
        assertThat(Books.rule(Books.AMAR, "cast", request)).isEqualTo(ruling);
    }

    @Test
    void eachTermAndEachTracedRulePointsAtItsSource() {
        Ruling ruling = Books.rule(Books.AMAR, "cast", "{" + CAST + ", rolls: {check: [4]}}");
        assertThat(ruling.check().terms())
                .extracting(Ruling.Addend::reason)
                .containsExactly("O6", "fire lore", "DR", "spell level");
        assertThat(ruling.trace())
                .isNotEmpty()
                .allSatisfy(fired -> assertThat(Books.AMAR
                                .sources()
                                .files()
                                .get(fired.file().substring("amar/".length()))
                                .lines()
                                .toList()
                                .get(fired.line() - 1))
                        .contains(fired.rule()));
    }

    @Test
    void rulingsOnManyThreadsShareNothing() {
        IntFunction<Ruling> cast = seed -> Books.rule(Books.AMAR, "cast", "{" + CAST + ", seed: " + seed + "}");
        assertThat(IntStream.range(0, 500).parallel().mapToObj(cast).toList())
                .isEqualTo(IntStream.range(0, 500).mapToObj(cast).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            $t : Toss( calls >= 0 ) | modify( $t ) { setCalls( 1 ) }               | 1 | still
            $t : Toss()             | while ( $t.getCalls() == 0 ) { }             | 5 | still working
            $t : Toss()             | insert( new Tag( "" + 1 / $t.getCalls() ) ); | 5 | by zero
            Toss()                  | insert( new RollDie( "x", "O7" ) );          | 1 | unknown die
            Toss()                  | insert( new Outcome( "a", "b" ) );           | 1 | second outcome
            """)
    void aRuleThatGoesWrongIsStoppedAndNamed(String when, String then, int line, String message) {
        Rulebook book = Books.coinWith(
                "wrong.drl", "rule \"Wrong\" @phase(apply)\nwhen\n" + when + "\nthen\n" + then + "\nend");
        assertThatThrownBy(() -> Books.rule(book, "toss", "{}"))
                .isInstanceOf(RuleFailure.class)
                .hasMessageContainingAll("coin/wrong.drl:" + line, "\"Wrong\"", message);
    }
}
