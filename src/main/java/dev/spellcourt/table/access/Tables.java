package dev.spellcourt.table.access;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.Receipt;
import dev.spellcourt.table.TableHeader;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.rules.RuleVersions;
import dev.spellcourt.table.rules.TableRules;
import dev.spellcourt.table.store.Batcher;
import dev.spellcourt.table.store.Database;
import dev.spellcourt.table.store.TableStore;
import dev.spellcourt.table.store.TableTransaction;
import dev.spellcourt.table.store.WriteQueue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jspecify.annotations.Nullable;

/** All the tables of a database: making and listing them, and the authentication of a key at one. */
public final class Tables {
    /** What belongs to no table, such as a receipt of the owner's, is stored under this id. */
    public static final String NO_TABLE = "";

    private final TableStore store;
    private final RuleVersions versions;
    private final WriteQueue queue;
    /** Keys that lately opened their table. Any other is looked up before its request may take a place in the queue. */
    private final Cache<KnownKey, Boolean> knownKeys =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(10_000).build();

    private final Executor authenticators = Executors.newFixedThreadPool(
            4,
            BasicThreadFactory.builder().namingPattern("keys-%d").daemon(true).build());

    private record KnownKey(String table, String keyHash) {}

    public record Listing(String id, String name, String system) {}

    /** Only an import has player keys. */
    public record NewTable(
            String id, String gmKey, @Nullable Map<String, String> playerKeys) {}

    public Tables(Database database, RuleVersions versions) {
        this.store = new TableStore(database);
        this.versions = versions;
        this.queue = new WriteQueue(store, versions::publish, table -> new TableRules(table, versions).followSystem());
    }

    public TableAccess access(String table, Credentials credentials) {
        return new TableAccess(this, table, credentials);
    }

    public TableStore store() {
        return store;
    }

    public RuleVersions versions() {
        return versions;
    }

    /** The listener gets a table's id after this server has changed it. */
    public void onChange(Consumer<String> listener) {
        queue.onChange(listener);
    }

    /** Changes whenever the table does, or the rules under it. */
    public Object stamp(String table) {
        return store.table(table);
    }

    public List<Listing> list(String afterId, int limit) {
        return store.tablesAfter(TableTransaction.isId(afterId) ? afterId : "", limit).stream()
                .map(row -> new Listing(
                        row.id(), Json.read(row.header(), TableHeader.class).name(), row.system()))
                .toList();
    }

    /** For the owner, whose key has been checked. Gives a {@link NewTable}. */
    public JsonNode create(Commands.CreateTable command, Credentials owner) {
        return createOnce(owner, id -> {
            Rulebook book = versions.published(command.system());
            TableTransaction table = TableTransaction.create(store, id, book.id(), TableHeader.of(command));
            new TableRules(table, versions).adopt(book);
            JsonNode answer = Receipts.ofOwner(owner)
                    .once(table, () -> new NewTable(id, new Keys(table).issue(Viewer.gm()), null));
            return Batcher.await(table.commit()).isPresent()
                    ? answer
                    : createOnce(owner, taken -> {
                        throw new Credentials.IdempotencyKeyReused();
                    });
        });
    }

    /**
     * Picks the id of a new table, and has it made. With an idempotency key the id follows from that, so a retry finds the table
     * and the receipt in it. A table whose receipt has expired is passed over.
     */
    public JsonNode createOnce(Credentials owner, Function<String, JsonNode> make) {
        Receipts receipts = Receipts.ofOwner(owner);
        for (int round = 0; ; round++) {
            String id = Hash.of(List.of(owner.key(), receipts.id().orElseGet(Keys::fresh), Integer.toString(round)))
                    .substring(0, 16);
            Optional<TableTransaction> existing = TableTransaction.open(store, id);
            if (existing.isEmpty()) {
                return make.apply(id);
            }
            Optional<Receipt> receipt = receipts.earlier(existing.get());
            if (receipt.isPresent()) {
                return receipts.answerOf(receipt.get());
            }
        }
    }

    /** For the owner's work outside any table. If the server dies before the receipt is stored, a retry does it again. */
    public synchronized JsonNode once(Credentials owner, Supplier<?> work) {
        Receipts receipts = Receipts.ofOwner(owner);
        Function<String, TableStore.Key> key = id -> new TableStore.Key(DocumentKind.RECEIPT.name(), id);
        return receipts.once(
                () -> receipts.id()
                        .flatMap(id -> store.document(NO_TABLE, key.apply(id)))
                        .map(body -> Json.read(body, Receipt.class)),
                (id, receipt) -> store.saveDocument(NO_TABLE, key.apply(id), Json.write(receipt)),
                work);
    }

    /** The work must change nothing. */
    <T> T read(String table, String key, Function<TableContext, T> work) {
        versions.publish();
        TableContext context = authenticate(open(table), key);
        return context.rules().isBehindItsSystem() ? Batcher.await(write(table, key, work)) : work.apply(context);
    }

    /** Completes once the changes are durable. */
    <T> CompletableFuture<T> write(String table, String key, Function<TableContext, T> work) {
        KnownKey known = new KnownKey(table, Keys.hash(key));
        Supplier<CompletableFuture<T>> queued =
                () -> queue.submit(table, known.keyHash(), transaction -> work.apply(authenticate(transaction, key)));
        return knownKeys.getIfPresent(known) != null
                ? queued.get()
                : CompletableFuture.supplyAsync(() -> authenticate(open(table), key), authenticators)
                        .thenCompose(context -> queued.get());
    }

    /** For the owner, whose key has been checked. */
    <T> CompletableFuture<T> writeAsOwner(String table, Function<TableContext, T> work) {
        return queue.submit(
                table, "owner", transaction -> work.apply(new TableContext(transaction, versions, Viewer.gm())));
    }

    TableTransaction open(String id) {
        return TableTransaction.open(store, id).orElseThrow(Denied::wrongKey);
    }

    private TableContext authenticate(TableTransaction table, String key) {
        Optional<Viewer> holder = new Keys(table).holder(key);
        knownKeys
                .asMap()
                .compute(new KnownKey(table.id(), Keys.hash(key)), (same, known) -> holder.isPresent() ? true : null);
        return new TableContext(table, versions, holder.orElseThrow(Denied::wrongKey));
    }
}
