package dev.spellcourt.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.Scenario;
import dev.spellcourt.authoring.WhyNot;
import dev.spellcourt.rulebook.RequestTypes;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Chat;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "roll",
        description = "Rules on one action. Exits with 0 if it is resolved, and with 3 if it is refused or waiting.",
        footer = {"", "Example: roll amar cast --example input.level=3 rolls.check=[6,4,2]"})
final class RollCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Mixin
    RequestOptions given;

    @Option(names = "--trace", description = "Also lists the rules that fired.")
    boolean trace;

    @Option(names = "--save", paramLabel = "FILE", description = "Adds the ruling to a scenario file.")
    @Nullable
    Path scenarios;

    @Option(names = "--why", paramLabel = "RULE", description = "Also tells why the rule of that name did not fire.")
    @Nullable
    String why;

    @Override
    public Integer call() throws IOException {
        Rulebook book = given.book();
        ObjectNode request = given.request(book);
        Request read = Request.read(request);
        Ruling ruling = Judge.rule(book, given.action, read);
        JsonNode json = Json.tree(ruling);
        PrintWriter out = command.commandLine().getOut();
        WhyNot answer =
                why == null ? null : WhyNot.of(book, given.action, read.withDice(ruling.rolls(), false, null), why);
        if (given.json) {
            out.println((answer == null ? json : ((ObjectNode) json.deepCopy()).set("why", Json.tree(answer)))
                    .toPrettyString());
        } else {
            out.println(ruling.summary());
            Chat.reasons(json).forEach(line -> out.println("  " + line));
            ruling.notes()
                    .forEach(note -> out.println(
                            (note.kind().equals("gm") ? "  For the GM: " : "  Our ruling: ") + note.text()));
            ruling.trace().stream()
                    .filter(any -> trace)
                    .forEach(fired -> out.printf("  %s:%d  %s%n", fired.file(), fired.line(), fired.rule()));
            if (answer != null) {
                out.printf("%s:%d  %s%n", answer.file(), answer.line(), answer.summary());
            }
        }
        if (scenarios != null) {
            RequestTypes types = RequestTypes.of(book.withVariants(read.variants()), given.action);
            Files.createDirectories(scenarios.toAbsolutePath().getParent());
            // An empty "given" keeps the file's earlier ones off this scenario.
            String apart = Files.exists(scenarios) ? "\n- given: {}\n" : "";
            Files.writeString(
                    scenarios,
                    apart + Scenario.write(given.action, types.resolve(request), json),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        }
        return ruling.status() == Ruling.Status.RESOLVED ? 0 : Main.EXIT_NEGATIVE_RESULT;
    }
}
