package dev.spellcourt.rulebook.data;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.util.StringQuotingChecker;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Unquoted;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;

/** Reads and writes YAML. Faults point at the line, and words without quotation marks are {@link Unquoted}. */
public final class YamlFile {
    /** One item of a list, with the line that it starts on. */
    public record Item(SourceLine place, JsonNode content) {}

    /** Loaded only when something is written. */
    private static final class Writer extends StringQuotingChecker.Default {
        private static final long serialVersionUID = 1;

        static final YAMLMapper MAPPER = new YAMLMapper(YAMLFactory.builder()
                .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                .stringQuotingChecker(new Writer())
                .build());

        @Override
        public boolean needToQuoteName(String name) {
            return !name.matches("[\\p{L}\\d _-]+") || super.needToQuoteName(name);
        }
    }

    private YamlFile() {}

    /** For a reader that has shapes to tell it what each unquoted word means. */
    public static JsonNode readUnresolved(Source source) {
        return faultless(source).root();
    }

    /** Plain JSON: whatever looks like a number or a truth value is one. */
    public static JsonNode read(Source source) {
        JsonNode root = readUnresolved(source);
        return root.isMissingNode() ? root : Json.tree(root);
    }

    /** For the loader, which must also open stored rules: it leaves the {@link #faults} to the lint. */
    public static JsonNode readObjectDespiteFaults(Source source) {
        JsonNode root = source.text().isBlank()
                ? Json.object()
                : YamlReader.read(source).root();
        return Json.isAbsent(root) ? Json.object() : root;
    }

    public static List<Fault> faults(Source source) {
        return source.text().isBlank() ? List.of() : YamlReader.read(source).faults();
    }

    /** The items of a file that is a list. */
    public static List<Item> items(Source source) {
        YamlReader.Document file = faultless(source);
        if (!file.root().isArray() && !Json.isAbsent(file.root())) {
            throw file.place().broken("The file must be a list.", "Start each item with \"- \".");
        }
        return IntStream.range(0, file.root().size())
                .mapToObj(i -> new Item(file.itemPlaces().get(i), file.root().get(i)))
                .toList();
    }

    private static YamlReader.Document faultless(Source source) {
        YamlReader.Document file = YamlReader.read(source);
        BrokenRules.throwIfAny(file.faults());
        return file;
    }

    /** All text is quoted, so that it reads back the same. */
    public static String write(JsonNode json) {
        try {
            return Writer.MAPPER.writeValueAsString(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
