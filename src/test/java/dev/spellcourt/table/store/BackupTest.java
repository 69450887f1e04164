package dev.spellcourt.table.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.schema.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupTest {
    static final Path FORMAT_1 = Path.of("src/test/resources/format-1/spellcourt.db");

    @TempDir
    Path folder;

    private Path source;
    private Path saved;
    private Path target;

    @BeforeEach
    void copyTheSource() throws IOException {
        source = Files.copy(FORMAT_1, folder.resolve("source.db"));
        saved = folder.resolve("saved.db");
        target = folder.resolve("target.db");
    }

    @Test
    void neitherCommandChangesItsSourceOrLeavesOtherFiles() throws IOException {
        assertThat(Backup.save(Database.sqlite(source), saved)).isEqualTo(2);
        assertThat(source).hasSameBinaryContentAs(FORMAT_1);
        assertThat(rows(saved, "SELECT version FROM flyway_schema_history")).containsExactly(Map.of("version", "1"));
        byte[] backup = Files.readAllBytes(saved);

        assertThat(restore(saved)).isEqualTo(2);
        assertThat(saved).hasBinaryContent(backup);
        assertThat(files()).containsExactlyInAnyOrder(source, saved, target);
    }

    @Test
    void anOlderBackupGivesTheRowsThatMigratingItsDatabaseWould() {
        try (Database usedOnce = Database.sqlite(target)) {
            new RuleStore(usedOnce).publish("coin", "1");
        }
        restore(source);
        assertThat(source).hasSameBinaryContentAs(FORMAT_1);
        try (Database migrated = Database.sqlite(source)) {
            assertThat(migrated.query(Rows::tableNames))
                    .isNotEmpty()
                    .allSatisfy(table -> assertThat(rows(target, "SELECT * FROM " + table))
                            .containsExactlyInAnyOrderElementsOf(rows(source, "SELECT * FROM " + table)));
        }
    }

    @Test
    void aFileThatIsNoWholeBackupIsRefusedAndNothingIsWritten() throws IOException {
        Backup.save(Database.sqlite(source), saved);
        byte[] whole = Files.readAllBytes(saved);
        byte[] withoutChecksum = Files.readAllBytes(source);
        byte[] oneLetterOff = whole.clone();
        oneLetterOff[new String(whole, ISO_8859_1).lastIndexOf("declare")] ^= 1;
        byte[] pageOfZeros = withoutChecksum.clone();
        Arrays.fill(pageOfZeros, 8 * 4096, 9 * 4096, (byte) 0);
        Path foreign = folder.resolve("foreign.db");
        execute(foreign, "CREATE TABLE recipe (name TEXT)");

        for (byte[] content : List.of(
                new byte[0],
                "Not a database.".repeat(100).getBytes(ISO_8859_1),
                Files.readAllBytes(foreign),
                Arrays.copyOf(whole, 50),
                Arrays.copyOf(whole, whole.length - 4096),
                Arrays.copyOf(withoutChecksum, withoutChecksum.length - 1),
                Arrays.copyOf(withoutChecksum, withoutChecksum.length - 4096),
                oneLetterOff,
                pageOfZeros)) {
            Files.write(saved, content);
            assertThatThrownBy(() -> restore(saved))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("saved.db cannot be restored");
            assertThat(saved).hasBinaryContent(content);
            assertThat(files()).containsExactlyInAnyOrder(source, saved, foreign);
        }
    }

    @Test
    void aNewerSchemaIsRefused() throws IOException {
        execute(
                source,
                "INSERT INTO flyway_schema_history VALUES (99, '99', 'x', 'SQL', 'x', 1, '', '2030-01-01 00:00:00.000', 1, 1)");
        assertThatThrownBy(() -> restore(source)).hasMessageContaining("a newer Spellcourt");
        try (Database newer = Database.sqlite(source)) {
            assertThatThrownBy(() -> Backup.save(newer, saved)).hasMessageContaining("a newer Spellcourt");
            assertThatThrownBy(newer::ping).hasMessageContaining("a newer Spellcourt");
        }
        assertThat(files()).containsExactly(source);
    }

    @Test
    void aRestoreNeedsAStoppedServerAndNoTables() {
        try (Database served = Database.sqlite(target)) {
            served.ping();
            assertThatThrownBy(() -> restore(source)).hasMessageContaining("stop the server");
        }
        assertThat(restore(source)).isEqualTo(2);
        assertThatThrownBy(() -> restore(source)).hasMessageContaining("already holds tables");
    }

    @Test
    void anUnfinishedImportCountsAsNoTable() throws IOException {
        try (Database empty = Database.sqlite(target)) {
            empty.query(handle -> handle.execute("INSERT INTO game_table VALUES ('unfinished', '', 0, '')"));
        }
        assertThat(Backup.save(Database.sqlite(target), saved)).isZero();
        assertThat(restore(source)).isEqualTo(2);
    }

    @Test
    void aRestoreNeedsNoRightToWriteToItsFileOrFolder() throws IOException {
        Path readOnly = Files.createDirectory(folder.resolve("read-only"));
        Path file = Files.move(source, readOnly.resolve("saved.db"));
        // Permissions do not stop root, but any file made in the folder would change its date.
        Files.setLastModifiedTime(readOnly, FileTime.fromMillis(0));
        file.toFile().setWritable(false);
        readOnly.toFile().setWritable(false);
        assertThat(restore(file)).isEqualTo(2);
        assertThat(Files.getLastModifiedTime(readOnly).toMillis()).isZero();
    }

    @Test
    void aRestoreThatFailsHalfwayLeavesNoRows() {
        try (Database empty = Database.sqlite(target)) {
            empty.ping();
        }
        execute(target, "CREATE TRIGGER full_disk BEFORE INSERT ON edition BEGIN SELECT RAISE(FAIL, 'full'); END");
        assertThatThrownBy(() -> restore(source)).isInstanceOf(Unavailable.class);
        assertThat(rows(target, "SELECT id FROM game_table UNION SELECT table_id FROM log_entry"))
                .isEmpty();
    }

    @Test
    void aBackupRemovesWhatAKilledOneLeft() throws IOException {
        Path abandoned = Files.createDirectory(folder.resolve(".spellcourt-backup-1"));
        Files.createFile(abandoned.resolve("lock"));
        Files.copy(source, abandoned.resolve("draft1.db"));
        Backup.save(Database.sqlite(source), saved);
        assertThat(files()).containsExactlyInAnyOrder(source, saved);
    }

    private long restore(Path file) {
        return Backup.restore(file, Database.sqlite(target), () -> {});
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static List<Map<String, Object>> rows(Path file, String sql) {
        return Jdbi.create("jdbc:sqlite:" + file)
                .withHandle(handle -> handle.select(sql).mapToMap().list());
    }

    private static void execute(Path file, String sql) {
        Jdbi.create("jdbc:sqlite:" + file).useHandle(handle -> handle.execute(sql));
    }
}
