package dev.spellcourt.table.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Campaign;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.LocalTable;
import dev.spellcourt.table.StillWaiting;
import dev.spellcourt.table.access.TableView;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** A die once thrown counts. */
class ThrownDiceTest {
    private static final String FUMBLE = "input: {spell: Sweat}, rolls: {check: [1, 1, 5]}";
    private static final String FAILING =
            "rule \"Divide\" @phase(apply) when Cast() $p : Person( actor ) then insert( new Value( \"x\", 1 / $p.getEndurance() ) ); end";

    private final LocalTable gm = LocalTable.of("amar");
    private final LocalTable ilse = gm.add(Campaign.MAGE);

    @Test
    void aBadFaceDiscardsNoThrowOfTheServers() {
        gm.houseRule("rule \"Omen\" @phase(draw) when Cast() then insert( new RollDie( \"omen\", \"d6\" ) ); end");
        JsonNode answer = ilse.act("cast", "input: {spell: Sweat}, rolls: {omen: [7]}, rollRest: true");
        assertThat(answer.at("/error/detail").asText()).contains("rolls.omen[0]", "not 7");
        assertThat(answer.at("/needs/roll").asText()).isEqualTo("omen");
        assertThat(gm.waiting()).hasSize(1);

        JsonNode done = ilse.resume(ilse.character(), "rolls: {omen: [3]}, rollRest: true");
        assertThat(done.path("status").asText()).isEqualTo("resolved");
        assertThat(done.at("/rolls/check")).isNotEmpty().isEqualTo(answer.at("/rolls/check"));
    }

    @Test
    void aFailingRuleLeavesTheDiceForWhenItIsMended() {
        gm.houseRule(FAILING);
        assertThat(ilse.act("cast", "input: {spell: Sweat}").toString())
                .contains("awaiting-choice", "Ask the GM")
                .doesNotContain("Divide", "house.drl");
        JsonNode stopped = gm.waiting().get(0);
        assertThat(stopped.at("/error/faults/0/message").asText()).contains("Divide");
        assertThatThrownBy(() -> ilse.resume(ilse.character(), "")).hasMessageContaining("waits for the GM");
        assertThat(gm.resume(ilse.character(), "").has("error"))
                .as("it fails again until it is mended")
                .isTrue();

        gm.houseRules(Map.of());
        JsonNode done = gm.resume(ilse.character(), "choices: {retry: 'yes'}");
        assertThat(done.at("/rolls/check")).isNotEmpty().isEqualTo(stopped.at("/ruling/rolls/check"));
        assertThat(done.has("unusedChoices")).isFalse();
        assertThat(gm.waiting()).isEmpty();
    }

    @Test
    void anErrorBeforeAnyThrowOfTheServersChangesNothing() {
        assertThatThrownBy(() -> ilse.act("cast", "input: {spell: Sweat}, rolls: {check: [7]}, rollRest: true"))
                .isInstanceOf(BadInput.class);
        assertThat(gm.waiting()).isEmpty();
    }

    @Test
    void itsFirstDieLocksTheClockAndItsSheets() {
        LocalTable troll = gm.add("{name: Troll}");
        LocalTable orm = gm.add(Campaign.MAGE);
        String atTroll = ", others: [{character: " + troll.character() + "}]";
        gm.settings("trustPlayers: true");
        ilse.act("cast", FUMBLE + atTroll);
        Stream.<ThrowingCallable>of(
                        () -> gm.act("rest", ""),
                        () -> gm.editWorld("{time: 60}"),
                        () -> gm.edit(ilse, "{aptitude: 13}"),
                        () -> gm.edit(troll, "{endurance: 9}"),
                        () -> gm.remove(troll),
                        () -> gm.remove(ilse),
                        () -> orm.act("cast", "input: {spell: Sweat}" + atTroll),
                        () -> orm.act("cast", "input: {spell: Sweat}, rolls: {check: [5]}" + atTroll))
                .forEach(change -> assertThatThrownBy(change)
                        .isInstanceOf(StillWaiting.class)
                        .hasMessageContaining("Ilse's \"cast\" in entry 5"));

        assertThat(orm.act("cast", "input: {spell: Sweat}, rolls: {check: [5]}")
                        .path("status")
                        .asText())
                .isEqualTo("resolved");
        assertThat(gm.resume(ilse.character(), "rollRest: true").path("status").asText())
                .isEqualTo("resolved");
        assertThat(gm.act("rest", "").path("status").asText()).isEqualTo("resolved");
    }

    @Test
    void aParkedMishapLandsWhereItBeganAndKeepsTheMarksOfOthers() {
        LocalTable dark = LocalTable.of("dark-magic");
        LocalTable vesna = dark.add("{}");
        LocalTable bo = dark.add("{}");
        dark.editWorld("{place: tower}");
        dark.act("cast", vesna, "input: {difficulty: 12}, rolls: {check: [1]}");
        dark.editWorld("{place: cave}");
        dark.act("cast", bo, "input: {difficulty: 12, defiling: local}, rolls: {check: [10]}");
        dark.resume(vesna.character(), "rolls: {mishaps: [14]}");

        JsonNode world = dark.view(TableView::world).path("world");
        assertThat(world.path("place").asText()).isEqualTo("cave");
        assertThat(world.path("marks"))
                .extracting(mark ->
                        mark.path("name").asText() + " in " + mark.path("place").asText())
                .containsExactly("defiled land in cave", "nega-zone in tower");
    }

    @Test
    void aPlayerIsNotToldWhichHiddenActionIsInTheWay() {
        LocalTable witch = gm.add("{name: Witch, aptitude: 5, lores: {heat: 7}, spells: {Sweat: 3}}");
        gm.act("cast", witch, FUMBLE + ", private: true, others: [{character: " + ilse.character() + "}]");
        assertThatThrownBy(() -> ilse.act("cast", "input: {spell: Sweat}"))
                .isInstanceOf(Denied.class)
                .hasMessageNotContainingAny("Witch", "cast");
    }
}
