package dev.spellcourt.table.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    @TempDir
    Path folder;

    @Test
    void pingFailsFromAFailedWriteUntilWritesWorkAgain() {
        try (Database database = Database.sqlite(folder.resolve("spellcourt.db"))) {
            database.query(handle -> handle.execute(
                    "CREATE TRIGGER full_disk BEFORE INSERT ON rule_set BEGIN SELECT RAISE(FAIL, 'full'); END"));
            assertThatThrownBy(() -> new RuleStore(database).keep("1", "{}")).isInstanceOf(Unavailable.class);
            assertThatThrownBy(database::ping).isInstanceOf(Unavailable.class);
            assertThatThrownBy(database::ping).isInstanceOf(Unavailable.class);

            database.query(handle -> handle.execute("DROP TRIGGER full_disk"));
            database.ping();
            long rowsLeft = database.query(handle -> handle.select("SELECT count(*) FROM rule_set")
                    .mapTo(long.class)
                    .one());
            assertThat(rowsLeft).isZero();
        }
    }

    @Test
    void theRulesInUseAreReadWithoutMigrating() throws IOException {
        Path file = Files.copy(BackupTest.FORMAT_1, folder.resolve("spellcourt.db"));
        assertThat(Database.sqlite(file).rulesInUse()).containsOnlyKeys("amar", "dark-magic");
        assertThat(file).hasSameBinaryContentAs(BackupTest.FORMAT_1);
    }
}
