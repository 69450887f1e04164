package dev.spellcourt.api;

import static java.util.stream.Collectors.joining;

import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.access.Credentials;
import dev.spellcourt.table.access.TableAccess;
import dev.spellcourt.table.access.TableView;
import dev.spellcourt.table.access.Tables;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpConnection;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jboss.logging.Logger;

/**
 * Streams a table's log as server-sent events. Each reader is only a cursor in the log, and gets the next page when it
 * has taken the last; so a slow one holds up nobody, and what another server wrote arrives the same way.
 */
@Singleton
public final class EventStreams {
    private static final Logger LOG = Logger.getLogger(EventStreams.class);
    private static final int PAGE = 20;
    private static final int MAX_READERS_PER_TABLE = 2_000;
    private static final int MAX_READERS_PER_PLAYER = 50;

    /** Of what has been written and not yet taken. Past it, readers wait, and those that have stalled are closed. */
    private static final long MAX_UNSENT_BYTES = Runtime.getRuntime().maxMemory() / 16;

    private static final Duration STALLED_AFTER = Duration.ofSeconds(2);
    private static final Duration LOOK_EVERY = Duration.ofMillis(250);
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(15);

    private final Tables tables;
    private final Map<String, Set<Reader>> readers = new ConcurrentHashMap<>();
    private final AtomicLong unsentBytes = new AtomicLong();
    private final Set<String> due = ConcurrentHashMap.newKeySet();
    private final Map<String, Object> stamps = new HashMap<>();
    private final ScheduledExecutorService sender = Executors.newSingleThreadScheduledExecutor(
            BasicThreadFactory.builder().namingPattern("events").daemon(true).build());

    /** Readers at one cursor share one look at the log. */
    private record Cursor(String key, String format, String after) {}

    private record News(Page.Filled page, long checksum) {}

    private static final class Reader {
        final HttpConnection connection;
        final HttpServerResponse response;
        volatile Cursor cursor;
        /** Of the table as a player last could have read it. */
        volatile long checksum;

        volatile boolean behind = true;
        volatile boolean writing;
        volatile long wroteAt;

        Reader(HttpServerRequest request, Cursor cursor) {
            this.connection = request.connection();
            this.response = request.response();
            this.cursor = cursor;
        }
    }

