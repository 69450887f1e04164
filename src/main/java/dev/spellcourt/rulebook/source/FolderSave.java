package dev.spellcourt.rulebook.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/**
 * Changes the files of one system's folder as one transaction. New files are written to a hidden folder first, and the
 * files that they replace wait there until all are in place, so a failure or a crash can be undone.
 */
public final class FolderSave {
    private static final Logger LOG = Logger.getLogger(FolderSave.class);

    private final Path folder;
    private final Path work;
    private final Path incoming;
    private final Path outgoing;

    /** Lists the new files. While it exists, the save is unfinished. */
    private final Path journal;

    public FolderSave(Path folder) {
        this.folder = folder;
        work = folder.resolve(".saving");
        incoming = work.resolve("new");
        outgoing = work.resolve("old");
        journal = work.resolve("journal");
    }

    /** Undoes each save in a rules directory that a crash cut short. */
    public static void undoInterrupted(Path rules) {
        try (Stream<Path> folders = Files.list(rules)) {
            for (Path folder : folders.toList()) {
                new FolderSave(folder).undoAndTidy();
            }
        } catch (IOException e) {
            LOG.warnf("Cannot undo a save that was cut short in %s: %s", rules, e);
        }
    }

    /** Takes the files as they are and as they should be: text by path. */
    public void replace(Map<String, String> now, Map<String, String> wanted) throws IOException {
        List<String> written = differing(wanted, now);
        undoAndTidy();
        try {
            Files.createDirectory(work);
            for (String path : written) {
                Files.writeString(withParent(incoming.resolve(path)), wanted.get(path));
            }
            AtomicFile.write(journal, String.join("\n", written).getBytes(UTF_8));
            // Old files move out first: where letter case does not count, a renamed file's old and new path are one.
            for (String path : differing(now, wanted)) {
                takeOut(path, outgoing);
            }
            for (String path : written) {
                Files.move(incoming.resolve(path), withParent(folder.resolve(path)));
            }
            Files.delete(journal);
        } catch (IOException | InvalidPathException e) {
            undoAndTidy();
            throw new IOException(e.getMessage(), e);
        }
        try {
            undoAndTidy();
        } catch (IOException e) {
            LOG.debugf(e, "The save stands, and the next one removes %s", work);
        }
    }

    private static List<String> differing(Map<String, String> files, Map<String, String> from) {
        return files.keySet().stream()
                .filter(path -> !Objects.equals(files.get(path), from.get(path)))
                .toList();
    }

    /** Every step moves a file back to where it was before, so this may itself be cut short and run again. */
    private void undoAndTidy() throws IOException {
        if (Files.exists(journal)) {
            for (String path : Files.readAllLines(journal)) {
                if (Files.notExists(incoming.resolve(path)) && Files.exists(folder.resolve(path))) {
                    takeOut(path, incoming);
                }
            }
            for (Path old : within(outgoing)) {
                if (!Files.isDirectory(old, LinkOption.NOFOLLOW_LINKS)) {
                    Files.move(old, withParent(folder.resolve(outgoing.relativize(old))));
                }
            }
            Files.delete(journal);
        }
        for (Path leftover : within(work)) {
            Files.delete(leftover);
        }
    }

    /** A folder that this empties goes too, since the next file may spell it in another letter case. */
    private void takeOut(String path, Path to) throws IOException {
        Files.move(folder.resolve(path), withParent(to.resolve(path)));
        Path parent = folder.resolve(path).getParent();
        while (parent != null
                && !Files.isSymbolicLink(parent)
                && parent.toFile().delete()) {
            parent = parent.getParent();
        }
    }

    /** The folder and all in it, the innermost first. */
    private static List<Path> within(Path root) throws IOException {
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> all = Files.walk(root)) {
            return all.sorted(Comparator.reverseOrder()).toList();
        }
    }

    private static Path withParent(Path file) throws IOException {
        if (!Files.isDirectory(requireNonNull(file.getParent()))) {
            Files.createDirectories(requireNonNull(file.getParent()));
        }
        return file;
    }
}
