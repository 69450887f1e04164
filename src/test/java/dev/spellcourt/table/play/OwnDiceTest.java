package dev.spellcourt.table.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.LocalTable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Actions in which other players' characters throw. */
class OwnDiceTest {
    private static final String SHOVE = """
            declare Shove @action("shove") @others("target") @players("target") end
            rule "Shove" @phase(roll) when Shove() $target : Person( role == "target" )
            then
                insert( new RollDie( "save", "d20" ).by( $target ) );
                insert( Term.toRoll( $target.getLevel(), "level" ).of( "save" ).by( $target ) );
            end
            """;

    private final LocalTable gm = LocalTable.of("dark-magic");
    private final LocalTable ana = gm.add("{name: Ana}");
    private final LocalTable bo = gm.add("{name: Bo, level: 7}");
    private final String atBo = "others: [{as: target, character: " + bo.character() + "}]";

    @BeforeEach
    void addAnAction() {
        gm.houseRule(SHOVE);
        gm.settings("trustPlayers: true");
    }

    @Test
    void theOwnerIsAskedAndAloneSeesTheFigures() {
        assertThat(ana.act("shove", atBo + ", rolls: {}").path("needs").has("plus"))
                .isFalse();
        assertThat(bo.waiting().at("/0/ruling/needs/plus").asInt()).isEqualTo(7);
        JsonNode ruling = bo.resume(bo.character(), "rolls: {save: [5]}");
        assertThat(ruling.at("/checks/0/total").asInt()).isEqualTo(12);
        assertThat(ana.view(view -> view.entry(ruling.path("entry").asText()))
                        .path("ruling")
                        .has("checks"))
                .isFalse();
    }

    @Test
    void nobodyEntersAnotherPlayersRoll() {
        assertThatThrownBy(() -> ana.act("shove", atBo + ", rolls: {save: [1]}"))
                .hasMessageContaining("another character's roll");
        ana.act("shove", atBo + ", rolls: {}");
        assertThatThrownBy(() -> ana.resume(ana.character(), "rolls: {save: [1]}"))
                .hasMessageContaining("another character's roll");
        assertThatThrownBy(() -> bo.resume(bo.character(), "rolls: {check: [1]}"))
                .hasMessageContaining("only the roll that is asked");
        assertThat(gm.resume(ana.character(), "rolls: {save: [1]}")
                        .path("status")
                        .asText())
                .isEqualTo("resolved");
    }

    @Test
    void onlyItsOwnerDecidesOnARerollOfTheSave() {
        gm.houseRule(SHOVE + """
            rule "Offer" @phase(react) when CheckOf( total < 10, $who : who ) then insert( Question.toPlayer( "luck", "Again?", "yes", "no" ).by( $who ) ); end
            rule "Take" @phase(react) when Answer( value == "yes", $who : who ) then insert( new Reroll( "save" ).by( $who ) ); end""");
        assertThatThrownBy(() -> ana.act("shove", atBo + ", choices: {luck-for-1: 'no'}"))
                .isInstanceOf(Denied.class);
        ana.act("shove", atBo + ", rolls: {}");
        assertThat(bo.resume(bo.character(), "rolls: {save: [1]}")
                        .at("/needs/choice")
                        .asText())
                .isEqualTo("luck-for-1");
        assertThatThrownBy(() -> ana.resume(ana.character(), "choices: {luck-for-1: 'no'}"))
                .isInstanceOf(Denied.class);
        bo.resume(bo.character(), "choices: {luck-for-1: 'yes'}");
        assertThat(bo.resume(bo.character(), "rolls: {save: [1, 9]}")
                        .at("/checks/0/total")
                        .asInt())
                .isEqualTo(16);
    }
}
