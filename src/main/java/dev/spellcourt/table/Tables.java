package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Text;
import dev.spellcourt.table.store.Batcher;
import dev.spellcourt.table.store.Database;
import dev.spellcourt.table.store.TableStore;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Lets the holder of a key at a table. Changes to one table are made one after another, on any number of servers. */
public final class Tables {
    private static final int MAX_WAITING_PER_KEY = 64;
    private static final int MAX_WAITING = 256;
    /** Enough that a few tables with slow rules hold up no others. */
    private static final int MOST_AT_ONCE = 32;

    private static final Duration MAX_CONTENTION = Duration.ofSeconds(20);

    private final TableStore store;
    private final Editions editions;
    private final Executor threads = Executors.newFixedThreadPool(
            MOST_AT_ONCE,
            BasicThreadFactory.builder().namingPattern("table-%d").daemon(true).build());
    private final LoadingCache<String, Batcher<Job<?>>> queues = Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakValues()
            .build(table -> new Batcher<>(jobs -> sit(table, jobs, System.nanoTime()), threads));
    /** As this server last left them. If another has changed one since, the commit finds out. */
    private final Cache<String, Sitting> busyTables = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(256)
            .softValues()
            .build();

    /** Keys that lately opened their table. Any other is looked up before its request may take a place in the queue. */
    private final Cache<Caller, Boolean> knownCallers =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(10_000).build();

    private final Executor authenticators = Executors.newFixedThreadPool(
            4,
            BasicThreadFactory.builder().namingPattern("keys-%d").daemon(true).build());

    private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();

    private record Caller(String table, String keyHash) {}

    /** One request's work, and how it last went. */
    private static final class Job<T> {
        private final Caller caller;
        private final Function<Sitting, T> work;
        private Supplier<T> result = () -> {
            throw new IllegalStateException("not run");
        };

        Job(Caller caller, Function<Sitting, T> work) {
            this.caller = caller;
            this.work = work;
        }

        void run(Sitting table) {
            try {
                T value = table.attempt(() -> work.apply(table));
                result = () -> value;
            } catch (RuntimeException e) {
                result = () -> {
                    throw e;
                };
            }
        }
    }

    public Tables(Database database, Editions editions) {
        this.store = new TableStore(database);
        this.editions = editions;
    }

    static boolean isId(String text) {
        return text.length() <= 64 && StringUtils.isAsciiPrintable(text);
    }

    /** The listener hears a table's id after this server has changed it. */
    public void onChange(Consumer<String> listener) {
        listeners.add(listener);
    }

    public ObjectNode create(JsonNode body) {
        Envelope given = Envelope.of(body, List.of("name", "system", "playersThrow"));
        Rulebook book = editions.published(given.required("system", Text.SHORT));
        Sitting table = blank(
                Keys.random(8),
                book.id(),
                new Header(given.required("name", Text.SHORT), true, 0, null, 0).withSettings(given));
        new TableRules(new Visit(table, editions, Visit.GM)).adopt(book);
        String key = new Keys(table).issue(Visit.GM);
        Batcher.await(table.commit());
        return Json.object().put("id", table.row().id()).put("gmKey", key);
    }

    /** Renames the table, or changes whether players may throw. */
    public static ObjectNode settle(Visit visit, JsonNode body) {
        Sitting table = visit.requireGm().table();
        table.header(table.header().withSettings(Envelope.of(body, List.of("name", "playersThrow"))));
        new Journal(visit).note("settings", LogEntry.ALL, "The GM changes the table's settings.");
        return new View(visit).table();
    }

    Sitting blank(String id, String system, Header header) {
        return new Sitting(store, new TableStore.TableRow(id, system, 0, Json.write(header), null));
    }

    TableStore store() {
        return store;
    }

    Editions editions() {
        return editions;
    }

