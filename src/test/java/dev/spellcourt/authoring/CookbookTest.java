package dev.spellcourt.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class CookbookTest {
    @TestFactory
    Stream<DynamicTest> everyRecipeWorksAsPrinted() throws IOException {
        List<String> recipes = Stream.of(
                        Files.readString(Path.of("docs/cookbook.md")).split("\n## "))
                .skip(1)
                .toList();
        assertThat(recipes).hasSize(20);
        return recipes.stream()
                .map(recipe -> dynamicTest(StringUtils.substringBefore(recipe, "\n"), () -> {
                    String[] blocks = StringUtils.substringsBetween(recipe, "```yaml\n", "```");
                    Rulebook system = recipe.contains("(Amar)") ? Books.AMAR : Books.DARK_MAGIC;
                    Rulebook house = RuleCheck.houseRules(system, HouseRules.NONE.amended(Books.edit(blocks[0])));
                    Scenario proof = Scenario.readAll(new Source("cookbook.yaml", blocks[1]))
                            .get(0);
                    assertThat(Audit.ofHouseRules(house, house).warningsOnSaving())
                            .isEmpty();
                    assertThat(proof.run(house).fault()).isEmpty();
                    assertThat(proof.run(system).fault())
                            .as("without the house rule")
                            .isPresent();
                }));
    }
}
