package dev.spellcourt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.YamlFile;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The action and the request that a command is given. */
final class RequestOptions {
    @Mixin
    RulesOption rules;

    @Parameters(index = "0", paramLabel = "SYSTEM", description = "Such as amar.")
    String system = "";

    @Parameters(index = "1", paramLabel = "ACTION", description = "Such as cast.")
    String action = "";

    @Parameters(
            index = "2..*",
            paramLabel = "FIELD=VALUE",
            description =
                    "Parts of the request: input.level=2, rolls.check=[6,6,2]. With none, and no file, it is the action's example.")
    List<String> fields = new ArrayList<>();

    @Option(
            names = {"-r", "--request"},
            paramLabel = "FILE",
            description = "Starts from a request in JSON or YAML; - reads standard input.")
    @Nullable
    Path file;

    @Option(
            names = {"-e", "--example"},
            description = "Starts from the action's example.")
    boolean example;

    @Option(names = "--json", description = "Prints what the API would answer.")
    boolean json;

    Rulebook book() {
        return rules.book(system);
    }

    ObjectNode request(Rulebook book) throws IOException {
        JsonNode start = Json.object();
        if (file != null) {
            byte[] bytes = file.toString().equals("-") ? System.in.readAllBytes() : Files.readAllBytes(file);
            String text = DirectoryRules.text(bytes, new Source(file.toString(), "").at(0));
            start = text.replace("\uFEFF", "").stripLeading().matches("(?s)\\{\\s*\".*")
                    ? Json.parse(bytes)
                    : YamlFile.readUnresolved(new Source(file.toString(), text));
        } else if (example || fields.isEmpty()) {
            start = book.about().examples().getOrDefault(action, start);
        }
        ObjectNode request = Envelope.of(start, Request.FIELDS).node().deepCopy();
        for (String field : fields) {
            if (!field.contains("=")) {
                throw new BadInput(field, "must be FIELD=VALUE, such as input.level=2");
            }
            Json.set(
                    request,
                    StringUtils.substringBefore(field, '='),
                    ArgumentValues.one(StringUtils.substringAfter(field, '=')));
        }
        return request;
    }
}
