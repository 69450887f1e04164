package dev.spellcourt.table.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.LocalTable;
import dev.spellcourt.table.play.TableActions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerViewTest {
    private final LocalTable gm = LocalTable.of("amar");

    /** Each declares a secret of 4321, and binds it to $s. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                                                                              | Person( actor, $s : CultStanding )
        declare S @world  doom : int = 4321 @secret end                                       | S( $s : doom )
        declare S @options  doom : int = 4321 @secret end                                     | S( $s : doom )
        declare S @action("cast")  doom : int = 4321 @secret end                              | S( $s : doom )
        declare S extends Sheet  doom : int = 4321 @secret end                                | S( $s : doom )
        declare S  doom : int @secret end rule "S" when Cast() then insert( new S( 4321 ) ); end | S( $s : doom )
        """)
    void aSecretOfAnyKindOfTypeShowsNowhere(String types, String pattern) {
        LocalTable ilse = gm.add(Campaign.MAGE.replace("aptitude", "cultStanding: 4321, aptitude"));
        gm.houseRule(Objects.toString(types, "") + "\nrule \"Nosy\" @phase(modify) when Cast() " + pattern
                + " then insert( Term.toRoll( $s, \"nosy\" ) ); end");
        String seen = ilse.act("cast", "input: {spell: Sweat}") + " " + everything(ilse);
        assertThat(everything(gm)).contains(":4321");
        assertThat(seen).contains("Ilse (cast): ").doesNotContain(":4321", "nosy");
    }

    @Test
    void aSecretColumnIsLeftOutOfListsAndSheets() {
        gm.houseRules(Map.of("lists/rings.csv", "name,price,curse\nGold,5,doomed", "rings.drl", """
            declare Ring extends Entry @list("rings")  price : int  curse : String @secret end
            declare Hand extends Sheet  rings : List<Ring> @inline end"""));
        LocalTable bo = gm.add("{rings: [Gold, {name: Tin, price: 1, curse: doomed}]}");
        assertThat(gm.view(view -> view.rules().list("rings")).toString()).contains("doomed");
        assertThat(bo.view(view -> view.rules().list("rings")).toString())
                .contains("Gold", "price")
                .doesNotContain("curse", "doomed");
        assertThat(everything(bo)).contains("Tin").doesNotContain("doomed");
    }

    @Test
    void aPlayersOddsQuoteNoHouseRule() {
        LocalTable ilse = gm.add(Campaign.MAGE);
        gm.houseRule(
                "rule \"Plot\" when Cast() $p : Person() then insert( new Value( \"x\", 1 / $p.getEndurance() ) ); end");
        Commands.StartAction cast = LocalTable.command(
                "{actor: " + ilse.character() + ", input: {spell: Sweat}}", Commands.StartAction.class);
        Function<LocalTable, Throwable> failure = viewer -> catchThrowable(() -> viewer.access()
                .odds(context -> new TableActions(context).odds("cast", cast))
                .get());
        assertThat(failure.apply(gm)).isInstanceOf(RuleFailure.class).hasMessageContaining("Plot");
        assertThat(failure.apply(ilse)).isInstanceOf(Denied.class).hasMessageNotContaining("Plot");
    }

    private static String everything(LocalTable viewer) {
        return viewer.view(view -> List.of(
                        view.table(),
                        view.rules().description(),
                        view.log(Optional.empty(), false, 100).toList()))
                .toString();
    }

    @Test
    void aNestedInputOfTheGmsIsNotThePlayersToGive() {
        gm.houseRule(
                "declare Gem  cut : int  power : int @gm end  declare Set @action(\"cast\")  gems : List<Gem> end");
        LocalTable ilse = gm.add(Campaign.MAGE);
        assertThatThrownBy(() -> ilse.act("cast", "input: {spell: Sweat, gems: [{power: 9}]}"))
                .hasMessageContaining("input.gems");
        assertThat(ilse.act("cast", "input: {spell: Sweat, gems: [{cut: 9}]}").has("outcome"))
                .isTrue();
    }

    @Test
    void aPlayerIsToldTheirOwnMistakeAfterAThrow() {
        gm.houseRule(
                "rule \"Late\" @phase(apply) when Cast() then insert( new Invalid( \"input.level\", \"must be less\" ) ); end");
        assertThat(gm.add(Campaign.MAGE)
                        .act("cast", "input: {spell: Sweat}")
                        .at("/error/detail")
                        .asText())
                .isEqualTo("input.level must be less.");
    }

    @Test
    void aRulingShowsASecretDefaultOnlyIfTheRequestGaveIt() {
        Rulebook book = Books.coinWith("fate.drl", "declare Fate extends Sheet  fate : int = 7 @secret end");
        assertThat(Books.rule(book, "toss", "{}").actor().has("fate")).isFalse();
        assertThat(Books.rule(book, "toss", "{actor: {fate: 7}}").actor().has("fate"))
                .isTrue();
    }
}
