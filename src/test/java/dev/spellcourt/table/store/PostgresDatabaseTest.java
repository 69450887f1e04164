package dev.spellcourt.table.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.spellcourt.Needs;
import dev.spellcourt.schema.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresDatabaseTest {
    private final String adminUrl = Needs.variable("SPELLCOURT_TEST_POSTGRES", "PostgreSQL");
    private final String name = "spellcourt_test_" + System.nanoTime();
    private final String url = adminUrl.replaceFirst("(//[^/]+/)\\w+", "$1" + name);

    @BeforeEach
    void create() {
        execute(adminUrl, "CREATE DATABASE " + name);
    }

    @AfterEach
    void drop() {
        execute(adminUrl, "DROP DATABASE " + name + " WITH (FORCE)");
    }

    @Test
    void aRestoreNeedsAStoppedServerAndABackupDoesNot(@TempDir Path folder) throws IOException {
        try (Database served = Database.postgres(url)) {
            served.ping();
            assertThatThrownBy(this::restore).hasMessageContaining("stop the server");
        }
        // PostgreSQL releases a connection's locks a moment after it is closed.
        await().ignoreException(BadInput.class).until(() -> restore() == 2);
        try (Database served = Database.postgres(url)) {
            served.ping();
            assertThat(Backup.save(served, folder.resolve("saved.db"))).isEqualTo(2);
            assertThat(served.rulesInUse()).containsOnlyKeys("amar", "dark-magic");
        }
    }

    @Test
    void aBackupMakesNoTablesInItsSource(@TempDir Path folder) {
        assertThatThrownBy(() -> Backup.save(Database.postgres(url), folder.resolve("saved.db")))
                .hasMessageContaining("holds no data");
        execute(url, "DROP SCHEMA public RESTRICT");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theAdviceForASchemaThatIsNotEmptyWorks() {
        execute(url, "CREATE TABLE recipe (name TEXT)");
        try (Database occupied = Database.postgres(url);
                Database own = Database.postgres(with("currentSchema=spellcourt"))) {
            assertThatThrownBy(occupied::ping).hasMessageContaining("currentSchema=spellcourt");
            assertThat(own.rulesInUse()).isEmpty();
            new RuleStore(own).keep("1", "{}");
            assertThat(new RuleStore(own).find("1")).contains("{}");
        }
    }

    @Test
    void pingFailsWhileTheDatabaseIsReadOnly() {
        try (Database first = Database.postgres(url)) {
            first.ping();
        }
        execute(adminUrl, "ALTER DATABASE " + name + " SET default_transaction_read_only = on");
        try (Database database = Database.postgres(url)) {
            assertThatThrownBy(database::ping).hasMessageContaining("read-only");
            execute(adminUrl, "ALTER DATABASE " + name + " RESET default_transaction_read_only");
            await().ignoreException(Unavailable.class).untilAsserted(database::ping);
        }
    }

    @Test
    void requiredChannelBindingRefusesAConnectionWithoutIt() {
        Database unencrypted = Database.postgres(with("sslmode=disable&channel_binding=require"));
        assertThatThrownBy(unencrypted::rulesInUse).hasMessageContaining("Channel binding is required");
    }

    private String with(String parameters) {
        return url + (url.contains("?") ? "&" : "?") + parameters;
    }

    private long restore() {
        return Backup.restore(BackupTest.FORMAT_1, Database.postgres(url), () -> {});
    }

    private static void execute(String url, String sql) {
        Jdbi.create(url).useHandle(handle -> handle.execute(sql));
    }
}
