package dev.spellcourt.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.odds.Comparison;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        description =
                "Sets the odds of an action beside its odds under changed rules, with rolls whose ruling differs.",
        footer = {"", "Example: compare amar cast --variant automatic-results"})
final class CompareCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Mixin
    RequestOptions given;

    @Option(names = "--with", paramLabel = "DIR", description = "Another rules directory, for the second column.")
    @Nullable
    Path otherRules;

    @Option(names = "--variant", paramLabel = "NAME", description = "A variant for the second column.")
    List<String> variants = new ArrayList<>();

    @Option(names = "--option", paramLabel = "NAME=VALUE", description = "An option for the second column.")
    Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--base-variant", paramLabel = "NAME", description = "A variant for the first column.")
    List<String> baseVariants = new ArrayList<>();

    @Option(names = "--fail-on-difference", description = "Exits with 3 if any roll is ruled differently.")
    boolean strict;

    @Override
    public Integer call() throws IOException {
        if (otherRules == null && variants.isEmpty() && options.isEmpty()) {
            throw new BadInput("compare", "needs --with, --variant or --option");
        }
        Rulebook system = given.book();
        ObjectNode set = Json.object();

        options.forEach((name, value) -> set.set(name, ArgumentValues.one(value)));
        Rulebook after = RuleCheck.houseRules(
                otherRules == null ? system : Folders.book(otherRules, given.system),
                new HouseRules(variants, set, Map.of()));

        Comparison comparison = Comparison.of(
                system.withVariants(baseVariants), after, given.action, Request.read(given.request(system)));
        PrintWriter out = command.commandLine().getOut();
        if (given.json) {
            out.println(Json.tree(comparison).toPrettyString());
        } else {
            out.printf(
                    "%40s%10s%n%s%n", "before", "after", OddsText.of(List.of(comparison.before(), comparison.after())));
            comparison
                    .examples()
                    .forEach(example -> out.printf(
                            "%nWith %s%n  before: %s%n  after:  %s%n",
                            example.rolls(),
                            example.before().summary(),
                            example.after().summary()));
            out.println(comparison.examples().isEmpty() ? "No roll is ruled differently." : "");
        }
        return strict && !comparison.examples().isEmpty() ? Main.EXIT_NEGATIVE_RESULT : 0;
    }
}
