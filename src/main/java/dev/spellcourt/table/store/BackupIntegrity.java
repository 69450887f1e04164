package dev.spellcourt.table.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.jdbi.v3.core.Handle;

/** Checks that a backup is complete and undamaged. SQLite checks only structure, so a backup has a checksum as its {@code user_version}. */
final class BackupIntegrity {
    static final String DAMAGED = "it is empty, cut short or damaged. Use another copy";

    // Byte offsets in the header of a SQLite file.
    private static final int WRITE_FORMAT_AT = 18;
    private static final int USER_VERSION_AT = 60;
    private static final int HEADER_BYTES = 100;

    private static final int WAL_FORMAT = 2;

    private BackupIntegrity() {}

    static void addChecksum(Path backup) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(backup.toFile(), "rws")) {
            file.seek(USER_VERSION_AT);
            file.writeInt(checksum(backup));
        }
    }

    /** @throws Unavailable if the file is cut short or damaged */
    static void check(Path backup, Handle handle) {
        try {
            long pageBytes = handle.select("PRAGMA page_size").mapTo(long.class).one();
            if (Files.size(backup) == 0
                    || Files.size(backup) % pageBytes != 0
                    || !matchesItsChecksum(backup)
                    || !handle.select("PRAGMA integrity_check(1)")
                            .mapTo(String.class)
                            .one()
                            .equals("ok")) {
                throw new Unavailable(DAMAGED);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A file in WAL format has no checksum that holds: it is a server's own database, or a backup without one. */
    private static boolean matchesItsChecksum(Path backup) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(backup.toFile(), "r")) {
            file.seek(WRITE_FORMAT_AT);
            boolean isWal = file.read() == WAL_FORMAT;
            file.seek(USER_VERSION_AT);
            int stored = file.readInt();
            return isWal || stored == 0 || stored == checksum(backup);
        }
    }

    private static int checksum(Path backup) throws IOException {
        try (InputStream file = Files.newInputStream(backup)) {
            file.skipNBytes(HEADER_BYTES);
            CRC32 sum = new CRC32();
            new CheckedInputStream(file, sum).transferTo(OutputStream.nullOutputStream());
            return (int) sum.getValue();
        }
    }
}
