package dev.spellcourt.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class CookbookTest {
    @TestFactory
    Stream<DynamicTest> everyRecipeWorksAsPrinted() throws IOException {
        List<Recipe> recipes = Recipe.readAll(Path.of("docs/cookbook.md"));
        assertThat(recipes).hasSize(20);
        return recipes.stream()
                .map(recipe -> dynamicTest(recipe.title(), () -> {
                    Rulebook system = recipe.game().equals("Amar") ? Books.AMAR : Books.DARK_MAGIC;
                    Rulebook house = RuleCheck.houseRules(system, HouseRules.NONE.amended(recipe.rules()));
                    Scenario proof = Scenario.readAll(new Source("cookbook.yaml", recipe.scenario()))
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
