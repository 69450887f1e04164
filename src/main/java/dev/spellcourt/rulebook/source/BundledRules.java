package dev.spellcourt.rulebook.source;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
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
}
