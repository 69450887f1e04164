package dev.spellcourt.table.store;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Handle;

/** Copies rows between two databases, of either kind, whose schemas have the same version. */
final class Rows {
    private static final int AT_ONCE = 500;

    private Rows() {}

    /** The SQL tables that the migrations have made in a SQLite database. */
    static List<String> tableNames(Handle sqlite) {
        return sqlite.select(
                        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> ? ORDER BY rowid",
                        Migrations.HISTORY_TABLE)
                .mapTo(String.class)
                .list();
    }

    /** Replaces the target's rows, all or none. */
    static void copy(List<String> tableNames, Handle source, Handle target) {
        target.useTransaction(same -> tableNames.forEach(table -> copyTable(table, source, target)));
    }

    private static void copyTable(String table, Handle source, Handle target) {
        target.execute("DELETE FROM " + table);
        source.select("SELECT * FROM " + table).setFetchSize(AT_ONCE).scanResultSet((results, context) -> {
            try (ResultSet rows = results.get()) {
                int columns = rows.getMetaData().getColumnCount();
                try (PreparedStatement insert = target.getConnection()
                        .prepareStatement(
                                "INSERT INTO " + table + " VALUES (" + StringUtils.repeat("?", ", ", columns) + ")")) {
                    for (int row = 1; rows.next(); row++) {
                        for (int column = 1; column <= columns; column++) {
                            insert.setObject(column, rows.getObject(column));
                        }
                        insert.addBatch();
                        if (row % AT_ONCE == 0) {
                            insert.executeBatch();
                        }
                    }
                    return insert.executeBatch();
                }
            }
        });
    }
}
