package dev.spellcourt.api;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.Journal;
import dev.spellcourt.table.Page;
import dev.spellcourt.table.Tables;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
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
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jboss.logging.Logger;

/**
 * Streams a table's log as server-sent events. Each reader is only a place in the log, and gets the next page when it
 * has taken the last; so a slow one holds up nobody, and what another server wrote arrives the same way.
 */
@Singleton
public final class Events {
    private static final Logger LOG = Logger.getLogger(Events.class);
    private static final int PAGE = 20;
    private static final int MAX_READERS_PER_TABLE = 2_000;
    private static final Duration LOOK_EVERY = Duration.ofMillis(250);
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(15);

    private final Tables tables;
    private final Map<String, Set<Reader>> readers = new ConcurrentHashMap<>();
    private final Set<String> due = ConcurrentHashMap.newKeySet();
    private final Map<String, Object> stamps = new HashMap<>();
    private final ScheduledExecutorService pump = Executors.newSingleThreadScheduledExecutor(
            BasicThreadFactory.builder().namingPattern("events").daemon(true).build());

    /** Readers at one place share one look at the log. */
    private record Place(String key, String after) {}

    private static final class Reader {
        final HttpServerResponse response;
        volatile Place place;
        volatile boolean behind = true;
        volatile boolean writing;

        Reader(HttpServerResponse response, Place place) {
            this.response = response;
            this.place = place;
        }
    }

    Events(Tables tables) {
        this.tables = tables;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void install(@Observes Router router) {
        router.get("/api/tables/:table/events").order(Bodies.STREAMING_ORDER).blockingHandler(this::open, false);
        tables.onChange(this::changed);
        pump.scheduleWithFixedDelay(this::lookForChanges, 2_000, LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
        pump.scheduleWithFixedDelay(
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
        String key = Call.key(context.request().getHeader("Authorization"));
        String asked = ObjectUtils.firstNonNull(
                context.request().getHeader("Last-Event-ID"), context.request().getParam("after"));
        try {
            Reader reader = new Reader(
                    context.response(),
                    new Place(key, tables.read(table, key, visit -> new Journal(visit).resumeAt(asked))));
            if (readers.getOrDefault(table, Set.of()).size() >= MAX_READERS_PER_TABLE) {
                throw Denied.Reason.BUSY.because("This table has too many open streams.");
            }
            context.response()
                    .setChunked(true)
                    .putHeader("Content-Type", "text/event-stream")
                    .putHeader("X-Accel-Buffering", "no")
                    .write("retry: 2000\n\n");
            readers.compute(table, (id, others) -> {
                Set<Reader> all = others == null ? ConcurrentHashMap.newKeySet() : others;
                all.add(reader);
                return all;
            });
            wake(table);
        } catch (RuntimeException e) {
            Problems.send(context, Problems.of(e));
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
            pump.execute(() -> feed(table));
        }
    }

    /** Also passes an edit of this server's rule folder on to the other servers. */
    private void lookForChanges() {
        try {
            tables.publishRules();
            for (String table : readers.keySet()) {
                readers.computeIfPresent(
                        table, (id, all) -> all.removeIf(Events::isGone) && all.isEmpty() ? null : all);
                Object stamp = tables.stamp(table);
                if (!stamp.equals(stamps.put(table, stamp))) {
                    changed(table);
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
                .collect(Collectors.groupingBy(reader -> reader.place))
                .forEach((place, alike) -> {
                    alike.forEach(reader -> reader.behind = false);
                    try {
                        send(
                                table,
                                tables.read(
                                        table,
                                        place.key(),
                                        visit -> new Journal(visit)
                                                .page(new Page(Optional.of(place.after()), PAGE, false))),
                                alike);
                    } catch (RuntimeException keyReplacedOrNoDatabase) {
                        alike.forEach(reader -> reader.response.end());
                    }
                });
    }

    private void send(String table, JsonNode page, List<Reader> alike) {
        JsonNode entries = page.path("entries");
        if (entries.isEmpty()) {
            return;
        }
        Buffer events = Buffer.buffer(entries.valueStream()
                .map(entry -> "id: " + entry.path("id").asText() + "\ndata: " + Json.write(entry) + "\n\n")
                .collect(joining()));
        for (Reader reader : alike) {
            reader.place = new Place(
                    reader.place.key(),
                    entries.get(entries.size() - 1).path("id").asText());
            reader.writing = true;
            if (page.has("next")) {
                reader.behind = true;
            }
            reader.response.write(events).onComplete(done -> {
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
