package dev.spellcourt.table.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.store.Location.Purpose;
import java.io.IOException;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.sqlite.SQLiteErrorCode;

/** Saves a database as one SQLite file, and restores such a file. Neither changes its source. Both count the game tables. */
public final class Backup {
    private Backup() {}

    /** The file keeps the schema version of the database, so the jar that wrote the database can restore it. */
    public static long save(Database database, Path file) throws IOException {
        try (DraftFile draft = DraftFile.beside(file)) {
            long tables = Unavailable.ifFails(() -> {
                try (HikariDataSource from = open(database.location().poolFor(Purpose.READ));
                        HikariDataSource to = open(SqliteFile.withoutJournal(draft.path()))) {
                    return snapshot(database.location(), from, to);
                }
            });
            BackupIntegrity.addChecksum(draft.path());
            draft.moveTo(file);
            return tables;
        }
    }

    /**
     * Migrates a temporary copy of the file, and copies that in one transaction.
     *
     * @param beforeCopying runs when all checks have passed
     * @throws BadInput if the file is no whole backup, or the database holds tables or is being served
     */
    public static long restore(Path file, Database database, Runnable beforeCopying) {
        return Unavailable.ifFails(() -> {
            try (HikariDataSource migrated = open(SqliteFile.temporary())) {
                load(file, migrated);
                try (HikariDataSource target = open(database.location().poolFor(Purpose.RESTORE))) {
                    Jdbi.create(target).useHandle(handle -> lockAndRequireEmpty(database.location(), handle));
                    Migrations.applyAll(database.location(), target);
                    beforeCopying.run();
                    try (Handle from = Jdbi.open(migrated);
                            Handle to = Jdbi.open(target)) {
                        Rows.copy(Rows.tableNames(from), from, to);
                        return countTables(to);
                    }
                }
            }
        });
    }

    private static void load(Path file, DataSource empty) {
        try {
            Unavailable.ifFails(() -> {
                try (HikariDataSource backup = open(SqliteFile.readOnly(file))) {
                    Jdbi.create(backup).useHandle(handle -> BackupIntegrity.check(file, handle));
                    return snapshot(new SqliteFile(file), backup, empty);
                }
            });
        } catch (Unavailable e) {
            throw new BadInput(
                    file.toString(),
                    "cannot be restored: "
                            + (SqliteFile.failedWith(e, SQLiteErrorCode.SQLITE_CORRUPT)
                                    ? BackupIntegrity.DAMAGED
                                    : e.reason()));
        }
        Migrations.applyAll(empty);
    }

    private static void lockAndRequireEmpty(Location location, Handle handle) {
        if (!location.lockOutServers(handle)) {
            throw new BadInput("The database", "is in use; stop the server, restore, and start it again");
        }
        if (Migrations.version(location, handle).isPresent() && countTables(handle) > 0) {
            throw new BadInput("The database", "already holds tables; restore into a new one");
        }
    }

    /** Copies a consistent snapshot of a database into an empty SQLite one. */
    private static long snapshot(Location location, DataSource source, DataSource empty) {
        return Jdbi.create(source).inTransaction(TransactionIsolationLevel.SERIALIZABLE, from -> {
            Migrations.applyUpTo(
                    Migrations.version(location, from)
                            .orElseThrow(() -> new Unavailable("it holds no data of Spellcourt's")),
                    empty);
            try (Handle to = Jdbi.open(empty)) {
                Rows.copy(Rows.tableNames(to), from, to);
                return countTables(to);
            }
        });
    }

    /** Revision 0 marks an unfinished import. */
    private static long countTables(Handle handle) {
        return handle.select("SELECT count(*) FROM game_table WHERE revision > 0")
                .mapTo(long.class)
                .one();
    }

    /** Connections are never renewed, since locks and temporary databases end with them. */
    private static HikariDataSource open(HikariConfig pool) {
        pool.setMaxLifetime(0);
        return new HikariDataSource(pool);
    }
}
