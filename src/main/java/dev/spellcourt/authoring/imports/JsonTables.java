package dev.spellcourt.authoring.imports;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the roll tables in JSON or YAML: one, a list of them, a pack with one on each line, or a whole ruleset. */
final class JsonTables {
    private static final Pattern JSON = Pattern.compile("\\s*+(?:\\[\\s*+)?\\{\\s*+[\"}]");
    private static final Pattern YAML = Pattern.compile("(?m)^[ -]*+(?:results|rows): *+(?:\\[])?$");

    /** What stands around JSON that is copied from a chat or a page of docs. */
    private static final Pattern WRAPPING = Pattern.compile("\\A(?:(?:```|//|#)[^\\n]*+\\s++){1,20}+|```\\s*+\\z");

    private JsonTables() {}

    /** Empty if the text is neither. */
    static Optional<JsonNode> parse(Source source) {
        String text = WRAPPING.matcher(source.text()).replaceAll("");
        if (!JSON.matcher(text).lookingAt()) {
            return YAML.matcher(text).find() ? Optional.of(YamlFile.read(source)) : Optional.empty();
        }
        List<String> lines = text.lines().toList();
        if (lines.stream().filter(line -> !line.isBlank()).count() < 2
                || !lines.stream().allMatch(line -> line.isBlank() || line.startsWith("{"))) {
            return Optional.of(parse(text, source.at(0)));
        }
        // A pack only grows: a later line replaces or deletes the document with its id.
        ObjectNode pack = Json.object();
        for (int i = 0; i < lines.size(); i++) {
            JsonNode document = lines.get(i).isBlank() ? Json.object() : parse(lines.get(i), source.at(i + 1));
            pack.set(document.path("_id").asText(Integer.toString(i)), document);
        }
        return Optional.of(pack);
    }

    private static JsonNode parse(String json, SourceLine place) {
        try {
            return Json.parse(json);
        } catch (BadInput e) {
            throw place.broken("The file " + e.reason() + ".", "Export it again.");
        }
    }

    static List<NamedTable> in(JsonNode root, String file, String chartName, DiceSet dice) {
        List<JsonNode> tables = new ArrayList<>();
        collect(root, tables);
        Set<String> names = tables.stream().map(JsonTables::nameOf).collect(Collectors.toSet());
        return tables.stream()
                .map(table -> {
                    String part = tables.size() > 1 ? file + ", " + nameOf(table) : file;
                    return new NamedTable(
                            nameOf(table),
                            () -> FoundryReader.isTable(table)
                                    ? new FoundryReader(table, part, chartName, names, dice).read()
                                    : DataswornReader.read(table, part, chartName, dice));
                })
                .toList();
    }

    private static String nameOf(JsonNode table) {
        return table.path("name").asText(table.path("Name").asText());
    }

    private static void collect(JsonNode node, List<JsonNode> tables) {
        if (FoundryReader.isTable(node) || DataswornReader.isOracle(node)) {
            tables.add(node);
        } else {
            node.forEach(part -> collect(part, tables));
        }
    }
}
