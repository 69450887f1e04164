package dev.spellcourt.rulebook.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spellcourt.schema.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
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
import org.jspecify.annotations.Nullable;

/** A rules directory: each folder directly in it is a system. */
public record FolderShelf(Path root) implements Shelf {
    public static final int MAX_FILE_BYTES = 4 << 20;

    private static final int MAX_DEPTH = 6;
    private static final Pattern RULE_FILE = Pattern.compile(".*\\.(drl|csv|tsv|yaml)", Pattern.CASE_INSENSITIVE);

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
                systems.put(folder.getFileName().toString(), filesIn(folder));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return systems;
    }

    @Override
    public Sources read(String system) {
        Path folder = root.resolve(system);
        Map<String, String> texts = new HashMap<>();
        filesIn(folder).forEach((path, stamp) -> {
            Place whole = new Source(system + "/" + path, "").at(0);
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
    public static String text(byte[] file, Place whole) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(file)).toString();
        } catch (CharacterCodingException e) {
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

    private static Map<String, Stamp> filesIn(Path folder) {
        Map<String, Stamp> found = new TreeMap<>();
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), MAX_DEPTH, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                    return isHidden(inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (!isHidden(file)
                            && RULE_FILE.matcher(file.getFileName().toString()).matches()) {
                        found.put(
                                folder.relativize(file).toString().replace('\\', '/'),
                                new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                    // An editor that saves by renaming removes files while we look.
                    return failure instanceof NoSuchFileException
                            ? FileVisitResult.CONTINUE
                            : super.visitFileFailed(file, failure);
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return found;
    }

    private static boolean isHidden(Path path) {
        return HIDDEN.matcher(path.getFileName().toString()).matches();
    }
}
