package dev.spellcourt.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.RequestSchema;
import dev.spellcourt.schema.Json;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShippedRulesTest {
    @TestFactory
    Stream<DynamicTest> scenarios() {
        return Books.shipped()
                .flatMap(book -> Audit.scenariosIn(book.sources()).stream()
                        .map(scenario -> dynamicTest(
                                scenario.place() + " " + scenario.name(),
                                () -> assertThat(scenario.run(book).fault()).isEmpty())));
    }

    @ParameterizedTest
    @ValueSource(strings = {"amar", "dark-magic"})
    void everyRuleIsFiredByAScenarioAndCheckFindsNothing(String system) {
        Audit audit = Audit.of(system, Books.SHIPPED, Books.LOADER);
        assertThat(audit.faults()).isEmpty();
        assertThat(audit.warnings()).isEmpty();
    }

    @TestFactory
    Stream<DynamicTest> everyActionHasAnExampleThatFitsItsSchema() {
        JsonSchemaFactory schemas = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);
        return Books.shipped()
                .flatMap(book -> book.actions().values().stream()
                        .map(action -> dynamicTest(book.id() + "/" + action.name(), () -> {
                            assertThat(book.about().examples()).containsKey(action.name());
                            assertThat(schemas.getSchema(RequestSchema.of(book, action))
                                            .validate(Json.<JsonNode>tree(
                                                    book.about().examples().get(action.name()))))
                                    .isEmpty();
                        })));
    }

    @TestFactory
    Stream<DynamicTest> theReferencePagesAreCurrent() {
        return Books.shipped()
                .map(book -> dynamicTest(
                        book.id(),
                        () -> assertThat(Path.of("docs/games", book.id() + "-reference.md"))
                                .as("run the command named at the top of the page")
                                .usingCharset(UTF_8)
                                .hasContent(Reference.of(book))));
    }

    @Test
    void aFailedScenarioShowsExpectedAgainstActual() {
        Rulebook book = Books.coinWith(
                "scenarios/toss.yml", "# a comment\n- {name: Lost, action: toss, expect: {outcome: failure}}");
        assertThat(Audit.scenariosIn(book.sources()).get(0).run(book).fault()).hasValueSatisfying(fault -> {
            assertThat(fault.line()).isEqualTo(2);
            assertThat(fault.message()).contains("expected outcome to be \"failure\", but it is \"success\"");
        });
    }

    @Test
    void everyFactThatARuleInfersHasADescription() {
        assertThat(Books.shipped()
                        .flatMap(book -> book.actions().values().stream()
                                .flatMap(action -> ActionOutline.of(book, action).facts().stream())))
                .isNotEmpty()
                .allSatisfy(
                        fact -> assertThat(fact.description()).as(fact.type()).isNotEmpty());
    }
}
