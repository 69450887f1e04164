package dev.spellcourt.rulebook.source;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The systems that the build put into the jar. */
public final class BundledRules implements RuleSource {
    public static final String RESOURCE = "shipped/rules.json";

    private final Map<String, Map<String, String>> systems;

    public BundledRules() {
        try (InputStream json = BundledRules.class.getResourceAsStream("/" + RESOURCE)) {
            systems = Json.MAPPER.readValue(json, new TypeReference<>() {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Map<String, Object> stamps() {
        return systems.keySet().stream().collect(Collectors.toMap(system -> system, system -> "shipped"));
    }

    @Override
    public Sources read(String system) {
        return new Sources(system, requireNonNull(systems.get(system), system));
    }

    @Override
    public Optional<Path> folder() {
        return Optional.empty();
    }

    /** How many files were written, and how many were there already. */
    public record Copied(int written, int kept) {}

    /** Overwrites nothing. */
    public Copied copyTo(Path directory) throws IOException {
        int written = 0;
        int kept = 0;
        for (String system : systems.keySet()) {
            for (Map.Entry<String, String> file : read(system).files().entrySet()) {
                Path path = directory.resolve(system).resolve(file.getKey());
                Files.createDirectories(path.getParent());
                try {
                    Files.writeString(path, file.getValue(), StandardOpenOption.CREATE_NEW);
                    written++;
                } catch (FileAlreadyExistsException e) {
                    kept++;
                }
            }
        }
        return new Copied(written, kept);
    }
}
