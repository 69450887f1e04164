package dev.spellcourt.rulebook.data;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Place;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Reads YAML, with faults that point at the line. */
public final class YamlFile {
    public static final YAMLMapper MAPPER = YAMLMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    /** One item of a list, with the line that it starts on. */
    public record Item(Place place, JsonNode content) {}

    private YamlFile() {}

    public static JsonNode read(Source source) {
        try {
            return MAPPER.readTree(source.text());
        } catch (JsonProcessingException e) {
            throw broken(source, e);
        }
    }

    /** A file with nothing but comments is an empty object. */
    public static JsonNode readObject(Source source) {
        JsonNode yaml = source.text().isBlank() ? Json.object() : read(source);
        return Json.isAbsent(yaml) ? Json.object() : yaml;
    }

    /** The items of a file that is a list. */
    public static List<Item> items(Source source) {
        try (JsonParser parser = MAPPER.createParser(source.text())) {
            JsonToken first = parser.nextToken();
            if (first != null && first != JsonToken.START_ARRAY) {
                throw source.at(parser.currentTokenLocation().getLineNr())
                        .broken("The file must be a list.", "Start each item with \"- \".");
            }
            List<Item> items = new ArrayList<>();
            while (first != null && parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(new Item(source.at(parser.currentTokenLocation().getLineNr()), MAPPER.readTree(parser)));
            }
            if (parser.nextToken() != null) {
                throw source.at(parser.currentTokenLocation().getLineNr())
                        .broken("A second document starts here.", "Remove the \"---\" line.");
            }
            return items;
        } catch (JsonProcessingException e) {
            throw broken(source, e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BrokenRules broken(Source source, JsonProcessingException e) {
        String reason = e.getOriginalMessage()
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith(" "))
                .collect(joining(": "));
        return source.at(e.getLocation() == null ? 0 : e.getLocation().getLineNr())
                .broken(
                        "This is not valid YAML: " + reason + ".",
                        "Indent with spaces, and quote text that holds a colon or a comma.");
    }
}
