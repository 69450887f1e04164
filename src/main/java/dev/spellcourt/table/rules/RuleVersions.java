package dev.spellcourt.table.rules;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.store.Database;
import dev.spellcourt.table.store.RuleStore;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every version of the rules that a table has played under, by its hash, shared by all servers through the database. */
public final class RuleVersions {
    private static final int MAX_CACHED_TABLES = 5_000;

    /** A system's files, or house rules over such a base. */
    public record RuleSet(
            @Nullable String system,
            @Nullable Map<String, String> files,
            @Nullable String base,
            @Nullable HouseRules house) {
        public String version() {
            return house == null ? sources().version() : house.versionOver(requireNonNull(base));
        }

        Sources sources() {
            return new Sources(requireNonNull(system), requireNonNull(files));
        }
    }

    private final RuleStore store;
    private final LiveRules liveRules;

    private final Map<String, String> published = new ConcurrentHashMap<>();
    private final Cache<String, Rulebook> byVersion =
            Caffeine.newBuilder().executor(Runnable::run).weakValues().build();
    /** Keeps each table's current rules in memory, and so no version that a table has left behind. */
    private final Cache<String, Rulebook> byTable = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MAX_CACHED_TABLES)
            .expireAfterAccess(Duration.ofHours(6))
            .softValues()
            .build();

    public RuleVersions(Database database, LiveRules liveRules) {
        this.store = new RuleStore(database);
        this.liveRules = liveRules;
    }

    /** Tells all servers of each system that has changed on this one. Tables follow whichever was changed last. */
    public void publish() {
        for (Rulebook book : liveRules.books()) {
            if (!book.version().equals(published.get(book.id()))) {
                synchronized (published) {
                    Rulebook latest = liveRules.book(book.id());
                    keep(latest);
                    store.publish(latest.id(), latest.version());
                    published.put(latest.id(), latest.version());
                }
            }
        }
    }

    public Rulebook published(String system) {
        publish();
        return liveRules.book(system);
    }

    void keep(Rulebook book) {
        String base = book.sources().version();
        if (store.find(base).isEmpty()) {
            keep(new RuleSet(book.id(), book.sources().rules().files(), null, null));
        }
        if (!book.version().equals(base)) {
            keep(new RuleSet(null, null, base, book.house()));
        }
        byVersion.put(book.version(), book);
    }

    private void keep(RuleSet rules) {
        store.keep(rules.version(), Json.write(rules));
    }

    public RuleSet find(String version) {
        return Json.read(
                store.find(version)
                        .orElseThrow(() ->
                                Denied.Reason.NOT_FOUND.because("No rules of version " + version + " are stored.")),
                RuleSet.class);
    }

    Rulebook bookOf(String table, String version) {
        Rulebook book = byTable.getIfPresent(table);
        if (book == null || !book.version().equals(version)) {
            book = book(version);
            byTable.put(table, book);
        }
        return book;
    }

    public Rulebook book(String version) {
        return book(version, this::find);
    }

    /** Stored rules meet only the guard again, so that a stricter lint cannot lock a table out. */
    public Rulebook book(String version, Function<String, RuleSet> sources) {
        Rulebook book = byVersion.getIfPresent(version);
        if (book == null) {
            RuleSet rules = sources.apply(version);
            book = rules.house() == null
                    ? liveRules.loader().load(rules.sources(), HouseRules.NONE)
                    : book(requireNonNull(rules.base()), sources).under(rules.house());
            byVersion.put(version, book);
        }
        return book;
    }

    public History history(String system) {
        published(system);
        return new History(
                store.history(system),
                version ->
                        new History.Content(null, null, find(version).sources().files()));
    }
}
