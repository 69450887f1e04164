package dev.spellcourt.table.store;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.schema.Json;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.EntryIds;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.LoggedEntry;
import dev.spellcourt.table.Viewer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Tables, their documents and their logs, as rows of text. */
public final class TableStore {
    /** The edition is the rules version that the table's system has now, if any server has it. */
    public record TableRow(
            String id,
            String system,
            long revision,
            String header,
            @Nullable String edition) {}

    public record Key(String kind, String id) {}

    public record EntryRow(
            long position, String audience, @Nullable Long undoes, String body, boolean undone) {
        public static EntryRow of(LogEntry entry) {
            EntryHead head = entry.head();
            Long undoes =
                    head.kind() == EntryHead.Kind.UNDO && head.about() != null ? EntryIds.position(head.about()) : null;
            return new EntryRow(EntryIds.position(head.id()), head.audience().id(), undoes, Json.write(entry), false);
        }

        public LoggedEntry read() {
            return new LoggedEntry(LogEntry.read(Json.stored(body)), undone);
        }
    }

    /**
     * What to write to one table, all or nothing.
     *
     * @param table as it is to be, one revision on from the one that was read; a new table has revision 1
     * @param documents an empty one is deleted
     */
    public record Commit(TableRow table, Map<Key, Optional<String>> documents, List<EntryRow> entries) {}

    private record Job(Commit commit, AtomicBoolean held) {}

    private static final String EDITION =
            "(SELECT version FROM edition e WHERE e.system_id = game_table.system_id ORDER BY number DESC LIMIT 1)";
    private static final String TABLES =
            "SELECT id, system_id, revision, header, " + EDITION + " FROM game_table WHERE revision > 0 ";
    private static final String CLAIM =
            "UPDATE game_table SET revision = revision + 1, header = ? WHERE id = ? AND revision = ? AND COALESCE("
                    + EDITION + ", '') = ?";
    private static final String ENTRY =
            "position, audience, body, EXISTS (SELECT 1 FROM log_entry u WHERE u.table_id = e.table_id AND u.undoes = e.position), undoes";
    static final String SAVE_DOCUMENT =
            "INSERT INTO document (table_id, kind, id, body) VALUES (?, ?, ?, ?) ON CONFLICT (table_id, kind, id) DO UPDATE SET body = excluded.body";
    private static final String DELETE_DOCUMENT = "DELETE FROM document WHERE table_id = ? AND kind = ? AND id = ?";
    private static final int BYTES_AT_ONCE = 1 << 20;

    private final Database database;
    private final Batcher<Job> commits = new Batcher<>(
            this::write,
            Executors.newCachedThreadPool(BasicThreadFactory.builder()
                    .namingPattern("commit-%d")
                    .daemon(true)
                    .build()));

    public TableStore(Database database) {
        this.database = database;
    }

    public Optional<TableRow> table(String id) {
        return tables("AND id = ?", id).stream().findFirst();
    }

    public List<TableRow> tablesAfter(String id, int limit) {
        return tables("AND id > ? ORDER BY id LIMIT ?", id, limit);
    }

    private List<TableRow> tables(String which, Object... arguments) {
        return database.query(handle -> handle.select(TABLES + which, arguments)
                .map((row, context) -> new TableRow(
                        row.getString(1), row.getString(2), row.getLong(3), row.getString(4), row.getString(5)))
                .list());
    }

    public Optional<String> document(String table, Key key) {
        return database.query(handle -> handle.select(
                        "SELECT body FROM document WHERE table_id = ? AND kind = ? AND id = ?",
                        table,
                        key.kind(),
                        key.id())
                .map((row, context) -> row.getString(1))
                .findOne());
    }

    /** For a document that belongs to no table, and so needs no transaction. */
    public void saveDocument(String owner, Key key, String body) {
        database.query(handle -> handle.execute(SAVE_DOCUMENT, owner, key.kind(), key.id(), body));
    }

    public void deleteDocument(String owner, Key key) {
        database.query(handle -> handle.execute(DELETE_DOCUMENT, owner, key.kind(), key.id()));
    }

