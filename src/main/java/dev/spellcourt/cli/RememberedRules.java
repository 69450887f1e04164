package dev.spellcourt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.spellcourt.authoring.LastGoodRules;
import dev.spellcourt.rulebook.source.AtomicFile;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.BundledRules;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.store.Unavailable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

/** The rules that a data directory serves. Tables follow them, so they must not depend on where the server is started. */
final class RememberedRules {
    private static final String UNKNOWN = "unknown";
    private static final String ADVICE = "Start once with --rules DIR, or with --rules jar for the rules in the jar";

    private final Path data;

    /** Holds an absolute path, "jar" or "unknown". */
    private final Path file;

    RememberedRules(Path data) {
        this.data = data;
        this.file = data.resolve("rules-folder");
    }

    void remember(RuleSource ruleSource) throws IOException {
        write(nameOf(ruleSource));
    }

    /** For a restore, whose tables may follow other rules than this directory has served. */
    void forget() {
        try {
            write(UNKNOWN);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * The rules to serve when none are given.
     *
     * @param found what the working directory offers
     * @param rulesInUse the version that tables follow, by system
     * @throws BadInput if only the user can tell
     */
    RuleSource recall(RuleSource found, Supplier<Map<String, String>> rulesInUse, Consumer<String> warn)
            throws IOException {
        Optional<String> remembered = read();
        if (remembered.isEmpty() && LastGoodRules.isOnlySourceServed(data, found)) {
            return found;
        }
        String name =
                remembered.orElse(LastGoodRules.isOnlySourceServed(data, new BundledRules()) ? Folders.JAR : UNKNOWN);
        if (name.equals(UNKNOWN)) {
            requireNoTableMoves(found, rulesInUse);
            return found;
        }
        RuleSource ruleSource = ruleSourceNamed(name);
        if (found.folder().isEmpty() || isSameFolder(found, ruleSource)) {
            return ruleSource;
        }
        // What "init" has just written changes no table's rules.
        if (name.equals(Folders.JAR) && versionsOf(found).equals(versionsOf(ruleSource))) {
            return found;
        }
        warn.accept("%s is not used, since %s serves %s. To move its tables there, start once with --rules \"%1$s\"."
                .formatted(nameOf(found), data, describe(ruleSource)));
        return ruleSource;
    }

    private RuleSource ruleSourceNamed(String name) {
        if (name.equals(Folders.JAR)) {
            return new BundledRules();
        }
        if (!new File(name).isDirectory()) {
            throw new BadInput(data.toString(), "serves the rules in " + name + ", which is gone. " + ADVICE);
        }
        return new DirectoryRules(Path.of(name));
    }

    private void requireNoTableMoves(RuleSource found, Supplier<Map<String, String>> rulesInUse) {
        Map<String, String> inUse;
        try {
            inUse = rulesInUse.get();
        } catch (Unavailable e) {
            throw new BadInput(
                    "The database",
                    "cannot tell which rules its tables follow: " + StringUtils.stripEnd(e.reason(), ".")
                            + ". To start without it, give --rules DIR or --rules jar");
        }
        Map<String, String> offered = inUse.isEmpty() ? Map.of() : versionsOf(found);
        List<String> moved = inUse.keySet().stream()
                .filter(system -> !Objects.equals(inUse.get(system), offered.get(system)))
                .sorted()
                .toList();
        if (!moved.isEmpty()) {
            throw new BadInput(
                    "The tables of " + String.join(", ", moved), "do not follow " + describe(found) + ". " + ADVICE);
        }
    }

    private static Map<String, String> versionsOf(RuleSource ruleSource) {
        Map<String, String> versions = new HashMap<>();
        for (String system : ruleSource.stamps().keySet()) {
            try {
                versions.put(system, ruleSource.read(system).version());
            } catch (BrokenRules unreadable) {
                versions.put(system, UNKNOWN);
            }
        }
        return versions;
    }

    private static boolean isSameFolder(RuleSource one, RuleSource other) throws IOException {
        return other.folder().isPresent()
                && Files.isSameFile(one.folder().orElseThrow(), other.folder().get());
    }

    private static String nameOf(RuleSource ruleSource) {
        return ruleSource
                .folder()
                .map(folder -> folder.toAbsolutePath().normalize().toString())
                .orElse(Folders.JAR);
    }

    private static String describe(RuleSource ruleSource) {
        return "the rules in " + (ruleSource.folder().isPresent() ? nameOf(ruleSource) : "the jar");
    }

    private Optional<String> read() throws IOException {
        return Files.exists(file) ? Files.readString(file).lines().findFirst() : Optional.empty();
    }

    /** Only a change is written, so that a server starts on a full disk. */
    private void write(String name) throws IOException {
        if (!read().equals(Optional.of(name))) {
            AtomicFile.write(file, (name + "\n").getBytes(UTF_8));
        }
    }
}
