package dev.spellcourt.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.playwright.Locator;
import com.sun.net.httpserver.HttpServer;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageIT {
    private final Served server = Served.shared();

    @Test
    void theFirstMinuteNeedsNoKey() {
        try (Visitor guest = new Visitor(server.address(), Visitor.DESK)) {
            guest.sees("Death: under 0.01%").presses("Cast").sees("heat lore");
            guest.presses("Use my own dice")
                    .presses("6")
                    .sees("again, after 6.")
                    .presses("6")
                    .sees("after 6, 6.")
                    .presses("2")
                    .sees("Criticals: throw")
                    .presses("4")
                    .sees("so row 9")
                    .looksAt("ruling");
            guest.page.getByText("rules fired").click();
            guest.presses("The die is an O6")
                    .sees("amar/check.drl:")
                    .sees("new RollDie( \"check\", \"O6\" )")
                    .presses("Close");
            guest.presses("Dark Magic")
                    .sees("End of the world: 7.75%")
                    .types("Difficulty", "impossible")
                    .presses("Cast")
                    .sees("not among the difficulties");
        }
    }

    @Test
    void anEveningWithAGmAndAPlayer() {
        try (Visitor gm = new Visitor(server.address() + "/#/tables", Visitor.DESK)) {
            gm.sees("None yet")
                    .looksAt("tables")
                    .presses("Make table")
                    .types("Key", Served.OWNER)
                    .presses("Go on")
                    .sees("Nothing has happened yet");
            gm.presses("Add a character")
                    .types("Name", "<b>Orm</b>")
                    .types("Aptitude", "5")
                    .presses("Add to Lores")
                    .types("Lores: name", "heat")
                    .types("Lores: score", "7")
                    .presses("Add to Spells")
                    .types("Spells: name", "Sweat")
                    .types("Spells: score", "2");
            gm.page.locator("dialog summary").first().click();
            gm.picks("Cult rank", "priest")
                    .types("Cult standing", "4321")
                    .looksAt("sheet")
                    .presses("Add")
                    .sees("Invite the player");
            String link = gm.field("Link").inputValue();
            gm.presses("Cancel");
            try (Visitor player = new Visitor(link, Visitor.PHONE)) {
                play(gm, player);
            }
        }
    }

    private static void play(Visitor gm, Visitor player) {
        player.sees("<b>Orm</b> joins the table").types("Spell", "Sweat").sees("Success ");
        assertThat(player.page.url()).contains("#/table/").doesNotContain("join");
        player.presses("Use my own dice")
                .presses("1")
                .sees("after 1.")
                .presses("1")
                .sees("after 1, 1.")
                .presses("5")
                .sees("Fumbles: throw")
                .presses("4")
                .sees("Amount: throw")
                .presses("3");
        gm.sees("confused for 3 minutes").sees("3 minutes left");

        player.picks("Action", "pray")
                .page
                .locator("[aria-label=Act] summary")
                .all()
                .forEach(Locator::click);
        player.field("Accept death").check();
        player.presses("Pray").sees("Waiting for the GM");
        gm.sees("Rule on it")
                .looksAt("gm")
                .page
                .locator("[aria-label=Waiting] summary")
                .all()
                .forEach(Locator::click);
        gm.page.locator("[aria-label=Waiting]").getByLabel("Accept death").uncheck();
        assertThat(gm.page
                        .waitForRequest(
                                "**/waiting/*", () -> gm.types("DR", "12").presses("Rule on it"))
                        .postData())
                .contains("\"acceptDeath\":null");
        gm.sees("The god hears");
        player.sees("The god hears");
        gm.picks("Action", "deed").types("Deed", "great deed").presses("Deed").sees("4320");

        player.page.context().setOffline(true);
        gm.presses("Rest").presses("Rest").sees("Ends: confused");
        player.page.context().setOffline(false);
        player.sees("A rest of 8 hours is over");
        gm.presses("Undo").sees("Take back entry").presses("Take it back");
        player.sees("The GM takes back").sees("3 minutes left");

        player.picks("Action", "see-mana").picks("Action", "cast").types("Spell", "Sweat");
        List<String> casts = new CopyOnWriteArrayList<>();
        player.page.onRequest(request -> casts.add(request.url()));
        player.button("Cast").dblclick();
        player.sees("heat lore").looksAt("player");
        assertThat(casts).filteredOn(url -> url.endsWith("/actions/cast")).hasSize(1);
        assertThat(player.page.content()).doesNotContain("432", "takes note");
    }

    @Test
    void anEditInTheWorkbenchChangesARuling() {
        Campaign table = Campaign.of(server, "dark-magic");
        Campaign.Player vesna = table.add("{name: Vesna, sorcery: 3}");
        try (Visitor gm = new Visitor(server.address() + "/#/join/" + table.id() + "/" + table.key(), Visitor.DESK)) {
            gm.presses("House rules")
                    .sees("Change something")
                    .types("Local defiling bonus", "1")
                    .sees("Unsaved changes")
                    .sees("Rolls that are ruled differently")
                    .looksAt("options");

            gm.presses("Charts and lists")
                    .picks("Chart or list", "charts/mishaps")
                    .types("text of beacon", "Crows gather.");
            gm.field("text of beacon").blur();
            gm.looksAt("grid").presses("Code").sees("A file that is emptied");
            gm.page.locator(".editor").click();
            gm.page
                    .keyboard()
                    .insertText(
                            "rule \"Luck helps\" @phase(modify)\nwhen\n    Cast( spel == null )\nthen\n    insert( Term.toRoll( 1, \"luck\" ) );\nend\n");
            gm.sees("Did you mean spell?")
                    .page
                    .locator(".ace_gutter-cell.ace_error")
                    .getByText("3")
                    .waitFor();
            gm.looksAt("code")
                    .page
                    .evaluate(
                            "const editor = ace.edit(document.querySelector('.editor')); editor.setValue(editor.getValue().replace('spel ', 'spell '))");
            gm.sees("Unsaved changes").presses("Try a roll").sees("luck");

            table.send("PUT", "/house-rules", "{options: {localDefilingBonus: 2, defilingLimit: 30}}");
            gm.presses("Save")
                    .sees("someone has changed localDefilingBonus")
                    .presses("Replace theirs")
                    .sees("Saved, and in force");
            Served.Answered ruled = table.act(
                    "cast", vesna, "input: {difficulty: 12, defiling: local}, rolls: {check: [5], mishaps: [10]}");
            assertThat(List.of(
                            ruled.at("/check/total"),
                            ruled.at("/draws/0/text"),
                            table.get("/house-rules").at("/options/defilingLimit")))
                    .containsExactly("11", "Crows gather.", "30");

            gm.presses("Versions")
                    .presses("Show changes of version 3")
                    .sees("+rule \"Luck helps\"")
                    .looksAt("versions")
                    .presses("Go back to version 1")
                    .sees("Unsaved changes")
                    .presses("Save")
                    .sees("Version 4");
            assertThat(table.get("").at("/rulesVersion")).isEqualTo(Books.DARK_MAGIC.version());
        }
    }

    @Test
    void aPastedTableSaysWhatItChangesBeforeItIsSaved() {
        Campaign table = Campaign.of(server, "dark-magic");
        try (Visitor gm = new Visitor(server.address() + "/#/join/" + table.id() + "/" + table.key(), Visitor.DESK)) {
            gm.presses("House rules")
                    .presses("Charts and lists")
                    .picks("Chart or list", "charts/mishaps")
                    .presses("Import");
            gm.page.getByLabel("Or paste a table").fill("Roll\tEffect\n2-3\tCrows gather.");
            gm.sees("It adds 0 rows, changes 1 and removes 0.")
                    .looksAt("import")
                    .presses("Take it into the draft")
                    .sees("Unsaved changes")
                    .presses("Save")
                    .sees("Saved, and in force");
        }

        assertThat(table.act(
                                "cast",
                                table.add("{name: Vesna}"),
                                "input: {difficulty: 12, defiling: local}, rolls: {check: [7], mishaps: [1]}")
                        .at("/draws/0/text"))
                .isEqualTo("Crows gather.");
    }

    @Test
    void theOwnerEditsTheRuleFolder(@TempDir Path folder) throws Exception {
        Served.output(Served.jar(folder, "init", "rules-drl"), 0);
        try (Served own = new Served(folder);
                Visitor owner = new Visitor(own.address() + "/#/workbench/dark-magic", Visitor.DESK)) {
            owner.types("Defiling limit", "25")
                    .types("Key", Served.OWNER)
                    .presses("Go on")
                    .sees("Unsaved changes")
                    .sees("Rolls that are ruled differently")
                    .presses("Save")
                    .sees("Saved, and in force");
            assertThat(folder.resolve("rules-drl/dark-magic/options.yaml")).hasContent("defilingLimit: 25");
            assertThat(own.post(
                                    "/api/systems/dark-magic/actions/cast",
                                    "{input: {difficulty: 12, defiling: wide}, rolls: {check: [18]}}")
                            .at("/status"))
                    .isEqualTo("resolved");
        }
    }

    @Test
    void swaggerUiShowsEachAction() {
        try (Visitor reader = new Visitor(server.address() + "/q/swagger-ui", Visitor.DESK)) {
            reader.sees("Pray for divine intervention.");
        }
    }

    @Test
    void theFoundryMacroWorksFromAnAllowedOriginAlone(@TempDir Path folder) throws IOException {
        HttpServer foundry = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        foundry.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.close();
        });
        foundry.start();
        String origin = "http://localhost:" + foundry.getAddress().getPort();
        try (Visitor player = new Visitor(origin, Visitor.DESK);
                Served allowing = new Served(folder, "--origin", origin)) {
            assertThat(runMacro(player, allowing, Campaign.MAGE)).contains("Ilse", "Sweat", "<br>");
            assertThat(runMacro(player, allowing, "{aptitude: 1}")).contains("has not learned");
            assertThat(runMacro(player, allowing, null)).as("errors pass too").contains("This key opens no table");
            assertThatThrownBy(() -> runMacro(player, server, Campaign.MAGE)).hasMessageContaining("Failed to fetch");
        } finally {
            foundry.stop(0);
        }
    }

    private static String runMacro(Visitor player, Served spellcourt, String sheet) throws IOException {
        Campaign table = Campaign.of(spellcourt, "amar");
        String macro = StringUtils.substringBetween(Files.readString(Path.of("docs/foundry.md")), "```js", "```")
                .replace("http://127.0.0.1:8080", spellcourt.address())
                .replace("TABLE_ID", table.id())
                .replace(
                        "PLAYER_KEY",
                        sheet == null ? "wrong" : table.add(sheet).table().key());
        return (String) player.page.evaluate(
                "async () => { let said; const ChatMessage = { getSpeaker() {}, create: (message) => said = message.content };"
                        + "const ui = { notifications: { error: (text) => said = text } };" + macro + "return said; }");
    }

    @Test
    void theWorkbenchShowsHooksAndWhyARuleDidNotFire() {
        Campaign table = Campaign.of(server, "dark-magic");
        try (Visitor gm = new Visitor(server.address() + "/#/join/" + table.id() + "/" + table.key(), Visitor.DESK)) {
            gm.presses("House rules").page.getByText("What rules can hook into").click();
            gm.sees("A mishap is rolled. Several")
                    .page
                    .getByText("Why did a rule not fire?")
                    .click();
            gm.types("The rule's name", "Defiling a wide area helps it more")
                    .presses("Tell me")
                    .sees("it met defiling = local")
                    .looksAt("hooks");
        }
    }

    @Test
    void aPoolIsEnteredAtOnce() {
        Campaign table = Campaign.of(server, "dark-magic");
        table.upload(
                "pool.drl",
                "rule \"Three dice\" @phase(roll) when Cast() then insert( new RollDie( \"check\", \"3d6\" ) ); end");
        table.act("cast", table.add("{name: Vesna}"), "input: {difficulty: 12}, rolls: {}");
        try (Visitor gm = new Visitor(server.address() + "/#/join/" + table.id() + "/" + table.key(), Visitor.DESK)) {
            gm.sees("Thrown by Vesna for the check, at +1, against 12.")
                    .types("Check: throw the 3d6. What do the 3 dice show?", "6 2, 5")
                    .presses("Answer")
                    .sees("14 against 12");
        }
    }
}
