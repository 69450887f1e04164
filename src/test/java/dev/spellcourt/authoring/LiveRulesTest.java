package dev.spellcourt.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.source.AtomicFile;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.RuleSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files on disk meet the same check as rules that come in any other way. */
class LiveRulesTest {
    private static final String WHOLE = "from,key,text\n1,a,A\n2,b,B\n3,c,C\n";
    private static final String WITH_GAP = WHOLE.replace("2,b,B\n", "");

    @TempDir
    Path rules;

    @TempDir
    Path data;

    @BeforeEach
    void writeTwoGames() throws IOException {
        write("coin/coin.drl", Books.COIN);
        write("coin/charts/omens.csv", WHOLE);
        write("penny/coin.drl", Books.COIN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            charts/omens.csv                | from,key,text\\n1,a,A\\n3,c,C
            variants/short/charts/omens.csv | key,edit\\nb,remove
            """)
    void aChartWithAMissingRowDoesNotComeIntoForce(String path, String text) throws IOException {
        try (LiveRules liveRules = open()) {
            String good = liveRules.book("coin").version();
            write("coin/" + path, text.replace("\\n", "\n"));
            refresh(liveRules);
            assertThat(faults(liveRules, "coin")).contains("no row for 2");
            assertThat(liveRules.book("coin").version()).isEqualTo(good);
        }
    }

    @Test
    void aStoredVersionIsGuardedButNotLinted() throws IOException {
        write("coin/charts/omens.csv", WITH_GAP);
        RuleSource ruleSource = new DirectoryRules(rules);
        new LastGoodRules(data, ruleSource).store(ruleSource.read("coin"));
        try (LiveRules liveRules = open()) {
            assertThat(faults(liveRules, "coin")).contains("no row for 2");
            assertThat(liveRules.book("coin").charts().get("omens").rows()).hasSize(2);
        }
    }

    @Test
    void twoVariantsThatPassAloneAreCheckedTogether() throws IOException {
        write("coin/variants/short/charts/omens.csv", "key,edit\nc,remove");
        write("coin/variants/long/charts/omens.csv", "from,key,text\n4,d,D");
        try (LiveRules liveRules = open()) {
            assertThatThrownBy(() -> Books.rule(liveRules.book("coin"), "toss", "{variants: [short, long]}"))
                    .hasMessageContaining("no row for 3");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderThatCannotBeWalkedIsReportedAndStopsNoOther() throws IOException {
        try (LiveRules liveRules = open()) {
            Path loop = Files.createSymbolicLink(rules.resolve("coin/charts/again"), Path.of(".."));
            write("penny/coin.drl", Books.COIN.replace("success", "failure"));
            refresh(liveRules);
            assertThat(faults(liveRules, "coin")).contains("coin/charts/again", "leads back");
            assertThat(Books.rule(liveRules.book("penny"), "toss", "{}").outcome())
                    .isEqualTo("failure");
            Files.delete(loop);
            refresh(liveRules);
            assertThat(faults(liveRules, "coin")).isEqualTo("[]");
        }
    }

    @Test
    void aRulesDirectoryThatIsGoneIsReportedWhileItsRulesServeOn() throws IOException {
        try (LiveRules liveRules = open()) {
            Path away = Files.move(rules, data.resolve("away"));
            refresh(liveRules);
            assertThat(faults(liveRules, "penny")).contains("directory cannot be read");
            assertThat(liveRules.books()).hasSize(2);
            Files.move(away, rules);
            refresh(liveRules);
            assertThat(faults(liveRules, "penny")).isEqualTo("[]");
        }
    }

    private LiveRules open() {
        return new LiveRules(new DirectoryRules(rules), Books.LOADER, data);
    }

    private void write(String path, String text) throws IOException {
        AtomicFile.write(rules.resolve(path), text.getBytes(UTF_8));
    }

    private static void refresh(LiveRules liveRules) {
        liveRules.refresh();
        liveRules.refresh();
    }

    private static String faults(LiveRules liveRules, String system) {
        return liveRules.systems().get(system).faults().toString();
    }
}
