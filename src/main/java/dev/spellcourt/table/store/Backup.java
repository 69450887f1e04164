package dev.spellcourt.table.store;

import dev.spellcourt.schema.BadInput;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

/** Copies one database into another, of either kind, as it stood at one moment. */
public final class Backup {
    private static final List<String> TABLES = List.of("game_table", "document", "log_entry", "rule_set", "edition");
    private static final int ROWS_AT_ONCE = 500;

    private Backup() {}

    /**
     * Gives the number of tables, in the sense of groups that play.
     *
     * @throws BadInput if the target holds any
     */
    public static long copy(Database from, Database to) {
        return from.query(connection -> connection.inTransaction(
                TransactionIsolationLevel.SERIALIZABLE,
                source -> to.transaction(target -> {
                    if (countTables(target) > 0) {
                        throw new BadInput("The database", "already holds tables; restore into a new one");
                    }
                    TABLES.forEach(table -> copy(table, source, target));
                    return countTables(target);
                })));
    }

    private static long countTables(Handle handle) {
        return handle.select("SELECT count(*) FROM game_table")
                .mapTo(long.class)
                .one();
    }

    private static void copy(String table, Handle source, Handle target) {
        target.execute("DELETE FROM " + table);
        source.select("SELECT * FROM " + table).setFetchSize(ROWS_AT_ONCE).scanResultSet((results, context) -> {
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
                        if (row % ROWS_AT_ONCE == 0) {
                            insert.executeBatch();
                        }
                    }
                    return insert.executeBatch();
                }
            }
        });
    }
}
