package dev.spellcourt.table.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.table.LocalTable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetAsideTest {
    private static final String LUCK = "declare Luck extends Sheet luck : int = 1 @range(0, %d) end";

    private final LocalTable gm = LocalTable.of("amar");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"{} | 7", "{name: Bo, luck: 1} | 7", "{luck: 3} | 3"})
    void aValueComesBackUnlessTheGmHasGivenAnother(String edit, int luck) {
        gm.houseRule(LUCK.formatted(10));
        LocalTable bo = gm.add("{luck: 7}");
        gm.houseRule(LUCK.formatted(5));
        gm.act("detect", bo, "input: {dr: 3}");
        gm.edit(bo, edit);
        gm.act("rest", "");
        gm.houseRule(LUCK.formatted(10));
        assertThat(gm.sheet(bo).path("luck").asInt()).isEqualTo(luck);
    }
}
