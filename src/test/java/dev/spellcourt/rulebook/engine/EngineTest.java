package dev.spellcourt.rulebook.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.compile.ClassCache;
import dev.spellcourt.rulebook.compile.Code;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.compile.Compiler;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.ruling.RuleFailure;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Spellcourt runs consequences and empties sessions itself. DRL must still mean what Drools' manual says. */
class EngineTest {
    private static final String COUNTER = """
            declare Count n : int end
            rule "Start" @phase(prepare) when Toss( $calls : calls ) then insert( new Count( $calls ) ); end
            rule "Tell" @phase(report) when Count( $n : n ) then insert( Value.among( "seen", $n ) ); end
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rule "Until" when $c : Count( n < 5 ) then modify( $c ) { setN( $c.getN() + 1 ) } end                      | [5]
            rule "Update" when $c : Count( n < 5 ) then $c.setN( $c.getN() + 1 ); update( $c ); end                    | [5]
            rule "Once" no-loop true when $c : Count( n < 5 ) then modify( $c ) { setN( $c.getN() + 1 ) } end          | [2]
            rule "Once" no-loop true when Count( $n : n, n < 5 ) then insert( new Count( $n + 1 ) ); end               | [1,2]
            rule "Once" @phase(apply) lock-on-active true when $c : Count( n < 5 ) then modify( $c ) { setN( $c.getN() + 1 ) } end | [2]
            rule "Again" when $c : Count() then insert( $c ); end                                                      | [1]
            rule "Swap" when $c : Count( n == 1 ) then delete( $c ); insert( new Count( 7 ) ); end                     | [7]
            rule "Late" when Toss() then Count c = new Count( 0 ); insert( c ); c.setN( 3 ); end rule "Zero" when $c : Count( n == 0 ) then delete( $c ); end | [1,3]
            rule "Either" @phase(apply) when $c : Count( n == 0 ) or ( Toss() and $c : Count( n == 1 ) ) then modify( $c ) { setN( 4 ) } end | [4]
            rule "A" activation-group "one" when Toss() then insert( new Count( 2 ) ); end rule "B" activation-group "one" salience 1 when Toss() then insert( new Count( 3 ) ); end | [1,3]
            rule "Twice" when $c : Count( n == 1 ) $d : Count( n == 1 ) then delete( $c ); delete( $d ); insert( new Count( 7 ) ); end | [7]
            rule "Spent" when $c : Count( n == 1 ) then modify( $c ) { setN( 2 ) } delete( $c ); insert( new Count( 7 ) ); end | [7]
            rule "Blocked" no-loop true when Toss() Count( n < 3 ) then insert( new Count( 2 ) ); end rule "Drop" salience -1 when $c : Count( n == 2 ) then delete( $c ); end | [1]
            rule "Idle" when Count() then end                                                                          | [1]
            """)
    void aRuleMeansTheSameInANewSessionAndAUsedOne(String drl, String seen) {
        Rulebook book = Books.coinWith("count.drl", COUNTER + drl);
        for (int use = 0; use < 3; use++) {
            assertThat(Books.rule(book, "toss", "{input: {calls: 1}}").values().path("seen"))
                    .containsExactlyInAnyOrderElementsOf(Books.json(seen));
            Books.rule(book, "toss", "{input: {calls: 0}}");
        }
    }

    @Test
    void forallMeansTheSameHoweverOftenItsRuleIsLinked() {
        for (int save = 0; save < 3; save++) {
            Rulebook book = Books.coinWith("all.drl", """
                            rule "All weak" when forall( Effect( amount < 4 ) ) then insert( new Tag( "weak" ) ); end
                            """)
                    .under(Books.house("other.drl", "rule \"Other " + save + "\" when Toss() then end"));
            assertThat(Books.rule(book, "toss", "{world: {marks: [{name: a, amount: 3}]}}")
                            .tags())
                    .containsExactly("weak");
            assertThat(Books.rule(book, "toss", "{world: {marks: [{name: a, amount: 4}]}}")
                            .tags())
                    .isEmpty();
        }
    }

    @Test
    void anActionNeedsNoRuleWithAPhase() {
        Rulebook book = Books.coinWith("wait.drl", """
                declare Wait @action("wait") end
                rule "Waits" when Wait() then insert( new Outcome( "success", "done" ) ); insert( new Tag( "a" ) ); end
                """);
        assertThat(Books.rule(book, "wait", "{}").tags()).containsExactly("a");
    }

    @Test
    void compilingEndsWhenItsCallerHasGoneButIsNotCharged() {
        Compiler compiler = new Compiler(ClassCache.shippedOnly());
        List<List<Source>> layers = List.of(List.of(new Source("coin/coin.drl", Books.COIN)));
        assertThatThrownBy(() -> new Budget(Duration.ofDays(1), () -> true).run(() -> compiler.compile(layers)))
                .isInstanceOf(Budget.Exhausted.class);
        assertThat(new Budget(Duration.ZERO, () -> false)
                        .run(() -> compiler.compile(layers))
                        .rules())
                .hasSize(1);
    }

    @Test
    void anEffectThatIsInsertedTwiceStartsOnce() {
        Rulebook book = Books.coinWith("mark.drl", """
                rule "Mark" when Toss() then Effect mark = Effect.onThisPlace( "soot" ); insert( mark ); insert( mark ); end
                """);
        assertThat(Books.rule(book, "toss", "{}").world().path("marks")).hasSize(1);
    }

    @Test
    void aFailedConditionIsBlamedOnItsOwnRuleAndNotOnTheOneThatFedIt() {
        Rulebook book = Books.coinWith("count.drl", COUNTER + "rule \"Divide\" when Count( 6 / n > 1 ) then end");
        assertThatThrownBy(() -> Books.rule(book, "toss", "{input: {calls: 0}}"))
                .isInstanceOf(RuleFailure.class)
                .hasMessageContainingAll("count.drl:4", "\"Divide\"", "zero");
    }

    @ParameterizedTest
    @CsvSource({"'', 1", "'{name: a, amount: 2}', 1", "'{name: a, amount: 2}, {name: b, amount: 3}', 0"})
    void forallOverTwoPatternsHoldsOfNoFactsAtAll(String marks, int tags) {
        Rulebook book = Books.coinWith("all.drl", """
        rule "All weak" when Toss() forall( $e : Effect( amount > 0 ) Effect( this == $e, amount < 3 ) )
        then insert( new Tag( "weak" ) ); end
        """);
        assertThat(Books.rule(book, "toss", "{world: {marks: [" + marks + "]}}").tags())
                .hasSize(tags);
    }

    @Test
    void rulesThatOutliveTheirTypesAreNotUsedWithNewOnes() {
        Compiler compiler = new Compiler(ClassCache.shippedOnly());
        List<List<Source>> layers = List.of(List.of(new Source("coin/coin.drl", Books.COIN)));
        CompiledRule survivor = compiler.compile(layers).rules().get(0);
        System.gc();
        Code again = compiler.compile(layers);
        assertThat(again.rules().get(0).unit().modelClass().getClassLoader().getParent())
                .isSameAs(again.types().loader());
        java.lang.ref.Reference.reachabilityFence(survivor);
    }

    @ParameterizedTest
    @ValueSource(strings = {"String", "Integer", "Span"})
    void aMissingValueIsNeverPrintedInAText(String type) {
        Rulebook book = Books.coinWith("by.drl", """
        declare Signed @action("toss") by : %s end
        rule "Signed" when Signed( $by : by ) then insert( new Aside( "by " + $by ) ); end
        """.formatted(type));
        assertThatThrownBy(() -> Books.rule(book, "toss", "{}"))
                .isInstanceOf(RuleFailure.class)
                .hasMessageContainingAll("by.drl:2", "to put in a text");
    }
}
