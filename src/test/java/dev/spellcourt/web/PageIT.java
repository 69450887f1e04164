package dev.spellcourt.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Media;
import com.sun.net.httpserver.HttpServer;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageIT {
    private final Served server = Served.shared();

    @Test
    void theFirstMinuteNeedsNoKey() {
        try (Visitor guest = new Visitor(server.address(), Visitor.DESK)) {
            guest.sees("Death: under 0.01%").presses("Cast").sees("heat lore").presses("Undo the last change");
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
                    .sees("not among the difficulties")
                    .findsMarked("Difficulty");
        }
    }

    @Test
    void theFirstPageKeepsItsCharactersAndAppliesEachRuling() {
        try (Visitor guest = new Visitor(server.address(), Visitor.PHONE)) {
            guest.types("Name", "Ylva")
                    .presses("Use my own dice")
                    .sees("What does it show?")
                    .hasInView(guest.button("5"));
            PlaywrightAssertions.assertThat(guest.field("Level")).isDisabled();
            guest.presses("5")
                    .sees("Troll: success")
                    .sees("aptitude 5 → 4")
                    .picks("Action", "wound")
                    .page
                    .reload();
            PlaywrightAssertions.assertThat(guest.field("Name")).hasValue("Ylva");
            PlaywrightAssertions.assertThat(guest.field("Aptitude")).hasValue("4");

            guest.presses("Wound")
                    .sees("Points is required")
                    .findsMarked("Points")
                    .taps("Sweat")
                    .sees("It lies on others")
                    .presses("Close")
                    .presses("Undo the last change");
            PlaywrightAssertions.assertThat(guest.field("Aptitude")).hasValue("5");
        }
    }

    @Test
    void whatIsNoNumberIsMarkedAndNotRuledOn() {
        try (Visitor guest = new Visitor(server.address(), Visitor.DESK)) {
            guest.types("Aptitude", "3+")
                    .findsMarked("Aptitude")
                    .types("Aptitude", " ")
                    .findsMarked("Aptitude")
                    .types("Aptitude", "5")
                    .presses("Add to Lores");
            guest.page.keyboard().type("Heat");
            guest.presses("Cast")
                    .sees("Correct the marked field. This name is here twice.")
                    .sees("The ruling appears here");
        }
    }

    @Test
    void aRulingLeadsToTheRulebookAndOddsNameRowsByTheirText() {
        try (Visitor guest = new Visitor(server.address() + "/#/ruling/dark-magic", Visitor.PHONE)) {
            guest.page.getByText("All the odds").click();
            guest.sees("11. A pillar of light")
                    .presses("Use my own dice")
                    .presses("1")
                    .sees("Mishaps: throw")
                    .presses("1");
            guest.opens(server.address() + "/"
                            + guest.page.getByText("See the whole chart").getAttribute("href"))
                    .sees("Dark Magic: rulebook")
                    .sees("Acid / Poison8.33%")
                    .doesNotSee("{")
                    .hasInView(guest.page.getByRole(
                            AriaRole.HEADING,
                            new Page.GetByRoleOptions().setName("Mishaps").setLevel(2)))
                    .looksAt("rulebook");
            guest.opens(server.address() + "/#/rulebook/amar")
                    .sees("gets +d6.")
                    .sees("An advanced lore starts")
                    .types("Added to the roll", "5")
                    .sees("O6 + 5")
                    .page
                    .emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
            PlaywrightAssertions.assertThat(guest.page.locator(".masthead")).isHidden();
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
            assertThat(runMacro(player, server, Campaign.MAGE)).contains("cannot be reached", "--origin " + origin);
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
    void aPoolIsEnteredAtOnce() {
        Campaign table = Campaign.of(server, "dark-magic");
        table.upload(
                "pool.drl",
                "rule \"Three dice\" @phase(roll) when Cast() then insert( new RollDie( \"check\", \"3d6\" ) ); end");
        table.act("cast", table.add("{name: Vesna}"), "input: {difficulty: 12}, rolls: {}");
        try (Visitor gm = Visitor.at(table, Visitor.DESK)) {
            gm.sees("Thrown by Vesna for the check, at +1, against 12.")
                    .types("Check: throw the 3d6. What do the 3 dice show?", "6 2, 5")
                    .presses("Answer")
                    .sees("14 against 12");
        }
    }
}
