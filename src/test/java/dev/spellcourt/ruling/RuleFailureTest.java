package dev.spellcourt.ruling;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.schema.BadInput;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Whatever a statement does wrong, the ruling fails with its rule and line, and keeps nothing that cannot be read. */
class RuleFailureTest {
    private static final String TYPES = """
            declare Item label : String @required end
            declare Charm extends Entry @list("charms") cost : int end
            declare Hero extends Sheet
                title : String
                tongues : Names
                skills : Scores
                words : List<String>
                items : List<Item>
                ward : Span @timed
                charm : Charm
            end
            """;

    record Mistake(String statement, String says) {}

    static final List<Mistake> AT_A_STATEMENT = table("""
            insert( new Tag( null ) );                                       | "name" in new Tag
            insert( new Outcome( "success", $h.getTitle(), null ) );         | "phrase" in new Outcome
            insert( Term.toRoll( 1, null ) );                                | "reason" in Term.toRoll
            insert( new RollOnChart( null, "d6", 1, "why" ) );               | "chart" in new RollOnChart
            insert( Effect.on( $h, null ) );                                 | "name" in Effect.on
            insert( Effect.on( $h, "a" ).ofKind( null ) );                   | "kind" in Effect.ofKind
            Effect.onThisPlace( "a" ).setKind( null );                       | "kind" in Effect.setKind
            insert( Question.toGm( "a", "b", "yes", null ) );                | "answers" in Question.toGm
            insert( Value.of( null, "a", 1 ) );                              | "who" in Value.of
            $h.getTongues().plus( null );                                    | "name" in Names.plus
            $h.getSkills().setting( null, 1 );                               | "name" in Scores.setting
            insert( null );                                                  | missing value to insert
            delete( $h.getCharm() );                                         | missing value to delete
            delete( new Tag( "a" ) );                                        | to delete a fact (Tag)
            Item item = new Item( "a" ); modify( item ) { setLabel( "}" ) }  | to modify a fact (Item)
            $h.getWords().add( null );                                       | to add to a list
            modify( $h ) { setTongues( null ) }                              | the field "tongues"
            $h.setSkills( null );                                            | the field "skills"
            $h.setWords( null );                                             | the field "words"
            $h.getItems().add( new Item( null ) );                           | the field "label"
            List names = $h.getTongues(); names.add( "a" );                  | can only be read
            insert( new Value( "a", 0.0 / 0 ) );                             | NaN
            insert( Value.among( "a", 1.0 / 0 ) );                           | Infinity
            insert( new Value( "a", new Hero() ) );                          | sheets come only from the request
            insert( new OutcomeFor( new Hero(), "a" ) );                     | sheets come only from the request
            int length = $h.getTitle().length();                             | a value that is not there
            if ( $h.isActor() ) $h.getWords().get( 1 );                      | out of bounds
            for ( int i = 1; 1 / i > 0; i-- ) { }                            | by zero
            if ( $h.isActor() ) { throw new RuntimeException(); }            | RuntimeException
            """);

    static final List<Mistake> ON_THE_SHEET = table("""
            $h.getItems().add( new Item() );                                 | "label" is required
            List words = $h.getWords(); words.add( 3 );                      | "words" holds an item
            List items = $h.getItems(); items.add( "a" );                    | "items" holds an item
            $h.setWard( $w.span( "1 day" ).times( -1 ) );                    | actor.ward
            $h.setCharm( new Charm( 1 ) );                                   | actor.charm
            String s = ""; while ( s.length() < 201 ) { s += "a"; } $h.setSkills( $h.getSkills().setting( s, 1 ) ); | longer than
            """);

    private static final Rulebook AT_A_STATEMENT_BOOK = bookOf(AT_A_STATEMENT);
    private static final Rulebook ON_THE_SHEET_BOOK = bookOf(ON_THE_SHEET);

    @ParameterizedTest
    @FieldSource("AT_A_STATEMENT")
    void aFailureNamesTheRuleAndTheStatement(Mistake mistake) {
        int index = AT_A_STATEMENT.indexOf(mistake);
        Fault fault = faultOf(AT_A_STATEMENT_BOOK, index);
        assertThat(fault.message()).contains("\"Mistake " + index + "\"", mistake.says());
        assertThat(fault.toString()).contains(mistake.statement());
    }

