package dev.spellcourt.table.store;

import dev.spellcourt.schema.Json;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.EntryIds;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.LoggedEntry;
import dev.spellcourt.table.TableHeader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One table as it was read, with the changes made to it since. The commit is an optimistic lock: it holds only if the
 * table's revision has not moved. Documents are shared between transactions, so nobody may change one in place.
 */
public final class TableTransaction {
    private static final int MAX_CACHED_DOCUMENTS = 64;

    private final TableStore store;
    private final TableStore.TableRow row;
    private final Map<Key, Optional<Object>> read = new HashMap<>();
    private final Set<DocumentKind<?>> readWhole = new HashSet<>();
    private final Map<Key, Optional<Object>> written = new HashMap<>();
    private final List<LogEntry> appended = new ArrayList<>();
    private final Deque<Runnable> rollback = new ArrayDeque<>();
    private TableHeader header;

    private record Key(DocumentKind<?> kind, String id) {
        TableStore.Key stored() {
            return new TableStore.Key(kind.name(), id);
        }
    }

    private TableTransaction(TableStore store, TableStore.TableRow row, TableHeader header) {
        this.store = store;
        this.row = row;
        this.header = header;
    }

    public static Optional<TableTransaction> open(TableStore store, String id) {
        return Optional.of(id)
                .filter(TableTransaction::isId)
                .flatMap(store::table)
                .map(row -> new TableTransaction(store, row, Json.read(row.header(), TableHeader.class)));
    }

    /** The table exists once this is committed. */
    public static TableTransaction create(TableStore store, String id, String system, TableHeader header) {
        return new TableTransaction(store, new TableStore.TableRow(id, system, 0, Json.write(header), null), header);
    }

    /** Other text names nothing, and PostgreSQL would refuse some of it. */
    public static boolean isId(String text) {
        return text.length() <= 64 && StringUtils.isAsciiPrintable(text);
    }

    public TableStore store() {
        return store;
    }

    public String id() {
        return row.id();
    }

    public String system() {
        return row.system();
    }

    /** The version that the table's system has now, if any server has it. */
    public Optional<String> latestSystemVersion() {
        return Optional.ofNullable(row.edition());
    }

    public TableHeader header() {
        return header;
    }

    public void header(TableHeader changed) {
        TableHeader old = header;
        rollback.push(() -> header = old);
        header = changed;
    }

    public <T> Optional<T> get(DocumentKind<T> kind) {
        return get(kind, kind.onlyId());
    }

    public <T> Optional<T> get(DocumentKind<T> kind, String id) {
        Key key = new Key(kind, id);
        Optional<Object> found = written.getOrDefault(key, read.get(key));
        if (found == null) {
            if (!isId(id) || readWhole.contains(kind)) {
                return Optional.empty();
            }
            found = store.document(id(), key.stored()).map(body -> Json.read(body, kind.type()));
            read.put(key, found);
        }
        return found.map(kind.type()::cast);
    }

    public <T> SortedMap<String, T> all(DocumentKind<T> kind) {
        if (!readWhole.contains(kind)) {
            store.documents(id(), kind.name()).forEach((id, body) -> {
                if (kind.hasId(id)) {
                    read.computeIfAbsent(new Key(kind, id), unread -> Optional.of(Json.read(body, kind.type())));
                }
            });
            readWhole.add(kind);
        }
        SortedMap<String, T> all = new TreeMap<>();
        for (Map<Key, Optional<Object>> documents : List.of(read, written)) {
            documents.forEach((key, document) -> {
                if (key.kind().equals(kind)) {
                    all.compute(
                            key.id(),
                            (id, old) -> document.map(kind.type()::cast).orElse(null));
                }
            });
        }
        return all;
    }

    public <T> void put(DocumentKind<T> kind, T document) {
        put(kind, kind.onlyId(), document);
    }

    /** A null document is removed. */
    public <T> void put(DocumentKind<T> kind, String id, @Nullable T document) {
        Key key = new Key(kind, id);
        Optional<Object> old = written.put(key, Optional.ofNullable(document));
        rollback.push(() -> written.compute(key, (same, now) -> old));
    }

    public void append(LogEntry entry) {
        appended.add(entry);
        rollback.push(() -> appended.remove(appended.size() - 1));
    }

    public Optional<LoggedEntry> entry(String id) {
        return appended.stream()
                .filter(entry -> entry.head().id().equals(id))
                .findFirst()
                .map(entry -> new LoggedEntry(entry, false))
                .or(() -> store.entry(id(), EntryIds.position(id)).map(TableStore.EntryRow::read))
                .map(this::withUncommittedUndo);
    }

    /** The later entries that complete this one or take it back, oldest first. */
    public List<LoggedEntry> entriesAbout(String id) {
        return Stream.concat(
                        store.entriesAbout(id(), id).stream().map(TableStore.EntryRow::read),
                        appended.stream().map(entry -> new LoggedEntry(entry, false)))
                .filter(logged -> id.equals(logged.entry().head().about()))
                .map(this::withUncommittedUndo)
                .toList();
    }

    private LoggedEntry withUncommittedUndo(LoggedEntry logged) {
        return appended.stream()
                        .map(LogEntry::head)
                        .anyMatch(later -> later.kind() == EntryHead.Kind.UNDO
                                && logged.entry().head().id().equals(later.about()))
                ? new LoggedEntry(logged.entry(), true)
                : logged;
    }

    /** A savepoint: if the work throws, its changes are rolled back. */
    public <T> T attempt(Supplier<T> work) {
        int savepoint = rollback.size();
        try {
            return work.get();
        } catch (RuntimeException e) {
            while (rollback.size() > savepoint) {
                rollback.pop().run();
            }
            throw e;
        }
    }

    /**
     * Makes the changes durable, and gives the next transaction, which need not read the table again. Empty if the table has
     * changed since it was read; then nothing is stored.
     */
    public CompletableFuture<Optional<TableTransaction>> commit() {
        if (written.isEmpty() && appended.isEmpty()) {
            return CompletableFuture.completedFuture(
                    store.table(id()).filter(row::equals).map(same -> next(row)));
        }
        Map<TableStore.Key, Optional<String>> documents = new HashMap<>();
        written.forEach((key, document) -> documents.put(key.stored(), document.map(Json::write)));
        TableStore.TableRow after =
                new TableStore.TableRow(id(), system(), row.revision() + 1, Json.write(header), row.edition());
        return store.commit(new TableStore.Commit(
                        after,
                        documents,
                        appended.stream().map(TableStore.EntryRow::of).toList()))
                .thenApply(held -> held ? Optional.of(next(after)) : Optional.empty());
    }

    private TableTransaction next(TableStore.TableRow after) {
        TableTransaction next = new TableTransaction(store, after, header);
        if (read.size() + written.size() <= MAX_CACHED_DOCUMENTS) {
            next.read.putAll(read);
            next.read.putAll(written);
            next.readWhole.addAll(readWhole);
        }
        return next;
    }
}
