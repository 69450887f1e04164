package dev.spellcourt.rulebook.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Csv;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.ruling.RuleFailure;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class GuardTest {
    private static final String MANY =
            "declare Grain n : int end\nrule \"Sow\" when Toss() then for ( int i = 0; i < 2000; i++ ) { insert( new Grain( i ) ); } end\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            System.exit( 1 );                                  | System.exit
            System.getenv( "HOME" );                           | System.getenv
            long now = System.currentTimeMillis();             | System.currentTimeMillis
            double luck = Math.random();                       | Math.random
            new Thread().start();                              | new Thread
            Runtime.getRuntime().exec( "true" );               | Runtime.getRuntime
            new java.io.File( "x" ).delete();                  | java.io.File
            new java.net.Socket( "localhost", 1 );             | java.net.Socket
            $toss.getClass().getClassLoader();                 | getClass
            Class.forName( "x" );                              | Class.forName
            Integer.getInteger( "x" );                         | Integer.getInteger
            int identity = $toss.hashCode();                   | hashCode
            drools.getKieRuntime();                            | Using the engine
            "a".repeat( 9 );                                   | String.repeat
            "a".matches( "(a+)+b" );                           | String.matches
            try { } finally { }                                | try
            Runnable later = () -> { };                        | ->
            Object own = new Object() { };                     | class of its own
            int[][] grid = new int[9][9];                      | array of arrays
            \\u0053ystem.exit( 1 );                            | escape
            dev.spellcourt.rulebook.guard.Fuel.refill( null ); | Fuel.refill
            """)
    void aCallOutsideTheListIsRefusedWithItsLine(String code, String named) {
        Fault fault =
                refusal("rule \"Bad\"\nwhen\n$toss : Toss()\nthen\ninsert( new Tag( \"fine\" ) );\n" + code + "\nend");
        assertThat(fault.message()).contains(named, "not allowed");
        assertThat(fault.line()).isEqualTo(6);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import java.io.File;",
                "import static java.lang.System.exit;",
                "global java.util.List everything;",
                "declare enum Trap A( System.getenv( \"x\" ) ); name : String end",
                "declare Trap name : String = System.getenv( \"x\" ) end",
                "rule \"Bad\" salience( System.identityHashCode( 1 ) ) when Toss() then end",
                "rule \"Bad\" enabled( Boolean.getBoolean( \"x\" ) ) when Toss() then end",
                "rule \"Bad\" timer( int: 1s ) when Toss() then end",
                "rule \"Bad\" dialect \"mvel\" when Toss() then end",
                "rule \"Bad\" when Toss( calls < System.nanoTime() ) then end",
                "rule \"Bad\" when eval( System.nanoTime() > 0 ) then end",
                "rule \"Bad\" when String() from System.getenv( \"x\" ) then end",
                "rule \"Bad\" when Tag( name matches \"(a+)+b\" ) then end",
                "rule \"Bad\" when Toss( $calls; ) then end",
                "rule \"Bad\" when $n : Number() from accumulate( Toss(), init( int n = 0; ), action( n++; ), result( n ) ) then end",
                "rule \"Bad\" when Toss() do[more] then then[more] insert( new Tag( \"a\" ) ); end",
                "function void unused() { System.exit( 1 ); }"
            })
    void whatWouldRunOutsideAConsequenceIsRefusedToo(String drl) {
        assertThat(refusal(drl).toString()).startsWith("coin/bad.drl:1:").containsAnyOf("not allowed", "plain value");
    }

    @Test
    void explodingOrsAndDeepBracketsNeverReachTheCompiler() {
        assertThat(refusal("rule \"Bad\" when " + "( Toss() or Tag() ) ".repeat(10) + "then end")
                        .message())
                .contains("multiply");
        assertThat(refusal("rule \"Bad\" when Toss( " + "(".repeat(30) + "calls" + ")".repeat(30) + " > 0 ) then end")
                        .message())
                .contains("too deep");
        assertThat(refusal("rule \"Bad\" when then String s = \"a\"" + "\n.trim()".repeat(2_000) + "; end")
                        .message())
                .contains("too long");
        assertThat(refusal("rule \"Bad\" when " + "eval( true ) ".repeat(100) + "then end")
                        .message())
                .contains("40 conditions");
        assertThat(refusal("rule \"Bad\" when then final String a = \"ab\"; final String b = a + a; end")
                        .message())
                .contains("final");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rule \"Bad\" when $t : Toss() then while ( $t.getCalls() == 0 ) { } end",
                "function int f(int n) { return f( n + 1 ); }\nrule \"Bad\" when Toss() then f( 0 ); end",
                "function int f(int n) { return n == 0 ? 0 : f( n - 1 ) + f( n - 1 ); }\nrule \"Bad\" when Toss( f( 90 ) > calls ) then end",
                "rule \"Seed\" when Toss() then insert( new Tag( \"a\" ) ); end\nrule \"Bad\" when Tag() then insert( new Tag( \"a\" ) ); end",
                "rule \"Bad\" when Toss() then String s = \"ab\"; for ( int i = 0; i < 60; i++ ) { s = s + s; } end",
                "rule \"Bad\" when Toss() then String s = \"aaaa\"; for ( int i = 0; i < 60; i++ ) { s = s.replace( \"a\", s ); } end",
                "rule \"Bad\" when Toss() then long[] all = new long[2000000000]; end",
                "rule \"Bad\" when Toss() then Object[] chain = null; while ( true ) { Object[] next = new Object[1000]; next[0] = chain; chain = next; if ( chain == null ) { break; } } end",
                MANY + "rule \"Bad\" @phase(apply) when Grain() Grain() Grain() Grain() then end",
                MANY
                        + "rule \"Bad\" @phase(apply) when accumulate( Grain( $n : n ); $all : collectList( $n ) ) Integer() from $all Integer() from $all Integer() from $all then end"
            })
    void aRuleThatDoesNotStopIsStoppedAndNamed(String drl) {
        Rulebook book = Books.coinWith("bad.drl", drl);
        assertThatThrownBy(() -> Books.rule(book, "toss", "{}"))
                .isInstanceOf(RuleFailure.class)
                .hasMessageContainingAll("coin/bad.drl", "\"Bad\"");
    }

    @Test
    void aFactAsTextShowsNoFieldAndNoAddress() {
        Rulebook book = Books.coinWith("peek.drl", """
                declare Purse extends Sheet gold : int @secret end
                rule "Peek" when $purse : Purse() $world : World() then insert( new Value( "seen", $purse + " " + $world + " " + $purse.toString() ) ); end
                """);
        assertThat(Books.rule(book, "toss", "{actor: {name: Bo, gold: 9}}")
                        .values()
                        .path("seen")
                        .asText())
                .isEqualTo("Bo World Bo");
    }

    @Test
    void textFromAChartStaysText() {
        String text = "\"); System.exit(1); // $x {y}";
        Rulebook book = Books.DARK_MAGIC.under(Books.house(
                "charts/mishaps.csv", Csv.write(List.of(Map.of("key", "beacon", "text", text)), List.of(), Map.of())));
        assertThat(Books.rule(book, "cast", "{input: {difficulty: 2}, rolls: {check: [1], mishaps: [11]}}")
                        .draws()
                        .get(0)
                        .text())
                .isEqualTo(text);
    }

    private static Fault refusal(String drl) {
        return catchThrowableOfType(BrokenRules.class, () -> Books.coinWith("bad.drl", drl))
                .faults()
                .get(0);
    }
}
