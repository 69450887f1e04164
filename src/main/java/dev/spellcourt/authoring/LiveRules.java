package dev.spellcourt.authoring;

import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.RulebookLoader;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.compile.Compiler;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.FolderSave;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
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
import java.util.function.UnaryOperator;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The systems in force. An edit replaces a rulebook whole, or not at all. */
public final class LiveRules implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(LiveRules.class);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(60);

    private final Path data;
    private final RulebookLoader loader;

    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "rules");
        thread.setDaemon(true);
        return thread;
    });

    private volatile RuleSource source;
    private volatile SortedMap<String, SystemState> systems = new TreeMap<>();
    private final AtomicLong reloadsInForce = new AtomicLong();
    private final AtomicLong reloadsRefused = new AtomicLong();
    private Map<String, Object> lastStamps = Map.of();

    /**
     * A system's current rulebook and faults.
     *
     * @param book the rules in force; null if its files have never worked
     * @param faults what keeps the files as they are now from being in force
     */
    public record SystemState(@Nullable Rulebook book, List<Fault> faults, Object stamp) {}

    /** A system is there, but has no good rules to fall back on. */
    public static final class NeverWorked extends BrokenRules {
        private static final long serialVersionUID = 1;

        public NeverWorked(List<Fault> faults) {
            super(faults);
        }
    }

    public LiveRules(RuleSource source, RulebookLoader loader, Path data) {
        this.source = source;
        this.loader = loader;
        this.data = data;
        source.folder().ifPresent(FolderSave::undoInterrupted);
        lastStamps = source.stamps();
        refresh();
    }

    /** Starts polling the rules directory for changes. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void watch() {
        if (source.folder().isPresent()) {
            watcher.scheduleWithFixedDelay(this::refresh, 0, POLL_INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    /** Does ahead of time what would slow the first ruling of each action, and the first edit. */
    public void warmUp() {
        books().forEach(book -> book.actions().values().forEach(Action::network));
        books().stream().map(Rulebook::code).forEach(Compiler::warmUp);
    }

    public SortedMap<String, SystemState> systems() {
        return systems;
    }

    public List<Rulebook> books() {
        return systems.values().stream()
                .map(SystemState::book)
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
        SystemState state = Unknown.pick("system", system, systems);
        if (state.book() == null) {
            throw new NeverWorked(state.faults());
        }
        return state.book();
    }

    /**
     * Makes a system's files these, and returns once they are in force. A system that is not there is made.
     *
     * @param replaced picks the files on disk that the new ones stand for, and throws to stop the save
     * @throws IOException if any file cannot be written; none has then changed
     */
    public synchronized void save(Sources wanted, UnaryOperator<Sources> replaced) throws IOException {
        Path folder = source.folder().orElseThrow().resolve(wanted.name());
        Sources now = replaced.apply(filesOrNone(wanted.name()));
        new FolderSave(Files.createDirectories(folder)).replace(now.files(), wanted.files());
        lastStamps = source.stamps();
        refresh();
    }

    /** Serves from a directory from now on, in place of the jar. */
    public synchronized void moveTo(DirectoryRules directory) {
        source = directory;
        lastStamps = source.stamps();
        refresh();
        watch();
    }

    /** A system's files as they are now, whether or not they work. */
    public synchronized Sources filesOnDisk(String system) {
        Unknown.pick("system", system, systems);
        return source.read(system);
    }

    /** The same, with no files for a system that is not there. */
    public synchronized Sources filesOrNone(String system) {
        return source.stamps().containsKey(system) ? source.read(system) : new Sources(system, Map.of());
    }

    public boolean isEditable() {
        return source.folder().isPresent();
    }

    public RuleSource source() {
        return source;
    }

    public RulebookLoader loader() {
        return loader;
    }

    /** How many edits have come into force, or else been refused. */
    public long reloads(boolean inForce) {
        return (inForce ? reloadsInForce : reloadsRefused).get();
    }

    /** Reloads each changed system whose stamp is the same on two polls, so that a half-written save is skipped. */
    synchronized void refresh() {
        try {
            Map<String, Object> before = lastStamps;
            lastStamps = source.stamps();
            for (String system : systems.keySet()) {
                if (!lastStamps.containsKey(system) && !before.containsKey(system)) {
                    publish(system, null);
                }
            }
            lastStamps.forEach((system, stamp) -> {
                SystemState state = systems.get(system);
                if (stamp.equals(before.get(system)) && (state == null || !stamp.equals(state.stamp()))) {
                    reload(system, stamp, state);
                }
            });
        } catch (UncheckedIOException e) {
            String stamp = ExceptionUtils.getRootCause(e).toString();
            BrokenRules unreadable = new Source(source.folder().orElseThrow().toString(), "")
                    .at(0)
                    .broken("The rules directory cannot be read.", "Check that it is there, and its permissions.");
            systems.forEach((system, state) -> {
                if (!stamp.equals(state.stamp())) {
                    refuse(system, stamp, state, unreadable);
                }
            });
        }
    }

    private void reload(String system, Object stamp, @Nullable SystemState old) {
        try {
            Sources sources = source.read(system);
            if (!stamp.equals(source.stamps().get(system))) {
                return;
            }
            Rulebook book = RuleCheck.system(loader, source, sources);
            new LastGoodRules(data, source).store(sources);
            publish(system, new SystemState(book, List.of(), stamp));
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

    private void refuse(String system, Object stamp, @Nullable SystemState old, BrokenRules broken) {
        reloadsRefused.incrementAndGet();
        Rulebook book = old != null ? old.book() : recall(system);
        publish(system, new SystemState(book, broken.faults(), stamp));
        LOG.warnf(
                "%s: %s%n%s",
                system, book == null ? "cannot be served" : "the last good rules stay in force", broken.getMessage());
    }

    private @Nullable Rulebook recall(String system) {
        try {
            return new LastGoodRules(data, source)
                    .recall(system)
                    .map(loader::load)
                    .orElse(null);
        } catch (BrokenRules outdated) {
            return null;
        }
    }

    private void publish(String system, @Nullable SystemState state) {
        SortedMap<String, SystemState> next = new TreeMap<>(systems);
        next.compute(system, (name, old) -> state);
        systems = Collections.unmodifiableSortedMap(next);
    }

    @Override
    public void close() {
        watcher.shutdownNow();
    }
}
