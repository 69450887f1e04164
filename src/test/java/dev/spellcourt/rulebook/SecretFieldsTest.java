package dev.spellcourt.rulebook;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.rulebook.drl.Phase;
import dev.spellcourt.rulebook.source.Sources;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretFieldsTest {
    private static final String TYPES = """
            declare Purse extends Sheet  gold : int @secret  cursed : boolean @secret  luck : int = 3 @secret  copper : int = 1  ward : Ward end
            declare Sky @world  omen : int @secret  rain : int end
            declare Dials @options  bias : int @secret  pace : int  lock : Lock end
            declare Ward  power : int @secret  colour : int end
            declare Lock  code : int @secret  weight : int end
            declare Charm extends Entry  flaw : int @secret end
            declare Relic extends Charm @list("relics")  price : int @secret  age : int  position : int @secret end
            declare Hunch  truth : int @secret  gold : int end
            declare Guess  lie : int @secret  hope : int end
            declare Boast extends Guess end
            function int goldOf(Purse purse) { return purse.getGold(); }
            function int twiceGoldOf(Purse purse) { return 2 * goldOf(purse); }
            function int copperOf(Purse purse) { return purse.getCopper(); }
            """;
    private static final String ACTION = """
            declare Try%1$d @action("try-%1$d")  bribe : int @secret  fee : int  relic : Relic end
            rule "Infer %1$d" when Try%1$d() then insert( new Hunch() ); insert( new Boast() ); end
            rule "Look: %1$d = é" @phase(conclude) when $try : Try%1$d() %2$s end
            """;

    private enum Reads {
        NO_SECRET,
        FROM_REQUEST,
        FROM_FILES
    }

    private record Case(Reads reads, String rule) {}

    private static final List<Case> CASES = List.of(
            new Case(Reads.FROM_REQUEST, "Purse( gold > 1 ) then"),
            new Case(Reads.FROM_REQUEST, "Purse( $g : Gold ) then insert( new Value( \"g\", $g ) );"),
            new Case(Reads.FROM_REQUEST, "not Purse( cursed ) then"),
            new Case(Reads.FROM_REQUEST, "$p : Purse() then modify( $p ) { setGold( 1 ) }"),
            new Case(Reads.FROM_REQUEST, "$p : Purse() eval( twiceGoldOf( $p ) > 1 ) then"),
            new Case(Reads.FROM_REQUEST, "accumulate( $p : Purse(); $sum : sum( $p.getGold() ) ) then"),
            new Case(Reads.FROM_REQUEST, "$s : Sheet() then insert( new Value( \"g\", ((Purse) $s).getGold() ) );"),
            new Case(Reads.FROM_FILES, "Purse( luck > 1 ) then"),
            new Case(Reads.NO_SECRET, "$p : Purse( copper > 1 ) then int gold = copperOf( $p );"),
            new Case(Reads.FROM_REQUEST, "Sky( Omen > 1 ) then"),
            new Case(Reads.NO_SECRET, "Sky( rain > 1 ) then"),
            new Case(Reads.FROM_FILES, "Dials( bias > 1 ) then"),
            new Case(Reads.NO_SECRET, "Dials( pace > 1 ) then"),
            new Case(Reads.FROM_REQUEST, "eval( $try.getBribe() > 1 ) then"),
            new Case(Reads.NO_SECRET, "eval( $try.getFee() > 1 ) then"),
            new Case(Reads.FROM_FILES, "Relic( price > 1 ) then"),
            new Case(Reads.FROM_FILES, "Relic( flaw > 1 ) then"),
            new Case(Reads.FROM_FILES, "Entry( position > 1 ) then"),
            new Case(Reads.FROM_FILES, "Charm( flaw > 1 ) then"),
            new Case(Reads.NO_SECRET, "Relic( age > 1, name == \"Orb\" ) then"),
            new Case(Reads.FROM_REQUEST, "Purse( ward.power > 1 ) then"),
            new Case(Reads.FROM_REQUEST, "$p : Purse() Ward( power > 1 ) from $p.ward then"),
            new Case(Reads.NO_SECRET, "Purse( ward.colour > 1 ) then"),
            new Case(Reads.FROM_FILES, "Dials( lock.code > 1 ) then"),
            new Case(Reads.NO_SECRET, "Dials( lock.weight > 1 ) then"),
            new Case(Reads.FROM_REQUEST, "Hunch( truth > 1 ) then"),
            new Case(Reads.NO_SECRET, "Hunch( gold > 1 ) then"),
            new Case(Reads.FROM_REQUEST, "Boast( lie > 1 ) then"),
            new Case(Reads.NO_SECRET, "Boast( hope > 1 ) then"));

    @Test
    void anActionIsSecretOnlyIfItsRulesCallTheAccessorOfASecretField() {
        String actions = IntStream.range(0, CASES.size())
                .mapToObj(i -> ACTION.formatted(i, CASES.get(i).rule().replace("then", "\nthen\n") + "\n"))
                .collect(Collectors.joining());
        Rulebook book = withRelics(TYPES + actions);
        for (int i = 0; i < CASES.size(); i++) {
            Case expected = CASES.get(i);
            Action action = book.action("try-" + i);
            assertThat(action.firstSecretPhase().orElse(null))
                    .as(expected.rule())
                    .isEqualTo(expected.reads() == Reads.NO_SECRET ? null : Phase.CONCLUDE);
            assertThat(action.readsSecretsOfTheRules())
                    .as(expected.rule())
                    .isEqualTo(expected.reads() == Reads.FROM_FILES);
        }
    }

    @Test
    void aSecretInputThatIsAListEntryMakesItsActionSecretFromTheStart() {
        Rulebook book = withRelics("""
                declare Relic extends Entry @list("relics") end
                declare Hide @action("hide")  relic : Relic @secret end
                declare Bury @action("bury")  relic : Relic = "Orb" @secret end
                declare Show @action("show")  relic : Relic  spares : List<Relic> @secret end
                """);
        assertThat(book.action("hide").firstSecretPhase()).contains(Phase.values()[0]);
        assertThat(book.action("hide").readsSecretsOfTheRules()).isFalse();
        assertThat(book.action("bury").readsSecretsOfTheRules()).isTrue();
        assertThat(book.action("show").readsSecrets()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | declare Relic extends Entry @list("relics") price : int @secret end
            false | declare Relic extends Entry @list("relics") price : int end
            true  | declare Dials @options bias : int @secret end
            false | declare Dials @options bias : int = 1 end
            true  | declare Purse extends Sheet gold : int = 1 @secret end
            false | declare Purse extends Sheet gold : int @secret end
            """)
    void theFilesHoldSecretsOnlyInListsOptionsAndDefaults(boolean expected, String drl) {
        assertThat(Books.coinWith("more.drl", drl).hasSecretsInItsFiles()).isEqualTo(expected);
    }

    @Test
    void aDefaultInASchemaOmitsNestedSecrets() {
        Rulebook book = withRelics("""
                declare Lock  code : int @secret  weight : int end
                declare Relic extends Entry @list("relics")  price : int @secret @shorthand end
                declare Dials @options  lock : Lock  locks : List<Lock>  bare : Relic = 7 @inline  named : Relic = "Orb" @inline end
                """).under(options("{lock: {code: 7, weight: 2}, locks: [{code: 7}]}"));
        JsonNode fields = book.options().schema().path("properties");
        assertThat(fields.at("/lock/default").propertyStream().map(Map.Entry::getKey))
                .containsExactly("weight");
        assertThat(fields.at("/locks/default")).hasToString("[{}]");
        assertThat(fields.at("/bare/default")).hasToString("{}");
        assertThat(fields.at("/named/default").asText()).isEqualTo("Orb");
    }

    @Test
    void anOptionAmendsOnlyTheActionsThatReadIt() {
        Rulebook book = Books.coinWith("more.drl", """
                declare Dials @options  bias : int  calls : int end
                rule "Bias" when Toss( calls > 0 ) Dials( Bias > 0 ) then end
                """).under(options("{bias: 1, calls: 1}"));
        assertThat(book.action("toss").amendments()).extracting(Amendment::name).containsExactly("bias");
    }

    @Test
    void theShippedActionsThatReadSecretsAreKnown() {
        assertThat(Books.shipped()
                        .flatMap(book -> book.actions().values().stream())
                        .filter(Action::readsSecrets)
                        .map(action ->
                                action.name() + " " + action.firstSecretPhase().orElseThrow()))
                .containsExactly("advance-rank RESOLVE", "deed APPLY", "pray MODIFY");
        assertThat(Books.shipped()).noneMatch(Rulebook::hasSecretsInItsFiles);
    }

    private static Rulebook withRelics(String drl) {
        return Books.LOADER.load(new Sources("coin", Map.of("coin.drl", drl, "lists/relics.csv", "name\nOrb\n")));
    }

    private static HouseRules options(String yaml) {
        return HouseRules.NONE.amended(Books.edit("{options: " + yaml + "}"));
    }
}