    public Page.Filled list(Page page) {
        return page.fill(store.tablesAfter(page.after().filter(Tables::isId).orElse(""), page.limit() + 1).stream()
                .map(row -> Json.object()
                        .put("id", row.id())
                        .put("name", Json.read(row.header(), Header.class).name())
                        .put("system", row.system())));
    }

    /** Changes whenever the table does, or the rules under it. */
    public Object stamp(String table) {
        return store.table(table);
    }

    public void publishRules() {
        editions.publish();
    }

    /** The work must change nothing. */
    public <T> T read(String table, String key, Function<Visit, T> work) {
        editions.publish();
        Visit visit = admit(open(table), key);
        return new TableRules(visit).isBehind() ? write(table, key, work) : work.apply(visit);
    }

    /** Returns once the changes are durable. The work may be run again, if another server was quicker. */
    public <T> T write(String table, String key, Function<Visit, T> work) {
        return Batcher.await(startWriting(table, key, work));
    }

    /** The same, for a caller that must not wait. */
    public <T> CompletableFuture<T> startWriting(String table, String key, Function<Visit, T> work) {
        Caller caller = new Caller(table, Keys.hash(key));
        Function<Sitting, T> admitted = sitting -> work.apply(admit(sitting, key));
        return knownCallers.getIfPresent(caller) != null
                ? submit(caller, admitted)
                : CompletableFuture.supplyAsync(() -> admit(open(table), key), authenticators)
                        .thenCompose(visit -> submit(caller, admitted));
    }

    /** For the owner, whose key has been checked. */
    public <T> T writeAsGm(String table, Function<Visit, T> work) {
        return Batcher.await(
                submit(new Caller(table, "owner"), sitting -> work.apply(new Visit(sitting, editions, Visit.GM))));
    }

    private <T> CompletableFuture<T> submit(Caller caller, Function<Sitting, T> work) {
        Batcher<Job<?>> queue = queues.get(caller.table());
        if (queue.waiting(job -> true) >= MAX_WAITING
                || queue.waiting(job -> job.caller.equals(caller)) >= MAX_WAITING_PER_KEY) {
            throw Denied.Reason.BUSY.because("Too many changes are waiting at this table.");
        }
        Job<T> job = new Job<>(caller, work);
        return queue.submit(job).thenApply(done -> job.result.get());
    }

    private CompletableFuture<Boolean> sit(String id, List<Job<?>> jobs, long started) {
        if (System.nanoTime() - started > MAX_CONTENTION.toNanos()) {
            throw Denied.Reason.BUSY.because("Other servers keep changing this table.");
        }
        editions.publish();
        Sitting table = Optional.ofNullable(busyTables.asMap().remove(id)).orElseGet(() -> open(id));
        new TableRules(new Visit(table, editions, Visit.GM)).catchUp();
        jobs.forEach(job -> job.run(table));
        return table.commit().thenCompose(committed -> {
            if (committed.isEmpty()) {
                return CompletableFuture.completedFuture(jobs)
                        .thenComposeAsync(again -> sit(id, again, started), threads);
            }
            busyTables.put(id, committed.get());
            listeners.forEach(listener -> listener.accept(id));
            return CompletableFuture.completedFuture(true);
        });
    }

    private Sitting open(String id) {
        return new Sitting(
                store,
                Optional.of(id).filter(Tables::isId).flatMap(store::table).orElseThrow(Tables::noEntry));
    }

    private Visit admit(Sitting table, String key) {
        Optional<String> holder = new Keys(table).holder(key);
        knownCallers
                .asMap()
                .compute(
                        new Caller(table.row().id(), Keys.hash(key)),
                        (caller, known) -> holder.isPresent() ? true : null);
        return new Visit(table, editions, holder.orElseThrow(Tables::noEntry));
    }

    /** The same whether or not the table exists. */
    private static Denied noEntry() {
        return Denied.Reason.NO_KEY.because(
                "This key opens no table of this id. Send the GM's or a player's as \"Authorization: Bearer KEY\".");
    }
}
