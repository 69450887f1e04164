package dev.spellcourt.rulebook.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spellcourt.schema.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** A rules directory: each folder directly in it is a system. */
public record DirectoryRules(Path root) implements RuleSource {
    public static final int MAX_FILE_BYTES = 4 << 20;

    private static final int MAX_SYSTEM_BYTES = 16 << 20;
    private static final int MAX_ENTRIES = 10_000;
    private static final int MAX_DEPTH = 6;
    private static final Pattern RULE_FILE = Pattern.compile(".*\\.(drl|csv|tsv|ya?ml)", Pattern.CASE_INSENSITIVE);

    /** Editors and office programs keep their swap and lock files under such names. */
    private static final Pattern HIDDEN = Pattern.compile("[.#~].*");

    private record Stamp(
            FileTime modified, long size, @Nullable Object identity) {}

    @Override
    public Map<String, Object> stamps() {
        Map<String, Object> systems = new TreeMap<>();
        try (Stream<Path> folders = Files.list(root)) {
            for (Path folder : folders.filter(Files::isDirectory)
                    .filter(path -> !isHidden(path))
                    .toList()) {
                systems.put(folder.getFileName().toString(), stampOf(folder));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return systems;
    }

    /** The stamp of a folder that cannot be walked is its fault, so that the others are still watched. */
    private static Object stampOf(Path folder) {
        try {
            return filesIn(folder);
        } catch (BrokenRules unreadable) {
            return unreadable.faults();
        }
    }

    @Override
    public Sources read(String system) {
        Path folder = root.resolve(system);
        Map<String, String> texts = new HashMap<>();
        Map<String, Stamp> files = filesIn(folder);
        if (files.values().stream()
                        .mapToLong(stamp -> Math.min(stamp.size(), MAX_FILE_BYTES))
                        .sum()
                > MAX_SYSTEM_BYTES) {
            throw new Source(system, "")
                    .at(0)
                    .broken(
                            "The rule files hold more than " + (MAX_SYSTEM_BYTES >> 20) + " MB in all.",
                            "Move what is no part of the game elsewhere.");
        }
        files.forEach((path, stamp) -> {
            SourceLine whole = new Source(system + "/" + path, "").at(0);
            if (stamp.size() > MAX_FILE_BYTES) {
                throw whole.broken("The file is larger than " + (MAX_FILE_BYTES >> 20) + " MB.", "Split it.");
            }
            try {
                texts.put(path, text(Files.readAllBytes(folder.resolve(path)), whole));
            } catch (IOException e) {
                throw whole.broken("The file cannot be read.", "Check its permissions.");
            }
        });
        return new Sources(system, texts);
    }

    /** @throws BrokenRules unless the bytes are UTF-8 */
    public static String text(byte[] file, SourceLine whole) {
        try (BOMInputStream bytes = BOMInputStream.builder()
                .setByteArray(file)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            return Charsets.toCharset(bytes.getBOMCharsetName(), UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes.readAllBytes()))
                    .toString();
        } catch (IOException e) {
            throw whole.broken(
                    "The file is not UTF-8 text.", "Save it as UTF-8; a spreadsheet calls that \"CSV UTF-8\".");
        }
    }

    /** @throws BadInput unless the path stays inside a system's folder, and would be read there */
    public static void requireRulePath(String path) {
        if (!path.matches("([\\p{L}\\d_][\\p{L}\\d_ .-]*/){0,4}[\\p{L}\\d_][\\p{L}\\d_ .-]*")
                || !RULE_FILE.matcher(path).matches()) {
            throw new BadInput("must be a plain path that ends in .drl, .csv, .tsv or .yaml, such as charts/omens.csv")
                    .under(path)
                    .under("files");
        }
    }

    @Override
    public Optional<Path> folder() {
        return Optional.of(root);
    }

    /** @throws BrokenRules if the folder cannot be walked */
    private static Map<String, Stamp> filesIn(Path folder) {
        FileFinder finder = new FileFinder(folder);
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, finder);
        } catch (IOException e) {
            finder.visitFileFailed(folder, e);
        }
        return finder.found;
    }

    private static final class FileFinder extends SimpleFileVisitor<Path> {
        private final Path folder;
        private final Map<String, Stamp> found = new TreeMap<>();
        private int entries;

        FileFinder(Path folder) {
            this.folder = folder;
        }

        @Override
        public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            return isHidden(inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (++entries > MAX_ENTRIES) {
                throw broken(
                        folder,
                        "The folder holds more than " + MAX_ENTRIES + " files.",
                        "Move what is no part of the game elsewhere.");
            }
            if (!isHidden(file)
                    && RULE_FILE.matcher(file.getFileName().toString()).matches()) {
                if (!attributes.isRegularFile()) {
                    throw broken(file, "This is no plain file, or a link that leads to none.", "Mend or delete it.");
                }
                found.put(
                        pathFrom(folder, file),
                        new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            // An editor that saves by renaming removes files while we look.
            if (failure instanceof NoSuchFileException || isHidden(file)) {
                return FileVisitResult.CONTINUE;
            }
            throw failure instanceof FileSystemLoopException
                    ? broken(file, "This link leads back to a folder that holds it.", "Delete the link.")
                    : broken(file, "This cannot be read.", "Check its permissions.");
        }

        private BrokenRules broken(Path file, String message, String hint) {
            return new Source(pathFrom(folder.resolveSibling(""), file), "")
                    .at(0)
                    .broken(message, hint);
        }

        private static String pathFrom(Path base, Path file) {
            return base.relativize(file).toString().replace('\\', '/');
        }
    }

    private static boolean isHidden(Path path) {
        return HIDDEN.matcher(path.getFileName().toString()).matches();
    }
}