    /** By id. */
    public Map<String, String> documents(String table, String kind) {
        return database.query(
                handle -> handle.select("SELECT id, body FROM document WHERE table_id = ? AND kind = ?", table, kind)
                        .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    public List<String> documentIds(String table, String kind) {
        return database.query(handle -> handle.select(
                        "SELECT id FROM document WHERE table_id = ? AND kind = ? ORDER BY id", table, kind)
                .mapTo(String.class)
                .list());
    }

    /**
     * The entries that a reader may see, going on from a position without it. They are read as they are needed, at
     * most so many at once.
     */
    public Stream<EntryRow> entries(String table, Viewer viewer, long beyond, boolean backwards, int atOnce) {
        String reader = viewer.id();
        return Stream.iterate(
                        nextEntries(table, reader, beyond, backwards, atOnce),
                        rows -> !rows.isEmpty(),
                        rows -> nextEntries(
                                table, reader, rows.get(rows.size() - 1).position(), backwards, atOnce))
                .flatMap(List::stream);
    }

    /** Looks at the sizes first, since PostgreSQL's driver would hold every row of a result. */
    private List<EntryRow> nextEntries(String table, String reader, long beyond, boolean backwards, int limit) {
        String from = " FROM log_entry e WHERE table_id = ? AND (? = 'gm' OR audience IN ('all', ?)) AND position "
                + (backwards ? "< ? ORDER BY position DESC LIMIT ?" : "> ? ORDER BY position LIMIT ?");
        return database.query(handle -> {
            int count = 0;
            long bytes = 0;
            for (long size : handle.select("SELECT octet_length(body)" + from, table, reader, reader, beyond, limit)
                    .mapTo(long.class)
                    .list()) {
                count += bytes < BYTES_AT_ONCE ? 1 : 0;
                bytes += size;
            }
            return count == 0
                    ? List.of()
                    : entryRows(handle.select("SELECT " + ENTRY + from, table, reader, reader, beyond, count));
        });
    }

    public Optional<EntryRow> entry(String table, long position) {
        return database
                .query(handle -> entryRows(handle.select(
                        "SELECT " + ENTRY + " FROM log_entry e WHERE table_id = ? AND position = ?", table, position)))
                .stream()
                .findFirst();
    }

    /** The later entries that complete this one or take it back, and perhaps some that only quote its id. */
    List<EntryRow> entriesAbout(String table, String id) {
        return database.query(handle -> entryRows(handle.select(
                "SELECT " + ENTRY
                        + " FROM log_entry e WHERE table_id = ? AND position > ? AND body LIKE ? ORDER BY position",
                table,
                EntryIds.position(id),
                "%\"about\":\"" + id + "\"%")));
    }

    private static List<EntryRow> entryRows(Query query) {
        return query.map((row, context) -> new EntryRow(
                        row.getLong(1),
                        row.getString(2),
                        row.getObject(5) == null ? null : row.getLong(5),
                        row.getString(3),
                        row.getBoolean(4)))
                .list();
    }

    /** Whether it held: it does not if the table has changed since it was read. Commits that wait together are made durable together. */
    public CompletableFuture<Boolean> commit(Commit commit) {
        Job job = new Job(commit, new AtomicBoolean());
        return commits.submit(job).thenApply(done -> job.held().get());
    }

    public ImportStore beginImport(String table) {
        return new ImportStore(database, table);
    }

    private CompletionStage<?> write(List<Job> jobs) {
        return CompletableFuture.completedFuture(database.transaction(handle -> {
            claim(handle, jobs);
            List<Commit> held = jobs.stream()
                    .filter(job -> job.held().get())
                    .map(Job::commit)
                    .toList();
            try (PreparedBatch saves = handle.prepareBatch(SAVE_DOCUMENT)) {
                held.forEach(commit -> commit.documents()
                        .forEach((key, body) -> body.ifPresentOrElse(
                                text -> saves.add(commit.table().id(), key.kind(), key.id(), text),
                                () -> handle.execute(
                                        DELETE_DOCUMENT, commit.table().id(), key.kind(), key.id()))));
                saves.execute();
            }
            return insert(
                    handle,
                    held.stream()
                            .collect(Collectors.toMap(commit -> commit.table().id(), Commit::entries)));
        }));
    }

    /** In the order of their ids, so that two servers never each wait for a table that the other has locked. */
    private static void claim(Handle handle, List<Job> jobs) {
        List<Job> claimants = new ArrayList<>();
        try (PreparedBatch claims = handle.prepareBatch(CLAIM)) {
            for (Job job : jobs.stream()
                    .sorted(Comparator.comparing(one -> one.commit().table().id()))
                    .toList()) {
                TableRow table = job.commit().table();
                if (table.revision() == 1) {
                    job.held()
                            .set(handle.execute(
                                            "INSERT INTO game_table VALUES (?, ?, 1, ?) ON CONFLICT DO NOTHING",
                                            table.id(),
                                            table.system(),
                                            table.header())
                                    == 1);
                } else {
                    claims.add(
                            table.header(), table.id(), table.revision() - 1, requireNonNullElse(table.edition(), ""));
                    claimants.add(job);
                }
            }
            int[] claimed = claims.execute();
            IntStream.range(0, claimants.size())
                    .forEach(i -> claimants.get(i).held().set(claimed[i] == 1));
        }
    }

    static int[] insert(Handle handle, Map<String, List<EntryRow>> entriesByTable) {
        try (PreparedBatch rows = handle.prepareBatch("INSERT INTO log_entry VALUES (?, ?, ?, NULLIF(?, 0), ?)")) {
            entriesByTable.forEach((table, entries) -> entries.forEach(entry -> rows.add(
                    table, entry.position(), entry.audience(), requireNonNullElse(entry.undoes(), 0L), entry.body())));
            return rows.execute();
        }
    }
}
