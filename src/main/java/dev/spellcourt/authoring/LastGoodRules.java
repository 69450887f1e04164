package dev.spellcourt.authoring;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.spellcourt.rulebook.source.AtomicFile;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Stores the last files of each system that loaded, to fall back on if the server restarts while a file is broken. */
public final class LastGoodRules {
    private static final Logger LOG = Logger.getLogger(LastGoodRules.class);

    private final Path folder;

    /** Each rules directory has its own copies, since one data directory may serve several. */
    LastGoodRules(Path data, RuleSource ruleSource) {
        String rules = ruleSource
                .folder()
                .map(path -> path.toAbsolutePath().normalize().toString())
                .orElse("");
        this.folder = data.resolve("last-good").resolve(Hash.of(List.of(rules)));
    }

    /** Whether a data directory has served these rules, and never any from elsewhere. */
    public static boolean isOnlySourceServed(Path data, RuleSource ruleSource) throws IOException {
        Path own = new LastGoodRules(data, ruleSource).folder;
        if (!Files.isDirectory(own)) {
            return false;
        }
        try (Stream<Path> served = Files.list(own.getParent())) {
            return served.filter(Files::isDirectory).allMatch(own::equals);
        }
    }

    void store(Sources sources) {
        try {
            AtomicFile.write(fileOf(sources.name()), Json.MAPPER.writeValueAsBytes(sources.files()));
        } catch (IOException e) {
            LOG.warnf("Cannot keep a copy of the working rules in %s: %s", folder, e);
        }
    }

    Optional<Sources> recall(String system) {
        try {
            return Optional.of(new Sources(
                    system, Json.MAPPER.readValue(Files.readAllBytes(fileOf(system)), new TypeReference<>() {})));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private Path fileOf(String system) {
        return folder.resolve(system + ".json");
    }
}
