package dev.spellcourt.cli;

import dev.spellcourt.authoring.Recipe;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.rulebook.RulebookLoader;
import dev.spellcourt.rulebook.compile.ClassCache;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.BundledRules;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A step of the build: compiles the rules directory into the classes that go into the jar. */
public final class PrecompileRules {
    private PrecompileRules() {}

    /** Takes the rules directory, the build's output directory, and the docs. */
    public static void main(String... arguments) throws IOException {
        RuleSource ruleSource = new DirectoryRules(Path.of(arguments[0]));
        Path output = Path.of(arguments[1]);
        Path classes = Files.createDirectories(output.resolve(ClassCache.SHIPPED));
        try (Stream<Path> stale = Files.list(classes)) {
            for (Path file : stale.toList()) {
                Files.delete(file);
            }
        }
        RulebookLoader loader = RuleCheck.loader(ClassCache.in(classes));
        // A game that has only an action gets all the built-in ones, so no new game waits for them to compile.
        RuleCheck.system(loader, new Sources("least", Map.of("least.drl", "declare Least @action(\"least\") end")));
        Map<String, Map<String, String>> systems = new TreeMap<>();
        try {
            ruleSource
                    .stamps()
                    .keySet()
                    .forEach(system -> systems.put(
                            system,
                            RuleCheck.system(loader, ruleSource.read(system))
                                    .sources()
                                    .files()));
        } catch (BrokenRules broken) {
            System.err.println(broken.getMessage());
            System.exit(1);
        }
        Files.write(output.resolve(BundledRules.RESOURCE), Json.bytes(systems));
        writeForTheWorkbench(Path.of(arguments[2]), Files.createDirectories(output.resolve("META-INF/resources/lib")));
    }

    /** The page offers the cookbook's recipes, and the example games as templates. */
    private static void writeForTheWorkbench(Path docs, Path page) throws IOException {
        RuleSource examples = new DirectoryRules(docs.resolve("examples"));
        Files.write(page.resolve("recipes.json"), Json.bytes(Recipe.readAll(docs.resolve("cookbook.md"))));
        Files.write(
                page.resolve("templates.json"),
                Json.bytes(
                        examples.stamps().keySet().stream().map(examples::read).toList()));
    }
}
