package dev.spellcourt.cli;

import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.RulebookLoader;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.compile.ClassCache;
import dev.spellcourt.rulebook.source.BundledRules;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.schema.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where rules and data are, unless the command line says otherwise. */
final class Folders {
    static final Path DATA = Optional.ofNullable(System.getenv("SPELLCOURT_DATA"))
            .filter(folder -> !folder.isBlank())
            .map(Path::of)
            .orElse(Path.of(System.getProperty("user.home"), ".spellcourt"));

    /** Stands for the rules in the jar where a rules directory is asked for. */
    static final String JAR = "jar";

    static final String RULES_HELP =
            "The rules directory, or \"jar\". Default: ./rules-drl if it exists, else the rules in the jar.";

    private static final Path RULES = Path.of("rules-drl");

    private Folders() {}

    /** The data directory serves only as a cache here, so a command works without one. */
    static RulebookLoader loader() {
        try {
            return RuleCheck.loader(ClassCache.in(createPrivate(DATA).resolve("cache")));
        } catch (IOException e) {
            return RuleCheck.loader(ClassCache.shippedOnly());
        }
    }

    static Rulebook book(@Nullable Path rules, String system) {
        RuleSource ruleSource = ruleSource(rules);
        Unknown.pick("system", system, ruleSource.stamps());
        return RuleCheck.system(loader(), ruleSource, ruleSource.read(system));
    }

    static Path createPrivate(Path folder) throws IOException {
        if (Files.isDirectory(folder)) {
            return folder;
        }
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.createDirectories(
                        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")))
                : Files.createDirectories(folder);
    }

    static RuleSource ruleSource(@Nullable Path given) {
        if (given == null) {
            return Files.isDirectory(RULES) ? new DirectoryRules(RULES) : new BundledRules();
        }
        if (!Files.isDirectory(given)) {
            if (given.toString().equals(JAR)) {
                return new BundledRules();
            }
            throw new BadInput(
                    given.toString(),
                    "is not a directory; \"init " + given + "\" would fill it with the shipped rules");
        }
        RuleSource ruleSource = new DirectoryRules(given);
        try (Stream<Path> files = Files.list(given)) {
            if (files.anyMatch(file -> file.toString().endsWith(".drl"))) {
                throw new BadInput(
                        given.toString(),
                        "holds rule files itself; give the directory above it, in which each folder is a system");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ruleSource;
    }
}
