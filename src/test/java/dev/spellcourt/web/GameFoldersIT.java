package dev.spellcourt.web;

import static dev.spellcourt.web.Workbench.atMishaps;
import static dev.spellcourt.web.Workbench.code;
import static dev.spellcourt.web.Workbench.hasStatus;
import static dev.spellcourt.web.Workbench.saves;
import static dev.spellcourt.web.Workbench.writes;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The workbench on the server's own games. */
class GameFoldersIT {
    @Test
    void aServerWithNoFolderGetsAnEditableCopyAndANewGame(@TempDir Path folder) throws IOException {
        try (Served server = new Served(folder);
                Visitor owner = new Visitor(server.address() + "/#/workbench/dark-magic", Visitor.DESK)) {
            owner.field("Defiling limit").fill("");
            owner.field("Defiling limit").pressSequentially("25", new Locator.PressSequentiallyOptions().setDelay(700));
            atMishaps(hasStatus(owner, "Unsaved changes · not checked yet"))
                    .taps("4-5")
                    .sets("Text", "A glow.");
            owner.presses("Save")
                    .presses("Make the copy")
                    .types("Key", Served.OWNER)
                    .presses("Go on");
            hasStatus(owner, "Saved.*").findsIn("Text", "A glow.");

            Path game = folder.resolve("data/rules/dark-magic");
            assertThat(game.resolve("options.yaml")).hasContent("defilingLimit: 25");
            assertThat(Files.readAllLines(game.resolve("charts/mishaps.csv")))
                    .filteredOn(line -> !Books.DARK_MAGIC
                            .sources()
                            .files()
                            .get("charts/mishaps.csv")
                            .contains(line))
                    .hasSize(1);
            writes(
                    owner.presses("Code").picks("File", "roll.drl").sees("The core roll"),
                    "// Changed.\n" + code(owner));
            saves(owner).findsIn("File", "roll.drl");

            owner.presses("New game").types("Name", "Amar").presses("Make it").sees("There is already a game amar.");
            owner.types("Name", "Sea Witches")
                    .looksAt("new-game")
                    .presses("Make it")
                    .sees("own rules for Sea Witches")
                    .presses("Rules")
                    .presses("Edit: A spell needs mana");
            owner.sets("Value", "1")
                    .presses("Done")
                    .presses("New field")
                    .sets("Name", "Tide")
                    .sets("It belongs to", "The input of cast")
                    .presses("Done");
            saves(owner.presses("New rule").sees("Term.toRoll"));
            assertThat(folder.resolve("data/rules/sea-witches/house.drl"))
                    .content()
                    .contains("Cast()")
                    .doesNotContain("Tide()");
            assertThat(server.post("/api/systems/sea-witches/actions/cast", "{actor: {mana: 1}}")
                            .at("/status"))
                    .isEqualTo("refused");
        }
        try (Served again = new Served(folder)) {
            assertThat(again.get("/api/systems/sea-witches").at("/name")).isEqualTo("Sea Witches");
        }
    }

    @Test
    void anEmptyOrBrokenGameOpensInTheEditor(@TempDir Path folder) throws IOException {
        Files.createDirectories(folder.resolve("rules-drl/a-blank"));
        Files.writeString(
                Files.createDirectories(folder.resolve("rules-drl/broken")).resolve("toss.drl"),
                Books.COIN.replace("Toss()", "Tos()"));
        try (Served server = new Served(folder);
                Visitor owner = new Visitor(server.address() + "/#/workbench", Visitor.DESK)) {
            owner.sees("This game has no files yet.")
                    .presses("Start from the template")
                    .presses("Save")
                    .types("Key", Served.OWNER)
                    .presses("Go on");
            hasStatus(owner, "Saved").presses("Try a roll").sees("difficulty");

            hasStatus(owner.presses("broken"), "Not in force · 1 fault")
                    .sees("Did you mean Toss?")
                    .looksAt("broken");
            saves(writes(owner, Books.COIN));
            assertThat(server.get("/api/status").at("/ok")).isEqualTo("true");
        }
    }

    @Test
    void aDraftIsOnlyForWhoeverSentIt() {
        Campaign table = Campaign.of(Served.shared(), "dark-magic");
        String draft = "/rules/differences?draft="
                + table.send("PUT", "/house-rules?dryRun=true", "{options: {defilingLimit: 77}}")
                        .at("/rulesVersion");

        assertThat(table.get(draft).text()).contains("77");
        assertThat(List.of(
                        table.add("{name: Vesna}").table().get(draft),
                        Campaign.of(Served.shared(), "dark-magic").get(draft),
                        Served.shared().get(draft.replace("/rules", "/api/systems/dark-magic")),
                        Served.shared().send("POST", "/api/folders", null, null)))
                .extracting(Served.Answered::status)
                .containsExactly(403, 409, 401, 401);
    }
}
