package dev.spellcourt.rulebook.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderSaveTest {
    private static final Map<String, String> BEFORE =
            Map.of("a.drl", "old a", "Charts/b.csv", "old b", "c.drl", "old c");

    @TempDir
    Path rules;

    private Path game;

    @BeforeEach
    void writeTheGame() throws IOException {
        game = Files.createDirectory(rules.resolve("game"));
        new FolderSave(game).replace(Map.of(), BEFORE);
    }

    @Test
    void filesAreWrittenDeletedAndRenamedByLetterCase() throws IOException {
        Map<String, String> after = Map.of("A.drl", "old a", "charts/b.csv", "new b", "d.drl", "new d");
        new FolderSave(game).replace(BEFORE, after);
        assertThat(onDisk()).isEqualTo(after);
        assertThat(game.toFile().list()).containsExactlyInAnyOrder("A.drl", "charts", "d.drl");
    }

    @ParameterizedTest
    @ValueSource(strings = {"z.drl", "notes.txt/z.drl"})
    void ifTheLastFileCannotBeWrittenNoneIs(String blocked) throws IOException {
        Files.createDirectories(game.resolve("z.drl/inner"));
        Files.writeString(game.resolve("notes.txt"), "");
        Map<String, String> after = new TreeMap<>(Map.of("a.drl", "new a", "lists/d.csv", "new d", blocked, "new z"));
        assertThatThrownBy(() -> new FolderSave(game).replace(BEFORE, after))
                .hasMessageContaining(StringUtils.substringBefore(blocked, '/'));
        assertThat(onDisk()).isEqualTo(BEFORE);
        assertThat(game.toFile().list()).containsExactlyInAnyOrder("a.drl", "Charts", "c.drl", "z.drl", "notes.txt");
    }

    @Test
    void aSaveThatACrashCutShortIsUndone() throws IOException {
        Path old = Files.createDirectories(game.resolve(".saving/old"));
        Files.writeString(game.resolve(".saving/journal"), "a.drl\nc.drl");
        Files.move(game.resolve("a.drl"), old.resolve("a.drl"));
        Files.move(game.resolve("c.drl"), old.resolve("c.drl"));
        Files.writeString(game.resolve("a.drl"), "new a");
        Files.writeString(Files.createDirectory(game.resolve(".saving/new")).resolve("c.drl"), "new c");
        FolderSave.undoInterrupted(rules);
        assertThat(onDisk()).isEqualTo(BEFORE);
        assertThat(game.resolve(".saving")).doesNotExist();
    }

    private Map<String, String> onDisk() {
        return new DirectoryRules(rules).read("game").files();
    }
}
