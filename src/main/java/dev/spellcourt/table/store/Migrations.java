package dev.spellcourt.table.store;

import java.util.Optional;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Reads and raises the version of a database's schema. */
final class Migrations {
    static final String HISTORY_TABLE = "flyway_schema_history";

    private static final String TOO_NEW = "a newer Spellcourt wrote it. Use that jar, or a later one";

    private Migrations() {}

    /** Empty unless Spellcourt has made its tables here. */
    static Optional<String> version(Location location, Handle handle) {
        if (!location.hasTable(handle, HISTORY_TABLE) || !location.hasTable(handle, "game_table")) {
            return Optional.empty();
        }
        return handle.select("SELECT version FROM " + HISTORY_TABLE
                        + " WHERE success AND version IS NOT NULL ORDER BY installed_rank DESC")
                .mapTo(String.class)
                .findFirst();
    }

    /** @throws Unavailable if the database belongs to another program, or to a newer Spellcourt */
    static void applyAll(Location location, DataSource database) {
        try {
            applyAll(database);
        } catch (FlywayException e) {
            if (e.getErrorCode() != CoreErrorCode.VALIDATE_ERROR
                    && e.getErrorCode() != CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE) {
                throw e;
            }
            // Flyway's own advice is about settings and commands that a user of the jar does not have.
            throw new Unavailable(
                    Jdbi.create(database)
                                    .withHandle(handle -> version(location, handle))
                                    .isPresent()
                            ? TOO_NEW
                            : "it holds another program's tables. " + location.adviceIfOccupied());
        }
    }

    static void applyAll(DataSource database) {
        flyway(database).load().migrate();
    }

    /** @throws Unavailable if this jar does not know the version */
    static void applyUpTo(String version, DataSource empty) {
        if (Stream.of(flyway(empty).load().info().all())
                .noneMatch(known -> known.getVersion().equals(MigrationVersion.fromVersion(version)))) {
            throw new Unavailable(TOO_NEW);
        }
        flyway(empty).target(version).load().migrate();
    }

    /** With no patterns to ignore, a database that a later version has migrated is refused. */
    private static FluentConfiguration flyway(DataSource database) {
        return Flyway.configure(Migrations.class.getClassLoader())
                .dataSource(database)
                .ignoreMigrationPatterns(new String[0]);
    }
}
