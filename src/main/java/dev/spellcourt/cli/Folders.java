package dev.spellcourt.cli;

import dev.spellcourt.rulebook.Binder;
import dev.spellcourt.rulebook.compile.ClassCache;
import dev.spellcourt.rulebook.source.FolderShelf;
import dev.spellcourt.rulebook.source.Shelf;
import dev.spellcourt.rulebook.source.ShippedShelf;
import dev.spellcourt.schema.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where rules and data are, unless the command line says otherwise. */
final class Folders {
    static final Path DATA = Path.of(System.getProperty("user.home"), ".spellcourt");
    static final String RULES_HELP =
            "The rules directory. Default: ./rules-drl if it exists, else the rules in the jar.";

    private static final Path RULES = Path.of("rules-drl");

    private Folders() {}

    static Binder binder() {
        return new Binder(ClassCache.in(DATA.resolve("cache")));
    }

    static Shelf shelf(@Nullable Path given) {
        if (given == null) {
            return Files.isDirectory(RULES) ? new FolderShelf(RULES) : new ShippedShelf();
        }
        if (!Files.isDirectory(given)) {
            throw new BadInput(
                    given.toString(),
                    "is not a directory; \"init " + given + "\" would fill it with the shipped rules");
        }
        Shelf shelf = new FolderShelf(given);
        try (Stream<Path> files = Files.list(given)) {
            if (files.anyMatch(file -> file.toString().endsWith(".drl"))) {
                throw new BadInput(
                        given.toString(),
                        "holds rule files itself; give the directory above it, in which each folder is a system");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return shelf;
    }
}
