package dev.spellcourt.ruling;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.schema.Json;
import org.junit.jupiter.api.Test;

class ChatTest {
    @Test
    void theVerdictComesFirstAndNoNameMentionsOrFormats() {
        ObjectNode request = (ObjectNode) Books.json("{input: {difficulty: 12}, rolls: {check: [15]}}");
        request.putObject("actor").put("name", "@everyone <@1> **a** _b_ `c` ||d|| [e](https://f.example)\n# g");
        String message = Chat.of(Json.tree(Books.rule(Books.DARK_MAGIC, "cast", request)), true);
        assertThat(message).startsWith("**Success**: ").contains("\n- Roll: 15 (d20) + 1 (level)");
        assertThat(message.substring("**Success**".length())).doesNotContainPattern("[@<>*_`|\\[#]|://|f\\.example");
    }

    @Test
    void aLongRulingIsCutToFit() {
        assertThat(Chat.of(Json.object().put("outcome", "success").put("summary", "🜂".repeat(3_000)), false))
                .hasSizeLessThanOrEqualTo(Chat.MAX_LENGTH)
                .endsWith("🜂…");
    }
}
