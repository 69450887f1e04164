package dev.spellcourt.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class TablePageIT {
    private final Served server = Served.shared();

    @Test
    void anEveningWithAGmAndAPlayer() {
        try (Visitor gm = new Visitor(server.address() + "/#/tables", Visitor.DESK)) {
            gm.sees("no table yet")
                    .looksAt("tables")
                    .presses("Make table")
                    .types("Key", Served.OWNER)
                    .presses("Go on")
                    .sees("Nothing has happened yet");
            gm.presses("Add a character")
                    .presses("Add to Lores")
                    .types("Lores: name", "heat")
                    .field("Lores: name")
                    .press("Enter");
            gm.page.keyboard().type("7");
            gm.presses("Add")
                    .findsMarked("Name")
                    .types("Name", "<b>Orm</b>")
                    .types("Aptitude", "5")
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
        player.sees("<b>Orm</b> joins the table").taps("Sweat").sees("Success ");
        assertThat(player.page.url()).contains("#/table/").doesNotContain("join");
        player.presses("Use my own dice")
                .presses("1")
                .presses("1")
                .presses("5")
                .sees("Fumbles: throw")
                .hasInView(player.button("4"))
                .looksAt("dice");
        assertThat(player.field("Level")).isDisabled();
        player.presses("4")
                .sees("Amount: throw")
                .presses("3")
                .hasInView(player.page.locator(".result .summary"))
                .looksAt("result")
                .presses("Done");
        gm.sees("confused for 3 minutes").sees("3 minutes left");

        player.taps("Pray")
                .doesNotSee("All the odds")
                .page
                .locator("[aria-label=Act] summary")
                .click();
        player.field("Accept death").check();
        player.presses("Pray").sees("Waiting for the GM");
        gm.sees("Rule on it").page.mouse().wheel(0, 2_000);
        gm.hasInView(gm.page.getByText("Waiting: <b>Orm</b> (for you)")).looksAt("gm");
        gm.page.locator("[aria-label=Waiting]").getByLabel("Accept death").uncheck();
        assertThat(gm.page
                        .waitForRequest(
                                "**/waiting/*", () -> gm.types("DR", "12").presses("Rule on it"))
                        .postData())
                .contains("\"acceptDeath\":null");
        player.sees("The god hears");
        gm.presses("Done")
                .picks("Action", "deed")
                .types("Deed", "great deed")
                .presses("Deed")
                .sees("4320")
                .presses("Done");

        player.page.context().setOffline(true);
        player.sees("Reconnecting");
        gm.presses("Rest").presses("Rest").sees("Ends: confused");
        player.page.context().setOffline(false);
        player.sees("A rest of 8 hours is over").sees("Live");
        gm.presses("Undo").sees("Take back entry").presses("Take it back");
        assertThat(gm.page.locator(".result")).hasCount(0);
        player.sees("The GM takes back").sees("3 minutes left").taps("Sweat");
        List<String> casts = new CopyOnWriteArrayList<>();
        player.page.onRequest(request -> casts.add(request.url()));
        player.button("Cast Sweat").dblclick();
        player.hasInView(player.page.locator(".result .summary"));
        assertThat(casts).filteredOn(url -> url.endsWith("/actions/cast")).hasSize(1);
        assertThat(player.page.content()).doesNotContain("432", "takes note");
    }

    @Test
    void aUsualCastNeedsNoScrollingAndOthersDoNotWipeIt() {
        Campaign table = Campaign.of(server, "amar");
        Campaign.Player ilse = table.add(
                "{name: Ilse Brynhildsdottir of the Northern Marches, aptitude: 5, bodyPoints: 7, lores: {heat: 7, ice: 5},"
                        + " spells: {Sweat: 3, Icebolt: 1, Frozen Trap: 2}, items: [{name: Bear Potion}]}");
        table.post("/characters", "{sheet: {name: Troll}, npc: true, revealed: true}");
        try (Visitor player = Visitor.at(ilse.table(), Visitor.PHONE)) {
            player.sees("Sweat 66.7%")
                    .taps("Sweat")
                    .hasInView(player.button("Troll"))
                    .presses("Troll")
                    .sees("Success 66.7% · Death")
                    .hasInView(player.button("Cast Sweat"));
            assertThat(player.page.evaluate("scrollY")).isEqualTo(0);
            player.looksAt("player").types("Level", "2");
            table.add("{name: Orm}");
            table.send("PATCH", "", "{name: Friday}");
            player.sees("Orm joins")
                    .sees("Friday")
                    .presses("Use my own dice")
                    .presses("5")
                    .sees("Sweat at level 2")
                    .sees("Troll: success");
            player.opens(server.address() + "/#/tables").sees("Friday");
        }
    }

    @Test
    void aPlayerIsToldWhenTheTargetGoesOrTheActionIsCancelled() {
        Campaign table = Campaign.of(server, "amar");
        Campaign.Player ilse = table.add(Campaign.MAGE);
        String troll = table.post("/characters", "{sheet: {name: Troll}, npc: true, revealed: true}")
                .at("/id");
        try (Visitor player = Visitor.at(ilse.table(), Visitor.PHONE)) {
            player.taps("Sweat").presses("Troll");
            table.send("PUT", "/characters/" + troll, "{revealed: false}");
            player.sees("no longer here")
                    .doesNotSee("Cast Sweat")
                    .taps("Sweat")
                    .presses("Use my own dice")
                    .sees("Spell: Sweat");
            table.send("DELETE", "/waiting/" + ilse.id(), "{}");
            player.sees("The GM has cancelled your action");
        }
    }

    @Test
    void aSheetIsSavedOverWhatItsPlayerDidMeanwhile() {
        Campaign table = Campaign.of(server, "amar");
        Campaign.Player ilse =
                table.add("{name: Ilse, aptitude: 5, bodyPoints: 2, lores: {heat: 7}, spells: {Sweat: 3}}");
        String cast = "input: {spell: Sweat}, rolls: {check: [5]}";
        try (Visitor gm = Visitor.at(table, Visitor.DESK)) {
            gm.presses("Edit Ilse").types("Endurance", "4");
            table.act("cast", ilse, cast);
            gm.presses("Save")
                    .sees("Endurance4")
                    .sees("Aptitude4")
                    .presses("Edit Ilse")
                    .types("Aptitude", "1");
            table.act("cast", ilse, cast);
            gm.presses("Save")
                    .sees("Aptitude went from 4 to 3. You wrote 1.")
                    .presses("Save")
                    .sees("Aptitude1");
            table.act("wound", ilse, "input: {points: 2}");
            gm.sees("Body points0").sees("Cult standing 0");
        }
    }

    @Test
    void anOpenChoiceIsAskedOnlyUntilItIsAnswered() {
        Campaign table = Campaign.of(server, "dark-magic");
        try (Visitor gm = Visitor.at(table, Visitor.DESK)) {
            gm.sees("Live");
            table.act(
                    "cast",
                    table.add("{name: Vesna}"),
                    "input: {difficulty: 12, defiling: local}, rolls: {check: [7], mishaps: [11]}");
            gm.hasInView(gm.page.locator(".result input"));
            gm.types("Which part turns animal", "the left ear")
                    .presses("Answer")
                    .sees("left ear")
                    .page
                    .reload();
            assertThat(gm.sees("left ear").field("Which part turns animal")).hasCount(0);
        }
    }

    @Test
    void theOwnerGetsANewLinkAndTheOldOneSaysWhatToDo() {
        Campaign table = Campaign.of(server, "amar");
        table.send("PATCH", "", "{name: Lost table}");
        try (Visitor owner = new Visitor(server.address() + "/#/tables", Visitor.DESK)) {
            owner.taps("I own this server")
                    .types("Key", Served.OWNER)
                    .presses("Go on")
                    .presses("New GM's link for Lost table")
                    .presses("Make it, and open the table")
                    .sees("Add a character");
            owner.opens(Visitor.linkTo(table)).sees("Ask the GM for a new link").doesNotSee("Bearer");
        }
    }
}
