package dev.spellcourt.table.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.ruling.Chat;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.LocalTable;
import dev.spellcourt.table.Viewer;
import org.junit.jupiter.api.Test;

class NpcsTest {
    private static final String MAGE =
            "{name: Ilse, aptitude: 5, bodyPoints: 5, ritualLore: 3, lores: {swamp: 70, heat: 70}, spells: {Slow: 5, Burn: 1}}";

    private final LocalTable gm = LocalTable.of("amar");
    private final LocalTable ilse = gm.add(MAGE);

    @Test
    void copiesAreNumberedAndHaveNoKey() {
        JsonNode goblins = gm.addNpc("sheet: {name: Goblin}, copies: 2");
        gm.addNpc("sheet: {name: Goblin}, copies: 2");

        assertThat(goblins.has("playerKey")).isFalse();
        assertThat(gm.view(TableView::table)
                        .path("characters")
                        .valueStream()
                        .map(one -> one.path("name").asText()))
                .containsExactly("Ilse", "Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4");
        assertThatThrownBy(() -> gm.access()
                        .replaceKey(
                                () -> new Commands.ReplaceKey(
                                        Viewer.of(goblins.path("id").asText())),
                                false))
                .hasMessageContaining("has no key");
    }

    @Test
    void aWholeFightTellsPlayersNothingOfAHiddenNpc() {
        String lich =
                gm.addNpc("sheet: " + MAGE.replace("Ilse", "Lich")).path("id").asText();
        gm.act("start-rounds", "");
        gm.act("cast", "actor: Lich, input: {spell: Slow}, others: [{character: Ilse}], rolls: {check: [4]}");
        gm.act("cast", ilse, "input: {spell: Slow}, others: [{character: Lich}], rolls: {check: [4]}");
        JsonNode round = gm.act("next-round", "");
        gm.act("cast", "actor: Lich, input: {spell: Burn}");
        gm.act("wound", "actor: Lich, input: {points: 20}");
        gm.act("end-rounds", "");
        gm.act("pass-time", "input: {span: 2 days}");

        assertThat(round.path("summary").asText()).contains("Lich's Slow takes effect on Ilse");
        assertThat(ilse.everything())
                .contains("Round 1 ends.")
                .doesNotContain("Lich", lich, "begins to cast", "hidden");
        assertThatThrownBy(() -> ilse.act("cast", "input: {spell: Slow}, others: [{character: " + lich + "}]"))
                .hasMessageContaining("has no character");
    }

    @Test
    void againstARevealedOnePlayersSeeTheirTotalAndEachResult() {
        gm.addNpc("sheet: {name: Troll, endurance: 900}, revealed: true");
        gm.addNpc("sheet: {name: Rat}, revealed: true");
        String cast = "input: {spell: Slow, level: 2}, others: [{character: Troll}, {character: Rat}]";

        assertThat(ilse.odds("cast", cast)).isEqualTo(ilse.odds("cast", "input: {spell: Slow, level: 2}"));
        assertThat(ilse.act("cast", cast + ", rolls: {}").path("needs").has("against"))
                .isFalse();
        JsonNode ruling = ilse.resume("Ilse", "rolls: {check: [4]}");

        assertThat(ruling.path("summary").asText())
                .isEqualTo("Ilse casts Slow at level 2, with a total of 74; it takes hold on Rat; Troll resists.");
        assertThat(ruling.path("began").findValuesAsText("on")).containsExactly("Ilse");
        assertThat(ilse.everything()).doesNotContain("against", "Magick Defense", ":307");
    }

    @Test
    void neitherARitualNorADetectionPrintsItsNumber() {
        LocalTable orm = gm.add("{name: Orm, endurance: 900}");
        gm.act("ritual", ilse, "input: {ritual: Snake Eyes}, others: [{character: Orm}], rolls: {check: [4]}");
        ilse.act("detect", "rolls: {check: [4]}");
        gm.resume("Ilse", "input: {dr: 777}");

        assertThat(gm.everything()).contains("against 306", "against 777");
        assertThat(ilse.everything() + orm.everything())
                .contains("senses nothing, with a total of 9")
                .doesNotContainPattern("[ :](300|306|777)\\b");
    }