    @ParameterizedTest
    @FieldSource("ON_THE_SHEET")
    void noRulingReturnsASheetThatCannotBeSentAgain(Mistake mistake) {
        assertThatThrownBy(() -> toss(ON_THE_SHEET_BOOK, ON_THE_SHEET.indexOf(mistake)))
                .isInstanceOfAny(RuleFailure.class, BadInput.class)
                .hasMessageContaining(mistake.says());
    }

    @Test
    void whatIsOptionalMayBeMissingAndAConditionThatMeetsAMissingValueDoesNotHold() {
        Rulebook book = Books.coinWith("fine.drl", TYPES + """
                rule "Direct" when Hero( !tongues.has( title ) ) then insert( new Tag( "wrong" ) ); end
                rule "Optional" when $h : Hero() then
                    insert( new Value( "absent", null ) );
                    insert( Effect.on( $h, "calm" ).saying( null ).lasting( $h.getWard() ) );
                    $h.setTitle( null );
                    insert( new Tag( "has " + $h.getTongues().contains( null ) ) );
                end
                """);
        Ruling ruling = toss(book, 0);
        assertThat(ruling.tags()).containsExactly("has false");
        assertThat(ruling.actor().path("effects")).hasSize(1);
    }

    @Test
    void theLineHoldsWhateverTheLayoutAndWhereverTheCompiledRulesAreUsedAgain() {
        String drl = """
                function int share(int among) {
                    /* Two lines
                       of comment. */
                    int whole = 6;
                    return whole / among;
                }
                rule "First" when Toss( calls == 0, $n : calls ) then
                \tint x = 1 / ( $n * ( $n - 1 ) );
                end
                rule "Twin" when Toss( calls == 1, $n : calls ) then
                \tint x = 1 / ( $n * ( $n - 1 ) );
                end
                rule "Branches"
                when
                    Toss( calls in ( 2, 3, 4 ), $n : calls )
                then // modify( x ) { "

                    if ( $n == 2 )
                        share( 0 );
                    else if ( 1 / ( $n - 3 ) > 0 ) {
                        outer: for ( int i = 1;
                                1 / i > 0; i-- ) {
                            switch ( i ) { case 1: continue outer; default: }
                        }
                    }
                end
                rule "Condition" when Toss( calls == 5, share( calls - 5 ) > 0 ) then end
                """;
        for (int above = 0; above < 3; above++) {
            String moved = "// Above.\n".repeat(above) + drl;
            Rulebook book = Books.coinWith("lines.drl", above == 2 ? moved.replace("\n", "\r\n") : moved);
            int shift = above;
            assertThat(IntStream.range(0, 6).map(calls -> faultOf(book, calls).line() - shift))
                    .containsExactly(8, 11, 5, 20, 21, 5);
            assertThat(faultOf(book, 1).message()).contains("\"Twin\"");
            assertThat(faultOf(book, 5).message()).contains("\"Condition\"");
        }
    }

    private static List<Mistake> table(String rows) {
        return rows.lines()
                .map(row -> row.split(" +\\| "))
                .map(cells -> new Mistake(cells[0], cells[1]))
                .toList();
    }

    /** One file for all, which compiles far quicker than one for each. */
    private static Rulebook bookOf(List<Mistake> mistakes) {
        String rule = """
                rule "Mistake %d" when Toss( calls == %1$d ) $h : Hero() $w : World()
                then
                    insert( new Tag( "before" ) );
                    %s
                    insert( new Tag( "after" ) );
                end
                """;
        return Books.coinWith(
                "mistakes.drl",
                TYPES
                        + IntStream.range(0, mistakes.size())
                                .mapToObj(i -> rule.formatted(i, mistakes.get(i).statement()))
                                .collect(joining()));
    }

    private static Fault faultOf(Rulebook book, int calls) {
        return catchThrowableOfType(RuleFailure.class, () -> toss(book, calls)).fault();
    }

    private static Ruling toss(Rulebook book, int calls) {
        return Books.rule(book, "toss", "{input: {calls: " + calls + "}}");
    }
}