    EventStreams(Tables tables) {
        this.tables = tables;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void install(@Observes Router router) {
        router.get("/api/tables/:table/events")
                .order(BodyCollector.STREAMING_ORDER)
                .blockingHandler(this::open, false);
        tables.onChange(this::changed);
        sender.scheduleWithFixedDelay(this::lookForChanges, 2_000, LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
        sender.scheduleWithFixedDelay(
                () -> everyReader(reader -> {
                    if (!reader.writing) {
                        reader.response.write(":\n\n");
                    }
                }),
                0,
                KEEP_ALIVE.toMillis(),
                TimeUnit.MILLISECONDS);
        // A clean shutdown waits for running requests, and these would never end.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> everyReader(reader -> reader.response.end())));
    }

    private void open(RoutingContext context) {
        String table = context.pathParam("table");
        RequestParams params = new RequestParams(context.request());
        try {
            String asked =
                    StringUtils.firstNonEmpty(context.request().getHeader("Last-Event-ID"), params.query("after"));
            TableAccess access = tables.access(table, params.credentials());
            boolean gm = access.view(TableView::viewer).isGm();
            Reader reader = new Reader(
                    context.request(),
                    new Cursor(
                            params.key(),
                            params.format("json", "text", "markdown"),
                            access.view(view -> view.cursorAt(asked))));
            reader.checksum = access.view(EventStreams::checksumOf);
            readers.compute(table, (id, others) -> {
                Set<Reader> all = others == null ? ConcurrentHashMap.newKeySet() : others;
                requireRoom(all, params.key(), gm);
                context.response()
                        .setChunked(true)
                        .putHeader("Content-Type", "text/event-stream")
                        .putHeader("X-Accel-Buffering", "no")
                        .write("retry: 2000\n\n");
                all.add(reader);
                return all;
            });
            wake(table);
        } catch (RuntimeException e) {
            ProblemResponses.send(context, Problems.of(e));
        }
    }

    /** Players leave room for the GM. */
    private static void requireRoom(Set<Reader> all, String key, boolean gm) {
        all.removeIf(EventStreams::isGone);
        if (all.size() >= MAX_READERS_PER_TABLE - (gm ? 0 : MAX_READERS_PER_PLAYER)) {
            throw Denied.Reason.BUSY.because("This table has too many open streams.");
        } else if (!gm
                && all.stream()
                                .filter(reader -> reader.cursor.key().equals(key))
                                .count()
                        >= MAX_READERS_PER_PLAYER) {
            throw Denied.Reason.BUSY.because(
                    "A player's key may have " + MAX_READERS_PER_PLAYER + " open streams. Close some.");
        }
    }

    private void changed(String table) {
        Set<Reader> watching = readers.get(table);
        if (watching != null) {
            watching.forEach(reader -> reader.behind = true);
            wake(table);
        }
    }

    private void wake(String table) {
        if (due.add(table)) {
            sender.execute(() -> feed(table));
        }
    }

    /** Also passes an edit of this server's rule folder on to the other servers. */
    private void lookForChanges() {
        try {
            tables.versions().publish();
            for (String table : readers.keySet()) {
                readers.computeIfPresent(table, (id, all) -> {
                    all.removeIf(EventStreams::isGone);
                    return all.isEmpty() ? null : all;
                });
                Object stamp = tables.stamp(table);
                if (!stamp.equals(stamps.put(table, stamp))) {
                    changed(table);
                } else {
                    wake(table);
                }
            }
            stamps.keySet().retainAll(readers.keySet());
        } catch (RuntimeException e) {
            LOG.debug("Cannot look for changes just now", e);
            stamps.clear();
        }
    }

    private void feed(String table) {
        due.remove(table);
        readers.getOrDefault(table, Set.of()).stream()
                .filter(reader -> reader.behind && !reader.writing && !isGone(reader))
                .collect(Collectors.groupingBy(reader -> reader.cursor))
                .forEach((cursor, alike) -> {
                    if (!hasRoom()) {
                        return;
                    }
                    alike.forEach(reader -> reader.behind = false);
                    try {
                        Page page = new Page(Optional.of(cursor.after()), PAGE, false);
                        News news = tables.access(table, Credentials.of(cursor.key()))
                                .view(view -> new News(page.ofLog(view, cursor.format()), checksumOf(view)));
                        alike.forEach(reader -> tellOfUnloggedChange(reader, news));
                        send(table, news.page(), alike);
                    } catch (RuntimeException keyReplacedOrNoDatabase) {
                        alike.forEach(reader -> reader.response.end());
                    }
                });
    }

    /** The GM sees every entry, and so needs none. */
    private static long checksumOf(TableView view) {
        CRC32C checksum = new CRC32C();
        if (!view.viewer().isGm()) {
            checksum.update(Json.bytes(view.table()));
        }
        return checksum.getValue();
    }

    /** Only what a player could see by reading the table counts, so the event betrays no other private action. */
    private static void tellOfUnloggedChange(Reader reader, News news) {
        if (news.page().entries().isEmpty() && reader.checksum != news.checksum()) {
            reader.response.write("event: changed\ndata:\n\n");
        }
        reader.checksum = news.checksum();
    }

    /** A reader that is closed comes back with its Last-Event-ID, and misses nothing. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private boolean hasRoom() {
        if (unsentBytes.get() <= MAX_UNSENT_BYTES) {
            return true;
        }
        everyReader(reader -> {
            if (reader.writing && System.nanoTime() - reader.wroteAt > STALLED_AFTER.toNanos()) {
                // Vert.x would first wait to send what is left.
                ((ConnectionBase) reader.connection).channelHandlerContext().close();
            }
        });
        return false;
    }

    private void send(String table, Page.Filled page, List<Reader> alike) {
        if (page.entries().isEmpty()) {
            return;
        }
        Buffer events = Buffer.buffer(page.entries().stream()
                .map(entry -> "id: " + entry.id() + "\ndata: " + entry.text().replace("\n", "\ndata: ") + "\n\n")
                .collect(joining()));
        for (Reader reader : alike) {
            if (unsentBytes.get() > MAX_UNSENT_BYTES) {
                reader.behind = true;
                continue;
            }
            reader.cursor = new Cursor(
                    reader.cursor.key(),
                    reader.cursor.format(),
                    page.entries().get(page.entries().size() - 1).id());
            reader.wroteAt = System.nanoTime();
            reader.writing = true;
            if (page.next() != null) {
                reader.behind = true;
            }
            unsentBytes.addAndGet(events.length());
            reader.response.write(events).onComplete(done -> {
                unsentBytes.addAndGet(-events.length());
                reader.writing = false;
                if (reader.behind) {
                    wake(table);
                }
            });
        }
    }

    private void everyReader(Consumer<Reader> action) {
        readers.values().stream()
                .flatMap(Set::stream)
                .filter(reader -> !isGone(reader))
                .forEach(action);
    }

    private static boolean isGone(Reader reader) {
        return reader.response.closed() || reader.response.ended();
    }
}
