package dev.spellcourt.api;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.rulebook.Binder;
import dev.spellcourt.rulebook.Library;
import dev.spellcourt.rulebook.compile.ClassCache;
import dev.spellcourt.rulebook.source.Shelf;
import io.quarkus.arc.Unremovable;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Starts Quarkus around the rules. */
@Singleton
public final class Server {
    private static final Logger LOG = Logger.getLogger(Server.class);

    /** Quarkus makes its own beans, so what the command line decided reaches them through here. */
    private static @Nullable Launch launch;

    /** What the command line decides. */
    public record Settings(String host, int port, Shelf shelf, Path data) {}

    private record Launch(Settings settings, CompletableFuture<Library> library) {}

    /** Serves until the process is told to stop. */
    public static void run(Settings settings) {
        System.setProperty("quarkus.http.host", settings.host());
        System.setProperty("quarkus.http.port", Integer.toString(settings.port()));
        // The rules load on one core while Quarkus starts on another.
        launch = new Launch(
                settings,
                CompletableFuture.supplyAsync(() -> new Library(
                        settings.shelf(),
                        new Binder(ClassCache.in(settings.data().resolve("cache"))),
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
    Library library() {
        return requireNonNull(launch).library().join();
    }

    void start(@Observes StartupEvent event, Library library) {
        library.watch();
    }

    /** Runs once the port is open. */
    @Singleton
    @Unremovable
    public static final class Announcer implements QuarkusApplication {
        private final Settings settings;
        private final Library library;

        Announcer(Settings settings, Library library) {
            this.settings = settings;
            this.library = library;
        }

        @Override
        public int run(String... arguments) {
            String host = settings.host().contains(":") ? "[" + settings.host() + "]" : settings.host();
            String address =
                    "http://" + host + ":" + ConfigProvider.getConfig().getValue("quarkus.http.port", String.class);
            LOG.infof("Spellcourt is listening on %s", address);
            LOG.infof(
                    "Rules: %s, from %s",
                    String.join(", ", library.systems().keySet()),
                    settings.shelf()
                            .folder()
                            .map(folder -> folder + " (a saved file is in force at once)")
                            .orElse("the jar (\"init DIR\" writes a copy to edit)"));
            LOG.infof("Next: curl %s/api/systems", address);
            library.warmUp();
            Quarkus.waitForExit();
            return 0;
        }
    }
}