    @Test
    void aHiddenEffectActsUnnamedUntilItIsRevealed() {
        gm.edit(ilse, "{effects: [{name: Evil Eye, kind: penalty, amount: -2}]}");
        gm.act("hide-effect", ilse, "input: {name: evil eye}");

        assertThat(ilse.act("cast", "input: {spell: Slow}, rolls: {check: [4]}")
                        .at("/check/total")
                        .asInt())
                .isEqualTo(72);
        assertThat(ilse.everything()).doesNotContainIgnoringCase("evil eye");
        gm.act("reveal-effect", ilse, "input: {name: Evil Eye}");
        assertThat(ilse.sheet(ilse).at("/effects/0/name").asText()).isEqualTo("Evil Eye");
    }

    @Test
    void aSpelledOutNpcLeavesNoSheetButItsSpellStays() {
        gm.act("start-rounds", "");
        gm.act(
                "cast",
                "actor: " + MAGE.replace("Ilse", "Imp")
                        + ", revealed: true, input: {spell: Slow}, others: [{character: Ilse}], rolls: {check: [4]}");
        gm.act("next-round", "");

        assertThat(gm.view(TableView::table).path("characters")).hasSize(1);
        assertThat(ilse.sheet(ilse).at("/effects/0/name").asText()).isEqualTo("Slow");
        assertThat(ilse.everything())
                .contains("Imp casts Slow at level 1; at the end")
                .doesNotContain(":74", " 74");
    }

    @Test
    void anExplosionAsksOfThoseInThePlaceAndHidesTheHidden() {
        LocalTable table = LocalTable.of("dark-magic");
        LocalTable vesna = table.add("{name: Vesna, sorcery: 3, tattoos: [Bolt], place: the cave}");
        LocalTable away = table.add("{name: Bo}");
        LocalTable kit = table.add("{name: Kit, place: The Cave}");
        String spy = table.addNpc("sheet: {name: Spy, hitPoints: 2, place: the cave}")
                .path("id")
                .asText();
        table.settings("standingInputs: {cast: {difficulty: 12}}");

        vesna.act("cast", "input: {spell: Bolt}, rolls: {check: [1], mishaps: [11]}");
        assertThat(table.resume("Vesna", "choices: {distance-for-1: nearby}")
                        .path("summary")
                        .asText())
                .contains("How near is Spy?");
        String waiting = vesna.everything();
        assertThat(vesna.waiting()).hasSize(1);
        JsonNode ruling = table.resume("Vesna", "choices: {distance-for-2: close}");

        assertThat(Chat.of(ruling, "The action", false))
                .contains("Vesna: hit points 11 → 3", "Kit: hit points 11 → 7", "Spy is defeated");
        assertThat(table.sheet(away).has("hitPoints")).isFalse();
        assertThat(kit.everything()).contains("Kit: hit points 11 → 7").doesNotContain("Vesna: hit points");
        assertThat(waiting + vesna.everything() + kit.everything()).doesNotContain("Spy", spy, "defeated");
    }

    @Test
    void aHiddenAllyOfABodySwapIsSomeone() {
        LocalTable table = LocalTable.of("dark-magic");
        LocalTable vesna = table.add("{name: Vesna, sorcery: 3}");
        table.addNpc("sheet: {name: Spy}");

        table.choose(
                table.act("cast", vesna, "input: {difficulty: 12}, rolls: {check: [1], mishaps: [8]}"), "mishap: Spy");

        assertThat(vesna.everything())
                .contains("a mishap follows: until a rest, the caster and someone wear")
                .doesNotContain("Spy");
    }
}
