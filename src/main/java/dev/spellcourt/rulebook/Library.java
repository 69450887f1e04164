package dev.spellcourt.rulebook;

import dev.spellcourt.rulebook.compile.Compiler;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Shelf;
import dev.spellcourt.rulebook.source.Sources;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The systems in force. An edit replaces a rulebook whole, or not at all. */
public final class Library implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Library.class);
    private static final Duration LOOK_EVERY = Duration.ofMillis(60);

    private final Shelf shelf;
    private final Binder binder;
    private final LastGood lastGood;
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "rules");
        thread.setDaemon(true);
        return thread;
    });

    private volatile SortedMap<String, Standing> systems = new TreeMap<>();
    private Map<String, Object> seen = Map.of();

    /**
     * How a system stands.
     *
     * @param book the rules in force; null if its files have never worked
     * @param faults what keeps the files as they are now from being in force
     */
    public record Standing(@Nullable Rulebook book, List<Fault> faults, Object stamp) {}

    public Library(Shelf shelf, Binder binder, Path data) {
        this.shelf = shelf;
        this.binder = binder;
        this.lastGood = new LastGood(data, shelf);
        seen = shelf.stamps();
        refresh();
    }

    /** From now on, a saved file comes into force by itself. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void watch() {
        if (shelf.folder().isPresent()) {
            watcher.scheduleWithFixedDelay(this::refresh, 0, LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** Does ahead of time what would slow the first ruling of each action, and the first edit. */
    public void warmUp() {
        books().forEach(book -> book.actions().values().forEach(Action::network));
        books().stream().map(Rulebook::code).forEach(Compiler::warmUp);
    }

    public SortedMap<String, Standing> systems() {
        return systems;
    }

    public List<Rulebook> books() {
        return systems.values().stream()
                .map(Standing::book)
                .filter(Objects::nonNull)
                .toList();
    }

    /**
     * The rules in force.
     *
     * @throws Unknown if there is no such system
     * @throws BrokenRules if its files have never worked
     */
    public Rulebook book(String system) {
        Standing standing = Unknown.pick("system", system, systems);
        if (standing.book() == null) {
            throw new BrokenRules(standing.faults());
        }
        return standing.book();
    }

    /** Takes up each change that has looked the same twice in a row, and so is not a save caught halfway. */
    synchronized void refresh() {
        try {
            Map<String, Object> before = seen;
            seen = shelf.stamps();
            for (String system : systems.keySet()) {
                if (!seen.containsKey(system) && !before.containsKey(system)) {
                    publish(system, null);
                }
            }
            seen.forEach((system, stamp) -> {
                Standing standing = systems.get(system);
                if (stamp.equals(before.get(system)) && (standing == null || !stamp.equals(standing.stamp()))) {
                    reload(system, stamp, standing);
                }
            });
        } catch (UncheckedIOException e) {
            LOG.debugf(e, "Cannot look at the rules just now");
        }
    }

    private void reload(String system, Object stamp, @Nullable Standing old) {
        try {
            Sources sources = shelf.read(system);
            if (!stamp.equals(shelf.stamps().get(system))) {
                return;
            }
            Rulebook book = binder.bind(sources);
book.variants();
            lastGood.keep(sources);
            publish(system, new Standing(book, List.of(), stamp));
            if (old != null) {
                LOG.infof("%s: version %s is in force", system, book.version());
            }
        } catch (BrokenRules broken) {
            Rulebook book = old != null ? old.book() : recall(system);
            publish(system, new Standing(book, broken.faults(), stamp));
            LOG.warnf(
                    "%s: %s%n%s",
                    system,
                    book == null ? "cannot be served" : "the last good rules stay in force",
                    broken.getMessage());
        }
    }

    private @Nullable Rulebook recall(String system) {
        try {
            return lastGood.recall(system).map(binder::bind).orElse(null);
        } catch (BrokenRules outdated) {
            return null;
        }
    }

    private void publish(String system, @Nullable Standing standing) {
        SortedMap<String, Standing> next = new TreeMap<>(systems);
        next.compute(system, (name, old) -> standing);
        systems = Collections.unmodifiableSortedMap(next);
    }

    @Override
    public void close() {
        watcher.shutdownNow();
    }
}
