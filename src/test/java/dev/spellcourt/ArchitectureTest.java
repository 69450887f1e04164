package dev.spellcourt;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.spellcourt.table.access.TableAccess;
import dev.spellcourt.table.access.Tables;
import dev.spellcourt.table.log.TableLog;
import dev.spellcourt.table.rules.FittedSheets;
import dev.spellcourt.table.store.TableStore;
import dev.spellcourt.table.store.TableTransaction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> ORDER = List.of(
            "dice",
            "facts",
            "schema",
            "rulebook",
            "ruling",
            "odds",
            "authoring",
            "table",
            "api",
            "mcp",
            "discord",
            "cli");
    private static final List<String> TABLE_ORDER =
            List.of("", ".store", ".log", ".rules", ".access", ".play", ".transfer");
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
    void withinTableNoImportRunsBackwards() {
        String[] packages =
                TABLE_ORDER.stream().map(name -> "dev.spellcourt.table" + name).toArray(String[]::new);
        for (int i = 1; i < packages.length; i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(Arrays.copyOfRange(packages, 0, i))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(packages, i, packages.length))
                    .check(MAIN);
        }
    }

    @Test
    void whatAKeyGetsFromATablePassesAViewOrNeedsTheGm() {
        assertThat(MAIN.get(TableAccess.class).getMethods())
                .filteredOn(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
                .isNotEmpty()
                .allSatisfy(method -> assertThat(method.getMethodCallsFromSelf())
                        .extracting(call -> call.getTarget().getName())
                        .as(method.getName())
                        .containsAnyOf("view", "requireGm", "writeAsGm"));
        noClasses()
                .that()
                .doNotBelongToAnyOf(TableAccess.class, Tables.class)
                .should()
                .callMethodWhere(
                        target(nameMatching("read|write.*|open")).and(target(owner(nameMatching(".*\\.Tables")))))
                .check(MAIN);
        noClasses()
                .that()
                .resideInAnyPackage("dev.spellcourt.api..", "dev.spellcourt.mcp..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(TableTransaction.class, TableStore.class, TableLog.class, FittedSheets.class)
                .check(MAIN);
    }

    @Test
    void onlyPlayerViewBuildsWhatAPlayerGets() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(PlayerView|PlayerRulings|GmView|Views)(\\$.*)?")
                .should()
                .callConstructorWhere(target(owner(nameMatching(".*\\.Views\\$.*"))))
                .check(MAIN);
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(TableContext|GmView|RulesView)")
                .should()
                .callConstructorWhere(target(owner(nameMatching(".*\\.(GmView(\\$.*)?|Views\\$WholeEntry)"))))
                .check(MAIN);
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.spellcourt.schema")
                .and()
                .haveNameNotMatching(".*\\.Player(View|RulesView|Sheets)(\\$.*)?")
                .should()
                .accessTargetWhere(JavaAccess.Predicates.target(nameMatching("withoutSecrets")
                        .<AccessTarget>forSubtype()
                        .and(owner(nameMatching(".*\\.schema\\..*")))))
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
                        ".*\\.(RuleCheck|Rulebook|RulebookLoader|Editions|RuleVersions|LiveRules|Lint|ColumnLint|GridImport|WhyNot|HouseDifferences)")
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
