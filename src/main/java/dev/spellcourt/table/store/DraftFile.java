package dev.spellcourt.table.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jboss.logging.Logger;

/**
 * A backup while it is written, in a hidden folder of its own. Its process locks a second file there, so that a later backup can recognize and remove the folder of a killed process.
 */
final class DraftFile implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(DraftFile.class);
    private static final String PREFIX = ".spellcourt-backup-";
    private static final String LOCK = "lock";

    private final Path folder;
    private final FileChannel lock;
    private final Path path;

    private DraftFile(Path parent) throws IOException {
        // On Ctrl-C and SIGTERM these are deleted in the reverse order.
        folder = Files.createTempDirectory(parent, PREFIX);
        folder.toFile().deleteOnExit();
        folder.resolve(LOCK).toFile().deleteOnExit();
        lock = FileChannel.open(folder.resolve(LOCK), CREATE, WRITE);
        lock.lock();
        // A temporary file is readable by its owner alone, as the GMs' secrets must be.
        path = Files.createTempFile(folder, "draft", ".db");
        path.toFile().deleteOnExit();
    }

    static DraftFile beside(Path file) throws IOException {
        Path parent = requireNonNull(file.toAbsolutePath().getParent());
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(parent, PREFIX + "*")) {
            drafts.forEach(DraftFile::deleteIfAbandoned);
        }
        return new DraftFile(parent);
    }

    Path path() {
        return path;
    }

    void moveTo(Path file) throws IOException {
        Files.move(path, file);
    }

    @Override
    public void close() throws IOException {
        lock.close();
        delete(folder);
    }

    private static void deleteIfAbandoned(Path folder) {
        try {
            boolean abandoned;
            try (FileChannel lock = FileChannel.open(folder.resolve(LOCK), CREATE, WRITE)) {
                abandoned = lock.tryLock() != null;
            }
            if (abandoned) {
                delete(folder);
            }
        } catch (IOException e) {
            LOG.warnf("Cannot remove the unfinished backup %s: %s", folder, e);
        }
    }

    private static void delete(Path folder) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Files.deleteIfExists(file);
            }
        }
        Files.deleteIfExists(folder);
    }
}
