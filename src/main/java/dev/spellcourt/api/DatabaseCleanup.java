package dev.spellcourt.api;

import dev.spellcourt.table.store.Database;
import dev.spellcourt.table.store.ImportStore;
import dev.spellcourt.table.store.ReceiptExpiry;
import dev.spellcourt.table.store.Unavailable;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.jboss.logging.Logger;

/** Removes what the database no longer needs: at the start unfinished imports, and every hour old receipts. */
@Singleton
public final class DatabaseCleanup {
    private static final Logger LOG = Logger.getLogger(DatabaseCleanup.class);

    private final Database database;
    private boolean importsRemoved;

    DatabaseCleanup(Database database) {
        this.database = database;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void start(@Observes StartupEvent event) {
        Executors.newSingleThreadScheduledExecutor(BasicThreadFactory.builder()
                        .namingPattern("cleanup")
                        .daemon(true)
                        .build())
                .scheduleWithFixedDelay(this::clean, 2, Duration.ofHours(1).toSeconds(), TimeUnit.SECONDS);
    }

    /** Only once, and before any import of this server's own begins. */
    synchronized void removeUnfinishedImports() {
        if (!importsRemoved) {
            ImportStore.removeUnfinished(database);
            importsRemoved = true;
        }
    }

    private void clean() {
        try {
            removeUnfinishedImports();
            ReceiptExpiry.prune(database, Instant.now());
        } catch (Unavailable e) {
            LOG.debug("Cannot clean the database just now", e);
        }
    }
}
