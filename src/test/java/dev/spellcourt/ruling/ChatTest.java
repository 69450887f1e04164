package dev.spellcourt.ruling;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.Json;
import org.junit.jupiter.api.Test;

class ChatTest {
    @Test
    void theVerdictComesFirstAndNoNameMentionsOrFormats() {
        ObjectNode request = (ObjectNode) Books.json("{input: {difficulty: 12}, rolls: {check: [15]}}");
        request.putObject("actor").put("name", "@everyone <@1> **a** _b_ `c` ||d|| [e](https://f.example)\n# g");
        String message = Chat.of(Json.tree(Books.rule(Books.DARK_MAGIC, "cast", request)), "The action", true);
        assertThat(message).startsWith("**Success**: ").contains("\n- Roll: 15 (d20) + 1 (level)");
        assertThat(message.substring("**Success**".length())).doesNotContainPattern("[@<>*_`|\\[#]|://|f\\.example");
    }

    @Test
    void aLongRulingIsCutToFit() {
        assertThat(Chat.of(
                        Json.object().put("outcome", "success").put("summary", "🜂".repeat(3_000)),
                        "The action",
                        false))
                .hasSizeLessThanOrEqualTo(Chat.MAX_LENGTH)
                .endsWith("🜂…");
    }

    @Test
    void itAddsUpAStepAndAnIgnoredDefence() {
        String cast =
                "{actor: {name: Ilse, aptitude: %d, lores: {fire: 6}}, input: {spell: {path: fire, dr: 11, resistible: true, area: 1 C*}, level: 2},"
                        + " others: [{as: unwilling, sheet: {name: Troll, endurance: 6}}], rolls: {check: [6, 6, 1], criticals: [5], amount: [2]}}";

        assertThat(chat(Books.AMAR, "cast", cast.formatted(8)))
                .contains(
                        "13 against 15; without Magick Defense the number is 13",
                        "it takes hold on Troll",
                        "Not raised by the level: area",
                        "Ilse: aptitude 8 → 7")
                .doesNotContain("Not used", "amount");
        assertThat(chat(Books.AMAR, "cast", cast.formatted(1)))
                .contains(
                        "Criticals: 5 (O6) + 1 (aptitude) = 6; 6 does not apply, since the spell is not active, so row 5.");
    }

    @Test
    void bookkeepingIsNoSuccess() {
        assertThat(chat(Books.DARK_MAGIC, "harm", "{actor: {name: Kit}, input: {points: 30}}"))
                .isEqualTo("Kit takes 30 damage; Kit is defeated.\nKit: hit points 11 → -19");
    }

    private static String chat(Rulebook book, String action, String request) {
        return Chat.of(Json.tree(Books.rule(book, action, request)), "The action", false);
    }
}
