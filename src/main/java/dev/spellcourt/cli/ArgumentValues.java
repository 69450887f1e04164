package dev.spellcourt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Unquoted;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads what follows the {@code =} of an argument. It is taken as typed, unless brackets or quotation marks enclose it. */
final class ArgumentValues {
    private static final Pattern ENCLOSED =
            Pattern.compile("(?s)\\s*+(?:\\[.*]|\\{.*}|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^']++|'')*+')\\s*+");
    private static final Pattern ENCLOSED_ITEM = Pattern.compile("(?:^|,)\\s*+(?:[\\[{]|([\"']).*?\\1\\s*+(?:,|$))");

    private ArgumentValues() {}

    static JsonNode one(String value) {
        if (ENCLOSED.matcher(value).matches()) {
            try {
                return YamlFile.readUnresolved(new Source(value, value));
            } catch (BrokenRules e) {
                throw new BadInput(
                        value,
                        "is in brackets or quotation marks, but is no list, object or quoted text (%s). To give it as text, put double quotation marks around it, inside the shell's own"
                                .formatted(e.faults().get(0).message()));
            }
        }
        return value.equals("null") ? NullNode.getInstance() : Unquoted.of(value);
    }

    /** Values between commas. If one is enclosed it may hold commas itself, so then they are a YAML list. */
    static JsonNode several(String values) {
        return ENCLOSED_ITEM.matcher(values).find()
                ? one("[" + values + "]")
                : Json.array()
                        .addAll(Stream.of(values.split(","))
                                .map(value -> one(value.strip()))
                                .toList());
    }
}
