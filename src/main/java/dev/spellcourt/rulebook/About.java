package dev.spellcourt.rulebook;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.compile.Code;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.MapOf;
import dev.spellcourt.schema.Parsed;
import dev.spellcourt.schema.Text;
import java.util.List;
import java.util.Map;

/**
 * What {@code system.yaml} says of a system.
 *
 * @param dangers the tags whose odds a player should see before throwing, each with its label
 * @param examples for each action, a request that works
 * @param retired for each rule that the game no longer has, what a house rule that names it should do instead
 */
public record About(
        String name,
        String description,
        String credit,
        Map<String, String> dangers,
        Map<String, JsonNode> examples,
        Map<String, String> retired) {
    static final String FILE = "system.yaml";

    static About read(Sources sources) {
        Source file = sources.fileOrEmpty(FILE);
        JsonNode yaml = YamlFile.readObjectDespiteFaults(file);
        try {
            Envelope about =
                    Envelope.of(yaml, List.of("name", "description", "credit", "dangers", "examples", "retired"));
            return new About(
                    about.optional("name", Text.SHORT).orElse(sources.name()),
                    about.optional("description", Text.LONG).orElse(""),
                    about.optional("credit", Text.LONG).orElse(""),
                    about.optional("dangers", new MapOf<>(Text.SHORT)).orElse(Map.of()),
                    about.optional("examples", new MapOf<>(new Parsed<>(request -> request)))
                            .orElse(Map.of()),
                    about.optional("retired", new MapOf<>(Text.LONG)).orElse(Map.of()));
        } catch (BadInput e) {
            throw file.at(0).broken(e.under(FILE).getMessage(), "");
        }
    }

    /** The same fault, with this game's advice if it is about a retired rule. */
    Fault withAdvice(Fault fault) {
        return retired.entrySet().stream()
                .filter(rule -> fault.message().equals(Code.noSuchRule(rule.getKey())))
                .findFirst()
                .map(rule -> new Fault(fault.file(), fault.line(), fault.source(), fault.message(), rule.getValue()))
                .orElse(fault);
    }
}
