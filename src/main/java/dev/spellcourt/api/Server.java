package dev.spellcourt.api;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.rulebook.compile.ClassCache;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.table.access.OwnerKey;
import dev.spellcourt.table.access.Tables;
import dev.spellcourt.table.rules.RuleVersions;
import dev.spellcourt.table.store.Database;
import dev.spellcourt.table.store.Unavailable;
import io.quarkus.arc.Unremovable;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Disposes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.lang3.StringUtils;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Starts Quarkus around the rules and the tables. */
@Singleton
public final class Server {
    private static final Logger LOG = Logger.getLogger(Server.class);

    /** Quarkus makes its own beans, so what the command line decided reaches them through here. */
    private static @Nullable Launch launch;

    /** What the command line decides. The origins are the web pages that may call, besides the server's own.
     *
     * @param signIn the end of the link that signs the owner in, on the first start
     */
    public record Settings(
            String host,
            int port,
            boolean lan,
            @Nullable String signIn,
            List<Origin> origins,
            RuleSource rules,
            Path data,
            Database database,
            OwnerKey ownerKey,
            EditableCopy editableCopy) {}

    /** Writes the jar's rules to a directory that later starts will serve. */
    public interface EditableCopy {
        DirectoryRules make() throws IOException;
    }

    private record Launch(Settings settings, CompletableFuture<LiveRules> liveRules) {}

    /** Serves until the process is told to stop. */
    public static void run(Settings settings) {
        System.setProperty("quarkus.http.host", settings.host());
        System.setProperty("quarkus.http.port", Integer.toString(settings.port()));
        // The rules load on one core while Quarkus starts on another.
        launch = new Launch(
                settings,
                CompletableFuture.supplyAsync(() -> new LiveRules(
                        settings.rules(),
                        RuleCheck.loader(ClassCache.in(settings.data().resolve("cache"))),
                        settings.data())));
        Quarkus.run(Announcer.class);
    }

    @Produces
    @Singleton
    Settings settings() {
        return requireNonNull(launch).settings();
    }

    @Produces
    @Singleton
    LiveRules liveRules() {
        return requireNonNull(launch).liveRules().join();
    }

    @Produces
    @Singleton
    OwnerKey ownerKey() {
        return settings().ownerKey();
    }

    @Produces
    @Singleton
    Database database() {
        return settings().database();
    }

    void close(@Disposes Database database) {
        database.close();
    }

    @Produces
    @Singleton
    RuleVersions versions(Database database, LiveRules liveRules) {
        return new RuleVersions(database, liveRules);
    }

    @Produces
    @Singleton
    Tables tables(Database database, RuleVersions versions) {
        return new Tables(database, versions);
    }

    void start(@Observes StartupEvent event, LiveRules liveRules) {
        liveRules.watch();
        Metrics.watch(liveRules);
    }

    /** Runs once the port is open. */
    @Singleton
    @Unremovable
    public static final class Announcer implements QuarkusApplication {
        /** Lets a first request have the cores to itself. */
        private static final Duration BEFORE_WARMING_UP = Duration.ofSeconds(1);

        private final Settings settings;
        private final LiveRules liveRules;

        Announcer(Settings settings, LiveRules liveRules) {
            this.settings = settings;
            this.liveRules = liveRules;
        }

        @Override
        public int run(String... arguments) throws InterruptedException {
            Addresses addresses = new Addresses(settings);
            String address = addresses.own();
            LOG.infof("Spellcourt is listening on %s", address);
            if (settings.lan()) {
                LOG.info(
                        addresses.forOthers().isEmpty()
                                ? addresses.whyNone()
                                : "Others on this network open " + String.join(" or ", addresses.forOthers()) + " - "
                                        + Addresses.PLAIN_HTTP);
            }
            LOG.info(
                    settings.signIn() != null
                            ? "Next: open this link, which signs you in as the owner, once and within an hour: "
                                    + address.replaceFirst("//(0\\.0\\.0\\.0|\\[::]):", "//127.0.0.1:")
                                    + settings.signIn()
                            : "Next: open that address in a browser, or curl " + address + "/api/systems");
            LOG.infof(
                    "Rules: %s, from %s",
                    String.join(", ", liveRules.systems().keySet()),
                    settings.rules()
                            .folder()
                            .map(folder -> folder + " (a saved file is in force at once)")
                            .orElse("the jar (the workbench offers an editable copy)"));
            LOG.infof(
                    "The owner's key, which makes tables, is in %s",
                    settings.ownerKey().whereabouts());
            Thread warmUp = new Thread(this::warmUp, "warm-up");
            warmUp.setDaemon(true);
            Thread.sleep(BEFORE_WARMING_UP.toMillis());
            warmUp.start();
            Quarkus.waitForExit();
            return 0;
        }

        private void warmUp() {
            try {
                settings.database().ping();
            } catch (Unavailable e) {
                LOG.warnf("%s. Tables answer 503 until it can be used.", StringUtils.stripEnd(e.getMessage(), "."));
            }
            liveRules.warmUp();
        }
    }
}
