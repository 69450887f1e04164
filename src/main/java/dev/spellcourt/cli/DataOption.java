package dev.spellcourt.cli;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.table.store.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where tables and keys are kept. */
final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where data is kept. Default: SPELLCOURT_DATA, else ~/.spellcourt.")
    Path folder = Folders.DATA;

    @Option(
            names = "--database",
            paramLabel = "URL",
            description =
                    "A PostgreSQL URL; also read from SPELLCOURT_DATABASE_URL. Default: SQLite, in the data directory.")
    @Nullable
    String url = System.getenv("SPELLCOURT_DATABASE_URL");

    /** Made for its owner alone, since it holds the GMs' secrets. */
    Path folder() throws IOException {
        return Folders.createPrivate(folder);
    }

    Path sqliteFile() {
        return folder.resolve("spellcourt.db");
    }

    boolean lacksSqliteFile() {
        return isSqlite() && !Files.exists(sqliteFile());
    }

    private boolean isSqlite() {
        return url == null || url.isBlank();
    }

    Database database() {
        return isSqlite() ? Database.sqlite(sqliteFile()) : Database.postgres(requireNonNull(url));
    }
}
