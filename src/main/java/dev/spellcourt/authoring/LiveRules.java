package dev.spellcourt.authoring;

import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.RulebookLoader;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.compile.Compiler;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.FolderSave;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import java.io.IOException;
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
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The systems in force. An edit replaces a rulebook whole, or not at all. */
public final class LiveRules implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(LiveRules.class);
    private static final Duration LOOK_EVERY = Duration.ofMillis(60);

    private final RuleSource shelf;
    private final RulebookLoader binder;
    private final LastGoodRules lastGood;
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "rules");
        thread.setDaemon(true);
        return thread;
    });

    private volatile SortedMap<String, Standing> systems = new TreeMap<>();
    private final AtomicLong reloadsInForce = new AtomicLong();
    private final AtomicLong reloadsRefused = new AtomicLong();
    private Map<String, Object> seen = Map.of();

    /**
     * How a system stands.
     *
     * @param book the rules in force; null if its files have never worked
     * @param faults what keeps the files as they are now from being in force
     */
    public record Standing(@Nullable Rulebook book, List<Fault> faults, Object stamp) {}

    /** A system is there, but has no good rules to fall back on. */
    public static final class NeverWorked extends BrokenRules {
        private static final long serialVersionUID = 1;

        NeverWorked(List<Fault> faults) {
            super(faults);
        }
    }

    public LiveRules(RuleSource shelf, RulebookLoader binder, Path data) {
        this.shelf = shelf;
        this.binder = binder;
        this.lastGood = new LastGoodRules(data, shelf);
        shelf.folder().ifPresent(FolderSave::undoInterrupted);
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
     * @throws NeverWorked if its files have never worked
     */
    public Rulebook book(String system) {
        Standing standing = Unknown.pick("system", system, systems);
        if (standing.book() == null) {
            throw new NeverWorked(standing.faults());
        }
        return standing.book();
    }

    /**
     * Makes a system's rule files these, and returns once they are in force. Its scenarios stay as they are.
     *
     * @param precondition sees the files as they are on disk, and throws to stop the save
     * @throws IOException if any file cannot be written; none has then changed
     */
    public synchronized void save(Sources wanted, Consumer<Sources> precondition) throws IOException {
        Path folder = shelf.folder().orElseThrow().resolve(wanted.name());
        Sources now = onShelf(wanted.name());
        precondition.accept(now);
        new FolderSave(folder).replace(now.files(), wanted.files());
        seen = shelf.stamps();
        refresh();
    }

    /** A system's rule files as they are now, whether or not they work. */
    public synchronized Sources onShelf(String system) {
        Unknown.pick("system", system, systems);
        return shelf.read(system).rules();
    }

    public boolean isEditable() {
        return shelf.folder().isPresent();
    }

    public RuleSource shelf() {
        return shelf;
    }

    public RulebookLoader binder() {
        return binder;
    }

    /** How many edits have come into force, or else been refused. */
    public long reloads(boolean inForce) {
        return (inForce ? reloadsInForce : reloadsRefused).get();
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
            String stamp = ExceptionUtils.getRootCause(e).toString();
            BrokenRules unreadable = new Source(shelf.folder().orElseThrow().toString(), "")
                    .at(0)
                    .broken("The rules directory cannot be read.", "Check that it is there, and its permissions.");
            systems.forEach((system, standing) -> {
                if (!stamp.equals(standing.stamp())) {
                    refuse(system, stamp, standing, unreadable);
                }
            });
        }
    }

    private void reload(String system, Object stamp, @Nullable Standing old) {
        try {
            Sources sources = shelf.read(system);
            if (!stamp.equals(shelf.stamps().get(system))) {
                return;
            }
            Rulebook book = RuleCheck.system(binder, sources);
            lastGood.keep(sources);
            publish(system, new Standing(book, List.of(), stamp));
            if (old != null) {
                reloadsInForce.incrementAndGet();
                LOG.infof("%s: version %s is in force", system, book.version());
            }
        } catch (BrokenRules broken) {
            refuse(system, stamp, old, broken);
        } catch (UncheckedIOException e) {
            throw e;
        } catch (RuntimeException | VirtualMachineError e) {
            // Anything thrown from here would end the watcher for every system.
            LOG.error("Cannot load " + system, e);
            refuse(
                    system,
                    stamp,
                    old,
                    new Source(system, "")
                            .at(0)
                            .broken("These rules cannot be loaded: " + e, "Save a file to try again."));
        }
    }

    private void refuse(String system, Object stamp, @Nullable Standing old, BrokenRules broken) {
        reloadsRefused.incrementAndGet();
        Rulebook book = old != null ? old.book() : recall(system);
        publish(system, new Standing(book, broken.faults(), stamp));
        LOG.warnf(
                "%s: %s%n%s",
                system, book == null ? "cannot be served" : "the last good rules stay in force", broken.getMessage());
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
