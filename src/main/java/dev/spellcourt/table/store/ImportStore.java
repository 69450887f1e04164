package dev.spellcourt.table.store;

import dev.spellcourt.table.Denied;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;

/**
 * The rows of a table that is being imported. It has revision 0, and so is seen by nobody, until it is whole. Many
 * short transactions leave the database free for other tables meanwhile.
 */
public final class ImportStore {
    /** Rule sources wait among the table's documents, so that they go if the import does. */
    public static final String RULE_SETS = "rule-set";

    private static final int CHARACTERS_AT_ONCE = 1 << 20;

    private final Database database;
    private final String table;
    private final List<TableStore.EntryRow> entries = new ArrayList<>();
    private final Map<TableStore.Key, String> documents = new HashMap<>();
    private long characters;

    ImportStore(Database database, String table) {
        this.database = database;
        this.table = table;
        if (database.query(handle ->
                        handle.execute("INSERT INTO game_table VALUES (?, '', 0, '') ON CONFLICT DO NOTHING", table))
                == 0) {
            throw Denied.Reason.BUSY.because("This import is still running.");
        }
    }

    /** Removes the imports that a killed server left. One that another server is still making fails whole. */
    public static void removeUnfinished(Database database) {
        database.query(handle -> handle.select("SELECT id FROM game_table WHERE revision = 0")
                        .mapTo(String.class)
                        .list())
                .forEach(table -> remove(database, table));
    }

    public void add(TableStore.EntryRow entry) {
        entries.add(entry);
        added(entry.body());
    }

    public void add(TableStore.Key key, String body) {
        documents.put(key, body);
        added(body);
    }

    private void added(String body) {
        characters += body.length();
        if (characters > CHARACTERS_AT_ONCE) {
            flush();
        }
    }

    public void flush() {
        database.transaction(handle -> {
            claim(handle, "UPDATE game_table SET header = '' WHERE id = ? AND revision = 0", table);
            documents.forEach(
                    (key, body) -> handle.execute(TableStore.SAVE_DOCUMENT, table, key.kind(), key.id(), body));
            return TableStore.insert(handle, Map.of(table, entries));
        });
        entries.clear();
        documents.clear();
        characters = 0;
    }

    /** Makes the table exist. */
    public void finish(String system, String header) {
        flush();
        database.transaction(handle -> {
            claim(
                    handle,
                    "UPDATE game_table SET revision = 1, system_id = ?, header = ? WHERE id = ? AND revision = 0",
                    system,
                    header,
                    table);
            handle.execute(
                    "INSERT INTO rule_set SELECT id, body FROM document WHERE table_id = ? AND kind = ? ON CONFLICT DO NOTHING",
                    table,
                    RULE_SETS);
            return handle.execute("DELETE FROM document WHERE table_id = ? AND kind = ?", table, RULE_SETS);
        });
    }

    public void abandon() {
        remove(database, table);
    }

    private static void claim(Handle handle, String update, Object... arguments) {
        if (handle.execute(update, arguments) != 1) {
            throw new Unavailable(new IllegalStateException("another server started during an import"));
        }
    }

    private static void remove(Database database, String table) {
        database.transaction(
                handle -> handle.execute("DELETE FROM game_table WHERE id = ? AND revision = 0", table) == 0
                        ? 0
                        : handle.execute("DELETE FROM log_entry WHERE table_id = ?", table)
                                + handle.execute("DELETE FROM document WHERE table_id = ?", table));
    }
}
