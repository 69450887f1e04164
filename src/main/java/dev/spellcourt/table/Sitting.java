package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.store.TableStore;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One table as it was read, with the changes made to it since. None of them is stored before {@link #commit}. */
final class Sitting {
    private static final int MOST_REMEMBERED = 64;

    private final TableStore store;
    private final TableStore.TableRow row;
    private final Map<TableStore.Key, Optional<JsonNode>> read = new HashMap<>();
    private final Map<TableStore.Key, Optional<JsonNode>> written = new HashMap<>();
    private final List<LogEntry> logged = new ArrayList<>();
    private final Deque<Runnable> rollback = new ArrayDeque<>();
    private Header header;

    Sitting(TableStore store, TableStore.TableRow row) {
        this(store, row, Json.read(row.header(), Header.class));
    }

    private Sitting(TableStore store, TableStore.TableRow row, Header header) {
        this.store = store;
        this.row = row;
        this.header = header;
    }

    TableStore store() {
        return store;
    }

    TableStore.TableRow row() {
        return row;
    }

    Header header() {
        return header;
    }

    void header(Header changed) {
        Header old = header;
        rollback.push(() -> header = old);
        header = changed;
    }

    /** The document is shared; change a copy. */
    Optional<JsonNode> get(String kind, String id) {
        TableStore.Key key = new TableStore.Key(kind, id);
        Optional<JsonNode> changed = written.get(key);
        return changed != null
                ? changed
                : !Tables.isId(id)
                        ? Optional.empty()
                        : read.computeIfAbsent(
                                key, unread -> store.document(row.id(), key).map(Json::stored));
    }

    SortedMap<String, JsonNode> all(String kind) {
        SortedMap<String, JsonNode> all = new TreeMap<>();
        store.documents(row.id(), kind).forEach((id, body) -> all.put(id, Json.stored(body)));
        all.forEach((id, body) -> read.putIfAbsent(new TableStore.Key(kind, id), Optional.of(body)));
        written.forEach((key, body) -> {
            if (key.kind().equals(kind)) {
                all.compute(key.id(), (id, old) -> body.orElse(null));
            }
        });
        return all;
    }

    /** A null body removes it. */
    void put(String kind, String id, @Nullable JsonNode body) {
        TableStore.Key key = new TableStore.Key(kind, id);
        Optional<JsonNode> old = written.put(key, Optional.ofNullable(body));
        rollback.push(() -> written.compute(key, (same, now) -> old));
    }

    void remove(String kind, String id) {
        put(kind, id, null);
    }

    void log(LogEntry entry) {
        logged.add(entry);
        rollback.push(() -> logged.remove(logged.size() - 1));
    }

    Optional<LogEntry> entry(String id) {
        long position = LogEntry.position(id);
        return logged.stream()
                .filter(entry -> entry.id().equals(id))
                .findFirst()
                .or(() -> store.entry(row.id(), position).map(LogEntry::of));
    }

    /** If the work throws, it has changed nothing. */
    <T> T attempt(Supplier<T> work) {
        rollback.clear();
        try {
            return work.get();
        } catch (RuntimeException e) {
            rollback.forEach(Runnable::run);
            throw e;
        }
    }

    /**
     * Makes the changes durable, and gives the table as it then stands, so that the next sitting need not read it again.
     * Empty if the table has changed since it was read, and so all that was done here counts for nothing.
     */
    CompletableFuture<Optional<Sitting>> commit() {
        if (written.isEmpty() && logged.isEmpty()) {
            return CompletableFuture.completedFuture(
                    store.table(row.id()).filter(row::equals).map(same -> next(row)));
        }
        Map<TableStore.Key, Optional<String>> documents = new HashMap<>();
        written.forEach((key, body) -> documents.put(key, body.map(Json::write)));
        TableStore.TableRow after =
                new TableStore.TableRow(row.id(), row.system(), row.revision() + 1, Json.write(header), row.edition());
        return store.commit(new TableStore.Commit(
                        after, documents, logged.stream().map(LogEntry::row).toList()))
                .thenApply(held -> held ? Optional.of(next(after)) : Optional.empty());
    }

    private Sitting next(TableStore.TableRow after) {
        Sitting next = new Sitting(store, after, header);
        if (read.size() + written.size() <= MOST_REMEMBERED) {
            next.read.putAll(read);
            next.read.putAll(written);
        }
        return next;
    }
}
