package dev.spellcourt.table.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Campaign;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.LocalTable;
import org.junit.jupiter.api.Test;

class ApprovalTest {
    private static final String SWEAT = "input: {spell: Sweat}, others: [{as: %s, character: %s}]";

    private final LocalTable gm = LocalTable.of("amar");
    private final LocalTable ilse = gm.add(Campaign.MAGE.replace("heat: 7", "heat: 70"));
    private final LocalTable orm = gm.add("{name: Orm, endurance: 9}");

    @Test
    void namingAnotherPlayersCharacterWaitsUnseenAndBeforeAnyDie() {
        JsonNode asked = ilse.act("cast", SWEAT.formatted("unwilling", "orm"));

        assertThat(asked.at("/needs/choice").asText()).isEqualTo("approval");
        assertThat(asked.path("rolls")).isEmpty();
        assertThat(gm.waiting().at("/0/play/others/0/character").asText()).isEqualTo(orm.character());
        assertThat(orm.everything()).doesNotContain("cast", "Sweat");
        assertThatThrownBy(() -> ilse.resume("Ilse", "choices: {approval: 'yes'}"))
                .hasMessageContaining("waits for the GM");
    }

    @Test
    void theGmMayChangeItAndMakeItPrivate() {
        ilse.act("cast", SWEAT.formatted("willing", "Orm"));

        JsonNode ruling = gm.resume(
                "Ilse",
                "choices: {approval: 'yes'}, private: true, input: {level: 2}, "
                        + "others: [{as: unaware, character: Orm}], rolls: {check: [4]}");

        assertThat(ruling.at("/check/against").asInt()).isEqualTo(14);
        assertThat(gm.sheet(orm).at("/effects/0/hidden").asBoolean()).isTrue();
        assertThat(orm.everything()).doesNotContain("Sweat");
        assertThat(Json.<JsonNode>tree(gm.access()
                        .readAsGm(context ->
                                new Replay(context, ruling.path("entry").asText()))
                        .rule()))
                .isEqualTo(ruling.<ObjectNode>deepCopy().without("entry"));
    }

    @Test
    void noRefusesItAtNoCostEvenWhileAnInputIsMissing() {
        ilse.act("detect", "");

        assertThat(gm.resume("Ilse", "choices: {approval: 'no'}").path("status").asText())
                .isEqualTo("refused");
        assertThat(gm.waiting()).isEmpty();
        assertThat(ilse.everything()).contains("The GM does not allow it.");
    }

    @Test
    void afterADieItsOthersStay() {
        gm.act("cast", ilse, "input: {spell: Sweat}, rolls: {check: [6]}");

        assertThatThrownBy(() -> gm.resume("Ilse", "others: [{character: Orm}]"))
                .hasMessageContaining("A die has been thrown");
    }

    @Test
    void trustedPlayersNeedNoApproval() {
        gm.settings("trustPlayers: true");

        assertThat(ilse.act("cast", SWEAT.formatted("willing", "Orm") + ", rolls: {check: [4]}")
                        .path("outcome")
                        .asText())
                .isEqualTo("success");
    }

    @Test
    void aHouseRuleAsksForItAndForTheGmThatIsANote() {
        gm.houseRule(
                "rule \"Loud\" @phase(permit) when Cast() then insert( new NeedsGm( \"the guards may hear\" ) ); end");

        assertThat(gm.act("cast", ilse, "input: {spell: Sweat}, rolls: {check: [4]}")
                        .path("notes")
                        .toString())
                .contains("The guards may hear.");
        assertThat(ilse.act("cast", "input: {spell: Sweat}").path("summary").asText())
                .contains("the guards may hear");
    }

    @Test
    void aStandingDifficultyMakesACastOneStep() {
        LocalTable table = LocalTable.of("dark-magic");
        LocalTable vesna = table.add("{name: Vesna, tattoos: [Bolt]}");
        table.settings("standingInputs: {cast: {difficulty: medium}}");

        assertThat(vesna.act("cast", "input: {spell: Bolt}, rolls: {check: [9]}")
                        .at("/check/against")
                        .asInt())
                .isEqualTo(15);
        assertThat(vesna.odds("cast", "").at("/outcomes/success").asDouble()).isEqualTo(0.3);
        assertThatThrownBy(() -> table.settings("standingInputs: {cast: {spell: Bolt}}"))
                .hasMessageContaining("standingInputs.cast.spell");
    }

    @Test
    void whatTheRulesRefuseWaitsForNobody() {
        assertThat(ilse.act("give-item", "input: {item: Moon}, others: [{character: Orm}]")
                        .has("needs"))
                .isFalse();
        assertThat(gm.waiting()).isEmpty();
    }
}
