package dev.spellcourt.table.store;

import com.zaxxer.hikari.HikariConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** The SQLite database of a data directory, and the ways to open other SQLite files. */
record SqliteFile(Path file) implements Location {
    @Override
    public HikariConfig poolFor(Purpose purpose) {
        SQLiteConfig settings = new SQLiteConfig();
        settings.setBusyTimeout(10_000);
        if (purpose == Purpose.READ) {
            // A read-only connection would leave a new WAL behind, and a writable one would merge a WAL that is there.
            boolean removesItsWal = !hasWal(file)
                    && Files.isWritable(file)
                    && Files.isWritable(file.toAbsolutePath().resolveSibling("."));
            HikariConfig pool = removesItsWal ? pool(uri(file) + "?mode=rw", settings) : readOnly(file);
            pool.setConnectionInitSql("PRAGMA query_only = true");
            return pool;
        }
        settings.setJournalMode(SQLiteConfig.JournalMode.WAL);
        settings.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        return pool(uri(file), settings);
    }

    /** Needs no right to write, to the file or its folder. */
    static HikariConfig readOnly(Path file) {
        return pool(uri(file) + (hasWal(file) ? "?mode=ro" : "?immutable=1"), new SQLiteConfig());
    }

    /** For a new file that is thrown away if anything fails. */
    static HikariConfig withoutJournal(Path file) {
        SQLiteConfig settings = new SQLiteConfig();
        settings.setJournalMode(SQLiteConfig.JournalMode.MEMORY);
        return pool(uri(file), settings);
    }

    /** SQLite keeps a database without a name in a temporary file, which not even a killed process leaves behind. */
    static HikariConfig temporary() {
        return pool("", new SQLiteConfig());
    }

    static boolean failedWith(Throwable failure, SQLiteErrorCode code) {
        SQLiteException cause = ExceptionUtils.throwableOfType(failure, SQLiteException.class);
        return cause != null && cause.getErrorCode() == code.code;
    }

    @Override
    public boolean hasTable(Handle handle, String name) {
        return handle.select("SELECT count(*) > 0 FROM sqlite_schema WHERE name = ?", name)
                .mapTo(boolean.class)
                .one();
    }

    /** In WAL mode even an idle connection holds a shared lock on the file. */
    @Override
    public boolean lockOutServers(Handle handle) {
        try {
            handle.execute("PRAGMA busy_timeout = 0");
            handle.execute("PRAGMA locking_mode = EXCLUSIVE");
            handle.execute("BEGIN EXCLUSIVE");
            handle.execute("COMMIT");
            return true;
        } catch (JdbiException e) {
            if (failedWith(e, SQLiteErrorCode.SQLITE_BUSY)) {
                return false;
            }
            throw e;
        }
    }

    @Override
    public String adviceIfOccupied() {
        return "Move " + file + " away, or give another --data";
    }

    private static boolean hasWal(Path file) {
        return Files.exists(Path.of(file + "-wal"));
    }

    private static String uri(Path file) {
        return file.toAbsolutePath().toUri().toString();
    }

    /** One connection, since a temporary database and an exclusive lock each belong to one. */
    private static HikariConfig pool(String uri, SQLiteConfig settings) {
        settings.setGetGeneratedKeys(false);
        HikariConfig pool = new HikariConfig();
        pool.setJdbcUrl("jdbc:sqlite:" + uri);
        pool.setDriverClassName("org.sqlite.JDBC");
        pool.setDataSourceProperties(settings.toProperties());
        pool.setMaximumPoolSize(1);
        return pool;
    }
}
