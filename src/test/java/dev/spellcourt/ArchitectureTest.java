package dev.spellcourt;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> ORDER =
            List.of("dice", "facts", "schema", "rulebook", "ruling", "odds", "authoring", "table", "api", "cli");
    private static final JavaClasses MAIN = new ClassFileImporter().importPath("target/classes");

    @Test
    void aPackageImportsOnlyThoseAboveIt() {
        for (int i = 1; i < ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(0, i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(i, ORDER.size()))
                    .check(MAIN);
        }
    }

    @Test
    void theSubpackagesOfRulebookHaveNoImportCycle() {
        slices().matching("dev.spellcourt.rulebook.(*)..")
                .should()
                .beFreeOfCycles()
                .check(MAIN);
    }

    @Test
    void quarkusAppearsOnlyInTheApiAndTheEntryPoint() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(0, ORDER.indexOf("api")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.quarkus..", "io.vertx..", "jakarta..")
                .check(MAIN);
    }

    @Test
    void rulesComeInOnlyThroughTheRuleCheck() {
        noClasses()
                .that()
                .haveNameNotMatching(
                        ".*\\.(RuleCheck|Rulebook|RulebookLoader|Editions|RuleVersions|LiveRules|Lint|GridImport)")
                .should()
                .callMethodWhere(target(nameMatching("load|under"))
                        .and(target(owner(nameMatching(".*\\.(RulebookLoader|Rulebook)")))))
                .check(MAIN);
    }

    @Test
    void theSourceNamesNoConceptOfEitherGame() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readAllLines(file))
                        .as(file.toString())
                        .noneMatch(Pattern.compile("(?i)aptitude|defil|mishap|cultStanding|sorcery|priest|potion")
                                .asPredicate());
            }
        }
    }

    private static String[] packages(int from, int to) {
        return ORDER.subList(from, to).stream()
                .map(name -> "dev.spellcourt." + name + "..")
                .toArray(String[]::new);
    }
}
