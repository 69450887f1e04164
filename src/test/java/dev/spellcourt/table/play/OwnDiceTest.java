package dev.spellcourt.table.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.table.LocalTable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Actions in which other players' characters throw. */
class OwnDiceTest {
    private final LocalTable gm = LocalTable.of("dark-magic");
    private final LocalTable ana = gm.add("{name: Ana}");
    private final LocalTable bo = gm.add("{name: Bo, level: 7}");
    private final String atBo = "others: [{as: target, character: " + bo.character() + "}]";

    @BeforeEach
    void addAnAction() {
        gm.houseRule("""
            declare Shove @action("shove") @others("target") @players("target") end
            rule "Shove" @phase(roll) when Shove() $target : Person( role == "target" )
            then
                insert( new RollDie( "save", "d20" ).by( $target ) );
                insert( Term.toRoll( $target.getLevel(), "level" ).of( "save" ).by( $target ) );
            end""");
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
}
