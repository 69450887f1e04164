package dev.spellcourt.table.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.table.LocalTable;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpenChoicesTest {
    private final LocalTable gm = LocalTable.of("dark-magic");
    private final LocalTable vesna = gm.add("{name: Vesna, sorcery: 3}");
    private final JsonNode mishap =
            gm.act("cast", vesna, "input: {difficulty: 12}, rolls: {check: [1], mishaps: [12]}");

    @Test
    void aChoiceIsAnsweredOnceUnlessItIsUndone() {
        gm.choose(mishap, "mishap: blind");
        assertThatThrownBy(() -> gm.choose(mishap, "mishap: deaf"))
                .hasMessageContaining("already answered with \"blind\"");
        assertThat(effects()).containsExactly("blind");
        gm.undo();
        gm.choose(mishap, "mishap: deaf");
        assertThat(effects()).containsExactly("deaf");
    }

    @Test
    void theSheetFollowsEvenAfterPlayHasMovedOn() {
        gm.edit(vesna, "{hitPoints: 2}");
        gm.choose(mishap, "mishap: deaf");
        assertThat(effects()).containsExactly("deaf");
        assertThat(gm.sheet(vesna).path("hitPoints").asInt()).isEqualTo(2);
    }

    @Test
    void itIsRefusedOnceWhatItWouldChangeHasEnded() {
        gm.act("rest", "");
        assertThatThrownBy(() -> gm.choose(mishap, "mishap: deaf")).hasMessageContaining("has ended");
        assertThat(effects()).isEmpty();
    }

    @Test
    void anUndoneEntryTakesNone() {
        gm.undo();
        assertThatThrownBy(() -> gm.choose(mishap, "mishap: deaf")).hasMessageContaining("taken back");
    }

    private List<String> effects() {
        return gm.sheet(vesna).path("effects").findValuesAsText("name");
    }
}
