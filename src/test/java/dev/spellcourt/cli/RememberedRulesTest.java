package dev.spellcourt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.table.store.Unavailable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RememberedRulesTest {
    private static final RuleSource JAR = Books.SHIPPED;
    private static final Map<String, String> OLDER_RULES = Map.of("amar", "an older version");

    @TempDir
    Path data;

    @TempDir
    Path home;

    private final List<String> warnings = new ArrayList<>();
    private RememberedRules rules;
    private RuleSource coin;

    @BeforeEach
    void makeAGame() throws IOException {
        rules = new RememberedRules(data);
        Files.writeString(Files.createDirectories(home.resolve("mine/coin")).resolve("coin.drl"), Books.COIN);
        coin = new DirectoryRules(home.resolve("mine"));
    }

    @Test
    void aFolderIsServedFromAnyDirectoryUntilAnotherIsGiven() throws IOException {
        rules.remember(coin);
        assertThat(recall(JAR, OLDER_RULES)).isEqualTo(coin);
        assertThat(recall(coin, OLDER_RULES)).isEqualTo(coin);
        assertThat(warnings).isEmpty();
        assertThat(recall(new DirectoryRules(home), OLDER_RULES)).isEqualTo(coin);
        assertThat(warnings).singleElement().asString().contains("--rules \"" + home + "\"");

        rules.remember(Folders.ruleSource(Path.of("jar")));
        assertThat(recall(JAR, OLDER_RULES).folder()).isEmpty();
    }

    @Test
    void aFolderThatIsGoneStopsTheStart() throws IOException {
        rules.remember(coin);
        Files.move(home.resolve("mine"), home.resolve("moved"));
        assertThatThrownBy(() -> recall(JAR, Map.of())).hasMessageContainingAll("mine, which is gone", "--rules jar");
    }

    @Test
    void onlyAnUnchangedCopyReplacesTheBundledRules() throws IOException {
        rules.remember(JAR);
        Path copy = home.resolve("rules-drl");
        assertThat(Main.commandLine().execute("init", copy.toString())).isZero();
        assertThat(recall(new DirectoryRules(copy), OLDER_RULES).folder()).contains(copy);

        Files.writeString(copy.resolve("amar/options.yaml"), "# edited");
        assertThat(recall(new DirectoryRules(copy), OLDER_RULES).folder()).isEmpty();
        assertThat(warnings).singleElement().asString().contains("--rules \"" + copy + "\"");
    }

    @Test
    void withoutARulesFolderFileTheLastGoodRulesTellWhatWasServed() throws IOException {
        Path ofCoin = leaveLastGood(home.resolve("mine").toString());
        assertThat(recall(coin, OLDER_RULES)).isEqualTo(coin);
        assertThatThrownBy(() -> recall(JAR, OLDER_RULES)).hasMessageContainingAll("amar", "--rules DIR");

        leaveLastGood("");
        assertThatThrownBy(() -> recall(JAR, OLDER_RULES)).hasMessageContaining("--rules DIR");

        Files.delete(ofCoin);
        assertThat(recall(coin, OLDER_RULES).folder()).isEmpty();
    }

    @Test
    void restoredTablesAreServedOnlyUnderTheirOwnRules() throws IOException {
        leaveLastGood("");
        rules.remember(JAR);
        rules.forget();
        Map<String, String> inUse = Map.of("coin", coin.read("coin").version());
        assertThatThrownBy(() -> recall(JAR, inUse)).hasMessageContainingAll("coin", "--rules DIR");
        assertThat(recall(coin, inUse)).isEqualTo(coin);
    }

    @Test
    void aFirstStartTakesWhatItFindsIfTheDatabaseHasNoTables() throws IOException {
        assertThat(recall(coin, Map.of())).isEqualTo(coin);
        assertThatThrownBy(() -> rules.recall(
                        coin,
                        () -> {
                            throw new Unavailable(new IOException("away"));
                        },
                        warnings::add))
                .hasMessageContainingAll("away", "--rules");
    }

    private RuleSource recall(RuleSource found, Map<String, String> inUse) throws IOException {
        return rules.recall(found, () -> inUse, warnings::add);
    }

    private Path leaveLastGood(String rulesPath) throws IOException {
        return Files.createDirectories(data.resolve("last-good").resolve(Hash.of(List.of(rulesPath))));
    }
}
