package dev.spellcourt.rulebook.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.rulebook.drl.DrlFile;
import dev.spellcourt.rulebook.guard.DrlGuard;
import dev.spellcourt.rulebook.source.Source;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundleTest {
    @ParameterizedTest
    @CsvSource({
        "gold, gold, true",
        "gold, Gold, true",
        "Gold, gold, true",
        "gold, getGold(), true",
        "gold, golden, false"
    })
    void theCacheKeyCoversAFieldHoweverTheRuleSpellsIt(String declared, String written, boolean covered) {
        assertThat(key(declared + " : int", written).equals(key(declared + " : long", written)))
                .isNotEqualTo(covered);
    }

    private static String key(String field, String written) {
        DrlFile file = DrlGuard.read(new Source("purse.drl", """
                declare Purse %s end
                rule "Peek" when Purse( %s > 1 ) then end
                """.formatted(field, written)));
        return new Bundle(file, new Declarations(List.of(file))).key();
    }
}
