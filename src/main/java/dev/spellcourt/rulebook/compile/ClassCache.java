package dev.spellcourt.rulebook.compile;

import dev.spellcourt.rulebook.source.AtomicFile;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.rulebook.source.Resources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Caches compiled rules by content hash: the shipped ones in the jar, all others in a folder. */
public final class ClassCache {
    public static final String SHIPPED = "shipped/classes";

    private static final Logger LOG = Logger.getLogger(ClassCache.class);
    private static final Duration KEPT_FOR = Duration.ofDays(30);

    /** Classes compiled by one build may not fit the next. */
    private static final String BUILD = Resources.text("/build-id.txt");

    private final @Nullable Path folder;

    private ClassCache(@Nullable Path folder) {
        this.folder = folder;
    }

    public static ClassCache in(Path folder) {
        Instant stale = Instant.now().minus(KEPT_FOR);
        try (Stream<Path> files = Files.list(Files.createDirectories(folder))) {
            for (Path file : files.toList()) {
                if (file.toString().endsWith(".zip")
                        && Files.getLastModifiedTime(file).toInstant().isBefore(stale)) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            LOG.debugf(e, "Cannot tidy %s", folder);
        }
        return new ClassCache(folder);
    }

    public static ClassCache shippedOnly() {
        return new ClassCache(null);
    }

    /** Errors of the cache are only logged, since the caller can always compile. */
    ClassFiles get(String key, Supplier<ClassFiles> compiler) {
        String name = Hash.of(List.of(BUILD, key)) + ".zip";
        try (InputStream zip = open(name)) {
            ClassFiles cached = zip == null ? null : ClassFiles.unzip(zip);
            if (cached != null && cached.byPath().containsKey(ClassFiles.SEAL)) {
                return cached;
            }
        } catch (IOException e) {
            LOG.debugf(e, "Cannot read %s", name);
        }
        ClassFiles compiled = compiler.get();
        try {
            if (folder != null) {
                AtomicFile.write(folder.resolve(name), compiled.zip());
            }
        } catch (IOException e) {
            LOG.debugf(e, "Cannot write %s", name);
        }
        return compiled;
    }

    private @Nullable InputStream open(String name) throws IOException {
        if (folder != null && Files.exists(folder.resolve(name))) {
            return new ByteArrayInputStream(Files.readAllBytes(folder.resolve(name)));
        }
        return ClassCache.class.getResourceAsStream("/" + SHIPPED + "/" + name);
    }
}
