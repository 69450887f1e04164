package dev.spellcourt.web;

import static dev.spellcourt.web.Workbench.atMishaps;
import static dev.spellcourt.web.Workbench.code;
import static dev.spellcourt.web.Workbench.file;
import static dev.spellcourt.web.Workbench.hasStatus;
import static dev.spellcourt.web.Workbench.saves;
import static dev.spellcourt.web.Workbench.writes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.FilePayload;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorkbenchIT {
    private final Campaign table = Campaign.of(Served.shared(), "dark-magic");

    @Test
    void aRowInTheMiddleMakesRoomAndHasConsequences() {
        try (Visitor gm = atMishaps(Workbench.of(table))) {
            gm.taps("10").presses("Add a row below").findsIn("Roll", "10").sees("Row 8–9 is now 8, row 10 is now 9.");
            gm.sets("Text", "Frogs deal {damage}.")
                    .sets("Damage", "2")
                    .sets("Effect", "dazed")
                    .sets("Lasts", "1 hour")
                    .sets("Tier", "mild");
            saves(gm).looksAt("row");
            JsonNode ruling = table.act(
                            "cast",
                            table.add("{name: Vesna}"),
                            "input: {difficulty: 2}, rolls: {check: [1], mishaps: [10]}")
                    .json();
            assertThat(List.of(
                            ruling.at("/draws/0/text").asText(),
                            ruling.at("/began/0/effect").asText()))
                    .containsExactly("Frogs deal 2.", "dazed");

            gm.sets("Roll", "10-12").field("Text").click();
            gm.findsMarked("Roll")
                    .sees("overlaps")
                    .presses("Discard")
                    .presses("Discard")
                    .findsIn("Roll", "10");
            gm.sets("Roll", "12").field("Text").click();
            gm.sees("Row 12 is now 10.").presses("Discard").presses("Discard").findsIn("Roll", "10");
            saves(gm.presses("Remove row 10").sees("Row 9 is now 9–10."));
        }
    }

    @Test
    void aNewSpellCanBeCast() {
        Campaign amar = Campaign.of(Served.shared(), "amar");
        try (Visitor gm = Workbench.of(amar)) {
            gm.presses("Charts and lists")
                    .picks("Chart or list", "lists/spells")
                    .sees("Icebolt")
                    .presses("Add a row")
                    .findsMarked("Path");
            saves(gm.sets("Name", "Ember").sets("DR", "6").sets("Path", "heat"));
        }
        assertThat(amar.act(
                                "cast",
                                amar.add("{aptitude: 5, lores: {heat: 7}, spells: {Ember: 1}}"),
                                "input: {spell: Ember}, rolls: {check: [4]}")
                        .at("/outcome"))
                .isEqualTo("success");
    }

    @Test
    void aNewChartIsFilledFromASpreadsheet() {
        try (Visitor gm = Workbench.of(table)) {
            gm.presses("Charts and lists")
                    .presses("New chart")
                    .types("Name", "Bad omens")
                    .types("Dice", "d4")
                    .presses("Make it")
                    .sees("Nothing happens.")
                    .presses("Grid");
            gm.field("Roll of row 1-4").evaluate("""
                (cell, text) => {
                  const clipboardData = new DataTransfer();
                  clipboardData.setData('text/plain', text);
                  cell.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
                }""", "1-3\t\t\"A \"\"crow\"\"\ncalls.\"\r\n4\towl\tAn owl.\t1d4\r\n");
            saves(gm.sees("2 of 2 rows were pasted.").types("Search", "owl").findsIn("Damage of", "1d4"));
            assertThat(table.get("/rules/charts/bad-omens?format=csv").text())
                    .contains("A \"\"crow\"\"\ncalls.", "4,,owl,An owl.,1d4");

            atMishaps(gm.presses("Rows"))
                    .presses("Import")
                    .page
                    .getByLabel("Or paste a table")
                    .fill("Roll\tEffect\n2-3\tCrows gather.");
            gm.sees("It adds 0 rows, changes 1 and removes 0.")
                    .looksAt("import")
                    .presses("Take it into the draft");
            saves(gm.sees("Save to keep that.").sees("Crows gather."));
            assertThat(table.get("/rules/charts/mishaps").at("/rows/0/text")).isEqualTo("Crows gather.");
        }
    }

    @Test
    void theEditorCompletesAndATriedRollBecomesAScenario() {
        try (Visitor gm = Workbench.of(table)) {
            writes(gm.presses("Code"), "rule \"Luck helps\" @phase(modify)\nwhen\n    Cast( ")
                    .page
                    .keyboard()
                    .type("defil");
            gm.sees("How much land the caster drains").page.keyboard().press("Enter");
            gm.page
                    .keyboard()
                    .insertText(" != null, spel == null )\nthen\n    insert( Term.toRoll( 1, \"luck\" ) );\nend\n");
            gm.sees("Did you mean spell?")
                    .page
                    .locator(".ace_gutter-cell.ace_error")
                    .getByText("3")
                    .waitFor();
            writes(gm.looksAt("code"), code(gm).replace("spel ==", "spell !="));
            gm.presses("Try a roll")
                    .sees("Before the change")
                    .presses("Save as a scenario")
                    .sees("It is in the draft")
                    .presses("Scenarios")
                    .sees("All scenarios in this file pass.");

            double top = (Integer) gm.page.evaluate(
                    "Math.round(document.querySelector('.editor').getBoundingClientRect().top + scrollY)");
            writes(gm, code(gm).replace("status: \"resolved\"", "status: refused"))
                    .sees("Line 1: The scenario");
            assertThat(gm.page.evaluate(
                            "Math.round(document.querySelector('.editor').getBoundingClientRect().top + scrollY)"))
                    .isEqualTo((int) top);
            gm.looksAt("scenarios");
        }
    }

    @Test
    void aGamesRuleIsAskedAboutSwitchedOffAndOn() {
        try (Visitor gm = Workbench.of(table)) {
            gm.presses("Rules")
                    .presses("Why did it not fire?: Defiling a wide area helps it more")
                    .sees("it met defiling = local");
            gm.page.getByText("What rules can hook into").click();
            saves(gm.sees("A mishap is rolled. Several")
                            .presses("Switch off: Sorcery adds to the roll")
                            .sees("Switched off: Sorcery"))
                    .looksAt("rules");
            assertThat(file(table, "house.drl")).contains("@off");
            saves(gm.presses("Switch on: Sorcery adds to the roll").doesNotSee("Switched off"));
            assertThat(table.get("").at("/rulesVersion")).isEqualTo(Books.DARK_MAGIC.version());
        }
    }

    @Test
    void theHeatMapShowsAChanceBeforeAndAfter() {
        try (Visitor gm = Workbench.of(table)) {
            gm.types("Local defiling bonus", "5")
                    .presses("Heat map")
                    .sets("Down", "Difficulty")
                    .sets("Down, from", "15")
                    .sets("Down, to", "18");
            gm.sets("Across", "Sorcery (sheet)")
                    .sets("Across, from", "0")
                    .sets("Across, to", "3")
                    .presses("Draw it");
            PlaywrightAssertions.assertThat(gm.page.locator(".heat").last().locator("tbody td b"))
                    .hasText(Collections.nCopies(16, "+10").toArray(String[]::new));
            PlaywrightAssertions.assertThat(gm.page.locator(".heat tbody td").first())
                    .hasText("45%");
            gm.looksAt("heat-map");
        }
    }

    @Test
    void recipesGoToAnotherTableAsOneFileAndItsPlayersReadThem() throws IOException {
        Campaign other = Campaign.of(Served.shared(), "dark-magic");
        other.upload("charts/mishaps.csv", "key,text\nglow,Our glow.\n");
        try (Visitor gm = Workbench.of(table);
                Visitor friend = Workbench.of(other)) {
            gm.presses("Recipes")
                    .presses("Insert: Blood magic")
                    .presses("Insert: Defiling is less deadly")
                    .presses("Insert: A new row that needs no rule")
                    .sees("“A new row that needs no rule” is in the draft");
            hasStatus(gm, "Unsaved changes").looksAt("recipes");
            String file = gm.presses("Share")
                    .sees("New rule: Blood strengthens the spell.")
                    .downloads("Download");

            friend.presses("Share")
                    .page
                    .locator("input[type=file]")
                    .setInputFiles(new FilePayload("rules.json", "application/json", file.getBytes(UTF_8)));
            saves(friend.sees("They are added to the draft")).looksAt("share");
        }
        try (Visitor player = Visitor.at(other.add("{name: Vesna}").table(), Visitor.PHONE)) {
            player.sees("Vesna").opens(player.page.url().replace("#/table/", "#/table-rulebook/"));
            player.sees("Defiling limit is 23, not 20.")
                    .sees("Mishaps, row 4-5 is now: Our glow.")
                    .sees("Mishaps, row 23 is new: Frogs pelt")
                    .looksAt("differences");
        }
    }
}
