package dev.spellcourt.table.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.table.LocalTable;
import dev.spellcourt.table.access.TableView;
import org.junit.jupiter.api.Test;

class RunningSpellsTest {
    private final LocalTable gm = LocalTable.of("amar");
    private final LocalTable ilse = gm.add(
            "{name: Ilse, aptitude: 4, bodyPoints: 5, lores: {heat: 70, swamp: 70}, spells: {Burn: 1, Slow: 1}}");
    private final LocalTable orm = gm.add("{name: Orm}");

    @Test
    void aSpellEndsOnItsTargetWithWordOfItThoughBothWereRenamed() {
        gm.act("cast", ilse, "input: {spell: Burn}, others: [{character: Orm}], rolls: {check: [4]}");
        gm.edit(ilse, "{name: Elsa}");
        gm.edit(orm, "{name: Worm}");
        assertThat(orm.sheet(orm).at("/effects/0/by").asText()).isEqualTo("Elsa");

        gm.act("wound", ilse, "input: {points: 5}");

        assertThat(gm.sheet(orm).path("effects")).isEmpty();
        assertThat(orm.everything()).contains("ends on Worm").doesNotContain("damage");
        gm.undo();
        assertThat(gm.sheet(orm).path("effects")).hasSize(1);
    }

    @Test
    void ofTwoNamesakesOnlyTheTargetIsAffectedWhenTheRoundEnds() {
        LocalTable twin = gm.add("{name: Orm}");
        gm.act("start-rounds", "");
        gm.act(
                "cast",
                ilse,
                "input: {spell: Slow}, others: [{character: " + twin.character() + "}], rolls: {check: [4]}");
        assertThat(gm.view(TableView::table).at("/characters/0/status").toString())
                .contains("has acted", "Slow is due");

        gm.act("next-round", "");

        assertThat(gm.sheet(orm).path("effects")).isEmpty();
        assertThat(gm.sheet(twin).path("effects")).hasSize(1);
        assertThat(orm.view(TableView::table).path("status").asText()).isEqualTo("Round 2.");
        assertThatThrownBy(() -> gm.act("wound", "actor: Orm, input: {points: 1}"))
                .hasMessageContaining("Several characters");
    }

    @Test
    void theWrongTargetThatTheGmNamesLaterGetsTheSpell() {
        JsonNode fumble = gm.act("cast", ilse, "input: {spell: Slow}, rolls: {check: [1, 1, 5], fumbles: [2]}");

        gm.choose(fumble, "target: Orm");

        assertThat(gm.sheet(orm).at("/effects/0/name").asText()).isEqualTo("Slow");
        assertThat(gm.sheet(ilse).path("aptitude").asInt()).isEqualTo(3);
    }

    @Test
    void whatTheGmWritesIsDatedAndCheckedButNoOtherRuleFires() {
        gm.houseRule(
                "declare Xp extends Sheet xp : int end rule \"Learn\" @phase(apply) when $x : Xp( actor ) then $x.xp += 1; end");
        gm.editWorld("{time: 5000}");

        gm.edit(orm, "{cultRank: lay, items: [{name: Bear Potion}], aptitude: 9, maxAptitude: 3}");

        JsonNode saved = gm.view(view -> view.character(orm.character()));
        assertThat(saved.at("/sheet/rankSince").asInt()).isEqualTo(5000);
        assertThat(saved.at("/sheet/items/0/madeAt").asInt()).isEqualTo(5000);
        assertThat(saved.at("/sheet/xp").asInt()).isZero();
        assertThat(saved.at("/warnings/0").asText()).contains("above the maximum of 3");
    }

    @Test
    void aGamesOwnFieldTakesThePlaceOfTheEngines() {
        gm.houseRule("declare Seated extends Sheet  place : int  id : int end");
        gm.edit(orm, "{name: Worm, place: 3, id: 7}");

        assertThat(gm.act("pass-time", "").at("/others/0/sheet/place").asInt()).isEqualTo(3);
    }
}
