package dev.spellcourt.web;

import static dev.spellcourt.web.Workbench.hasStatus;
import static dev.spellcourt.web.Workbench.saves;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.authoring.Recipe;
import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuleBuilderIT {
    /** Each line is a recipe's number and the steps to it: a button, or a label with its value. */
    private static final String DARK_MAGIC = """
        7  Rules | Replace: A total equal to the Difficulty is a stalemate | Result=success | Done
        9  Rules | New field | Name=Scars | Done | New rule | The rule, in a sentence=A mishap scars | Add a condition | About=Mishap due | Do=Raise a field | Field=Scars | Done
        11 Rules | New field | Name=Favoured | It belongs to=The input of cast | It is=Yes or no | Done | New rule | Add a condition | Its=Favoured | Do=Give advantage | Done
        12 Rules | New field | Name=Fate | Starts at=1 | Done | New rule | The rule, in a sentence=Fate tempts | Add a condition | About=The check | Test=no | Add a condition | About=The actor's sheet | Its=Fate | Do=Ask the player yes or no | Name of the question=fate | Question=Spend a point? | Done \
            | New rule | Add a condition | About=An answer | Value=fate | Add a test | Its=Value | Value=yes | Do=Lower a field | Field=Fate | Add a step | Do=Throw a roll again | Done
        14 Rules | New field | Name=Blood | It belongs to=The input of cast | Done | New rule | The rule, in a sentence=Blood adds | Add a condition | Its=Blood | Amount is=Blood | Scaled=divided by | Factor=2 | Done \
            | New rule | Add a condition | Its=Blood | Do=Lower a field | Field=Hit points | By is=Blood | Done
        16 Rules | New rule | Add a condition | About=Verdict | Add a test | Value=failure | Add a test | Its=Effect | Test=is | Do=Verdict | Result=stalemate | Done
        17 Rules | New rule | When=Ritual | Do=Throw other dice | Done
        18 Rules | New rule | When=Cast or ritual | Add a condition | About=The actor's sheet | Value=5 | Do=Give disadvantage | Roll or chart=mishaps | Done
        4  Charts and lists | Chart or list=Chart: mishaps | Add a row | Text=Frogs! | Damage=2 | Effect=dazed | Lasts=1 hour | Tier=mild
        """;

    private static final String AMAR = """
        6  Rules | Switch off: Holding back the gestures hinders the roll
        8  Rules | New field | Name=Staff | It belongs to=The input of cast | It is=Yes or no | Done | New rule | Add a condition | Its=Staff | Done
        10 Rules | New rule | Add a condition | About=A mark on the place | Value=ley line | Do=Cost spared | Done
        13 Rules | New field | It belongs to=The input of cast | It is=A part for other characters | Name=Helper | Done | New rule | The rule, in a sentence=Helpers add | Add a condition | About=A character who is helper | Done \
            | New rule | Add a condition | About=A character who is helper | Do=Lower a field | Field#role helper|aptitude | Done
        15 Rules | New rule | Do=Cost | Points is=Level | Accept death=Accept death | Done
        19 Rules | New field | Name=Experience | Done | New rule | Add a condition | About=The outcome | Value=failure | Do=Raise a field | Field=Experience | Done
        """;

    /** The others, but for the last, only set an option or fill in a row. */
    @TestFactory
    Stream<DynamicTest> recipesAreMadeWithNoCodeTyped() throws IOException {
        List<Recipe> recipes = Recipe.readAll(Path.of("docs/cookbook.md"));
        return (DARK_MAGIC + AMAR).lines().map(line -> {
            Recipe recipe = recipes.get(Integer.parseInt(line.substring(0, 2).strip()) - 1);
            return dynamicTest(recipe.title(), () -> {
                Campaign table = tableFor(recipe);
                try (Visitor gm = Workbench.of(table)) {
                    Stream.of(line.substring(3).split(" \\| "))
                            .map(String::strip)
                            .forEach(step -> take(gm, step));
                    saves(hasStatus(gm, "Unsaved changes.*"));
                }
                assertProves(recipe, table);
            });
        });
    }

    private static void take(Visitor gm, String step) {
        if (step.contains("#")) {
            gm.picks(StringUtils.substringBefore(step, '#'), StringUtils.substringAfter(step, '#'));
        } else if (step.contains("=")) {
            gm.sets(StringUtils.substringBefore(step, '='), StringUtils.substringAfter(step, '='));
        } else {
            gm.presses(step);
        }
    }

    private static Campaign tableFor(Recipe recipe) {
        return Campaign.of(Served.shared(), recipe.game().equals("Amar") ? "amar" : "dark-magic");
    }

    /** The server runs the recipe's own scenario on what the table has saved. */
    private static void assertProves(Recipe recipe, Campaign table) {
        ObjectNode files = (ObjectNode) table.get("/house-rules").json().get("files");
        Served.Answered verdict = table.send(
                "PUT",
                "/house-rules?dryRun=true",
                Json.write(Map.of("files", files.put("scenarios/proof.yaml", recipe.scenario()))));
        assertThat(verdict.json().get("warnings")).as(files.toString()).isEmpty();
    }

    @Test
    void aTypedRuleReopensAndAFaultStandsAtItsChoice() throws IOException {
        Recipe blood = Recipe.readAll(Path.of("docs/cookbook.md")).get(13);
        Campaign table = tableFor(blood);
        table.send("PUT", "/house-rules", Json.write(blood.rules()));
        try (Visitor gm = Workbench.of(table)) {
            gm.presses("Rules")
                    .presses("Edit: Blood strengthens the spell")
                    .findsIn("Factor", "2")
                    .sets("Called in the ruling", "a \"cut\" \\ ); end");
            gm.presses("Add a step").sets("Do", "Give an effect");
            PlaywrightAssertions.assertThat(gm.page.getByLabel("Step 2"))
                    .containsText("A name or a text is empty here.");
            gm.looksAt("builder").sets("Effect", "bleeding");
            saves(gm)
                    .reloads()
                    .findsIn("Called in the ruling", "a \"cut\" \\ ); end")
                    .presses("Done")
                    .presses("Edit: Blood")
                    .findsIn("Most", "20")
                    .looksAt("field");
            gm.presses("Done").presses("Replace: The verdict is the outcome").sees("changed as code");
        }
        assertProves(blood, table);
    }

    @Test
    void aRuleFollowsItsFieldAndReopensWhileAnotherHasAFault() {
        Campaign table = Campaign.of(Served.shared(), "dark-magic");
        try (Visitor gm = Workbench.of(table)) {
            Stream.of(
                            "Rules",
                            "New rule",
                            "Do=Refuse",
                            "Done",
                            "New field",
                            "Name=Level of dread",
                            "Done",
                            "New rule",
                            "The rule, in a sentence=Dread \"helps\"",
                            "Amount is=Level of dread",
                            "Done",
                            "Edit: Level of dread",
                            "Name=Level",
                            "Name=Fear",
                            "Done",
                            "Edit: Dread “helps”")
                    .forEach(step -> take(gm, step));
            gm.reloads()
                    .findsIn("Amount is", "actor|fear")
                    .presses("Done")
                    .presses("Edit: A new rule")
                    .sets("Do", "Tag the ruling")
                    .sets("Tag", "odd");
            saves(gm);
        }
        assertThat(table.act("cast", table.add("{fear: 4}"), "input: {difficulty: 12}, rolls: {check: [5]}")
                        .at("/check/total"))
                .isEqualTo("10");
    }

    /** Whatever the builder opens, it must write back with the same meaning. */
    @ParameterizedTest
    @ValueSource(strings = {"amar", "dark-magic"})
    void everyShippedRuleThatReopensStillPassesTheScenarios(String game) {
        try (Visitor designer = new Visitor(Served.shared().address(), Visitor.DESK)) {
            String files = (String) designer.page.evaluate("""
                async (game) => {
                  const names = ['api', 'rulebook', ...['blocks', 'read', 'write', 'vocabulary'].map((name) => `workbench/rules/${name}`)];
                  const page = Object.assign({}, ...await Promise.all(names.map((name) => import(`./js/${name}.js`))));
                  const book = await page.openRulebook(page.server.at(`/systems/${game}`));
                  const vocabulary = page.vocabularyOf(await book.glossary(), book);
                  const { files } = await page.server.get(`/folders/${game}?scenarios=true`);
                  for (const path of Object.keys(files).filter((one) => !one.includes('/')))
                    for (const { text } of page.blocksIn(path, files[path])) {
                      const rule = page.readRule(text, vocabulary);
                      if (rule) files[path] = files[path].replace(text, () => `// Built.\\n${page.writeRule(rule, rule.phase, vocabulary).text}`);
                    }
                  return JSON.stringify({ files });
                }""", game);

            assertThat(StringUtils.countMatches(files, "// Built.")).isGreaterThan(10);
            Served.Answered verdict = Served.shared()
                    .send("PUT", "/api/folders/" + game + "?scenarios=true&dryRun=true", Served.OWNER, files);
            assertThat(verdict.json().get("warnings")).as(verdict.text()).isEmpty();
        }
    }
}
