package dev.spellcourt.table.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.table.LocalTable;
import dev.spellcourt.table.StillWaiting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Actions that wait before any die. */
class WaitingTest {
    private final LocalTable gm = LocalTable.of("amar");
    private final LocalTable orm = gm.add("{name: Orm, cultRank: priest, aptitude: 1}");

    @Test
    void itBlocksOnlyItsOwnCharactersNextAction() {
        gm.houseRule("""
            declare Fall @action("fall") end
            rule "A fall hurts" @phase(roll) when Fall() then insert( new RollDie( "harm", "d6" ) ); end
            rule "It is over" @phase(conclude) when Fall() Roll() then insert( new Outcome( "success", "fell" ) ); end""");
        orm.act("pray", "");
        assertThatThrownBy(() -> orm.act("pray", "")).isInstanceOf(StillWaiting.class);
        gm.edit(orm, "{aptitude: 2}");
        gm.act("rest", "");
        assertThat(gm.act("fall", orm, "").path("status").asText()).isEqualTo("resolved");

        String fall = gm.act("fall", orm, "rolls: {}").path("entry").asText();
        assertThat(gm.waiting()).hasSize(2);
        assertThat(gm.resume(fall, "rolls: {harm: [2]}").path("summary").asText())
                .isEqualTo("Fell.");
        assertThat(gm.resume(orm.character(), "input: {dr: 1}").path("status").asText())
                .isEqualTo("resolved");
    }

    @Test
    void theGmsAnswerCanClearAnInput() {
        String entry =
                orm.act("pray", "input: {acceptDeath: true}").path("entry").asText();
        String next = gm.resume(entry, "input: {acceptDeath: null, dr: 1}")
                .path("entry")
                .asText();
        assertThat(gm.view(view -> view.entry(next)).at("/request/input")).isEqualTo(Books.json("{dr: 1}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rolls: {}", "rolls: {check: [1, 1, 5]}"})
    void undoingAJoinLeavesNoWaitingRuling(String dice) {
        LocalTable ilse = gm.add(Campaign.MAGE);
        ilse.act("cast", "input: {spell: Sweat}, " + dice);
        gm.undo();
        assertThat(gm.waiting()).isEmpty();
        assertThat(gm.view(view -> view.entry("2")).path("undone").asBoolean()).isTrue();
    }

    @Test
    void removingATargetCancelsWhatWaitsOnIt() {
        gm.add(Campaign.MAGE)
                .act("cast", "input: {spell: Sweat}, rolls: {}, others: [{character: " + orm.character() + "}]");
        gm.remove(orm);
        assertThat(gm.waiting()).isEmpty();
    }
}
