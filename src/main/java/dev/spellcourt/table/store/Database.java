package dev.spellcourt.table.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.spellcourt.table.store.Location.Purpose;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.RandomStringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** A server's connection pool. The database is opened and migrated when first needed; a failure is retried on the next use. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 8;
    private static final String READ_ONLY_SQL_STATE = "25006";

    /** Large, since a small write can still fit where a failed one left room. */
    private static final int TRIAL_WRITE_BYTES = 1 << 20;

    private final Location location;
    private final AtomicLong failures = new AtomicLong();
    private volatile long failuresBeforeTrialWrite;
    private volatile @Nullable HikariDataSource source;
    private volatile @Nullable Jdbi jdbi;

    private Database(Location location) {
        this.location = location;
    }

    public static Database sqlite(Path file) {
        return new Database(new SqliteFile(file));
    }

    /** Takes a JDBC URL, or the {@code postgresql://user:password@host/name} that hosts hand out. */
    public static Database postgres(String url) {
        return new Database(new PostgresDatabase(new PostgresUrl(url)));
    }

    Location location() {
        return location;
    }

    /** @throws Unavailable if the database fails */
    <T> T query(Function<Handle, T> work) {
        try {
            return Unavailable.ifFails(() -> {
                Jdbi open = jdbi;
                return (open != null ? open : open()).withHandle(work::apply);
            });
        } catch (Unavailable e) {
            failures.incrementAndGet();
            reconnectIfReadOnly(e);
            throw e;
        }
    }

    <T> T transaction(Function<Handle, T> work) {
        return query(handle -> handle.inTransaction(work::apply));
    }

    /**
     * Writes to the disk only if something has failed since it last did.
     *
     * @throws Unavailable unless the database takes writes
     */
    public void ping() {
        long failuresSoFar = failures.get();
        if (failuresSoFar == failuresBeforeTrialWrite) {
            query(handle -> handle.execute("DELETE FROM rule_set WHERE 1 = 0"));
            return;
        }
        String key = UUID.randomUUID().toString();
        // Random, since PostgreSQL compresses what it stores.
        String filler = RandomStringUtils.insecure().nextAlphanumeric(TRIAL_WRITE_BYTES);
        transaction(handle -> handle.execute("INSERT INTO rule_set (version, body) VALUES (?, ?)", key, filler)
                + handle.execute("DELETE FROM rule_set WHERE version = ?", key));
        failuresBeforeTrialWrite = failuresSoFar;
    }

    /** The rules version that tables follow, for each system that has any. It migrates nothing. */
    public Map<String, String> rulesInUse() {
        String lastEditions = """
                SELECT system_id, version FROM edition e WHERE system_id IN (SELECT system_id FROM game_table)
                AND number = (SELECT max(number) FROM edition WHERE system_id = e.system_id)
                """;
        return Unavailable.ifFails(() -> {
            try (HikariDataSource pool = new HikariDataSource(location.poolFor(Purpose.READ));
                    Handle handle = Jdbi.open(pool)) {
                return Migrations.version(location, handle).isEmpty()
                        ? Map.of()
                        : handle.select(lastEditions)
                                .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
            }
        });
    }

    private synchronized Jdbi open() {
        Jdbi open = jdbi;
        if (open == null) {
            HikariDataSource pool = source;
            if (pool == null) {
                pool = new HikariDataSource(poolSettings());
                source = pool;
            }
            Migrations.applyAll(location, pool);
            open = Jdbi.create(pool);
            jdbi = open;
        }
        return open;
    }

    private HikariConfig poolSettings() {
        HikariConfig pool = location.poolFor(Purpose.SERVE);
        pool.setMaximumPoolSize(CONNECTIONS);
        pool.setMinimumIdle(1);
        // Replaces a lost connection soon, and with it the lock that blocks a restore.
        pool.setKeepaliveTime(30_000);
        pool.setConnectionTimeout(3_000);
        pool.setValidationTimeout(1_000);
        pool.setInitializationFailTimeout(-1);
        return pool;
    }

    /** A connection that was opened read-only stays so when the database takes writes again. */
    private void reconnectIfReadOnly(Unavailable failure) {
        SQLException cause = ExceptionUtils.throwableOfType(failure, SQLException.class);
        boolean readOnly = SqliteFile.failedWith(failure, SQLiteErrorCode.SQLITE_READONLY)
                || (cause != null && READ_ONLY_SQL_STATE.equals(cause.getSQLState()));
        HikariDataSource pool = source;
        if (readOnly && pool != null) {
            pool.getHikariPoolMXBean().softEvictConnections();
        }
    }

    @Override
    public synchronized void close() {
        HikariDataSource pool = source;
        if (pool != null) {
            pool.close();
        }
    }
}
