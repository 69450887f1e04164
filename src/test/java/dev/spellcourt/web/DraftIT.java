package dev.spellcourt.web;

import static dev.spellcourt.web.Workbench.atMishaps;
import static dev.spellcourt.web.Workbench.code;
import static dev.spellcourt.web.Workbench.file;
import static dev.spellcourt.web.Workbench.hasStatus;
import static dev.spellcourt.web.Workbench.saves;
import static dev.spellcourt.web.Workbench.writes;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Route;
import dev.spellcourt.Books;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No edit is lost, whichever tab, browser or moment it is made in. */
class DraftIT {
    private static final String MISHAPS = "charts/mishaps.csv";
    private final Campaign table = Campaign.of(Served.shared(), "dark-magic");

    @Test
    void aVersionTheCodeAndAVariantAllStayWhenACellIsEdited() throws IOException {
        table.upload(MISHAPS, "key,text\nglow,Old glow.\n");
        table.upload(MISHAPS, "key,text\nglow,New glow.\n");
        try (Visitor gm = Workbench.of(table)) {
            gm.presses("Versions")
                    .presses("Show changes of version 3")
                    .sees("+glow,New glow.")
                    .looksAt("versions");
            gm.presses("Go back to version 2")
                    .sees("is now the draft")
                    .presses("Code")
                    .picks("File", MISHAPS)
                    .sees("Old glow.");
            writes(gm, code(gm) + "fire,Typed fire.\n")
                    .presses("Options")
                    .field("Gentle mishaps")
                    .check();
            atMishaps(gm)
                    .sees("Old glow.")
                    .sees("Typed fire.")
                    .sees("25+")
                    .presses("Grid")
                    .types("Text of row 11", "Crows gather.");

            assertThat(gm.downloads("Download as CSV")).contains("Old glow.", "Typed fire.", "Crows gather.", "25+");
            saves(gm.reloads().findsIn("Text of row 11", "Crows gather.").looksAt("grid"));
            assertThat(file(table, MISHAPS))
                    .isEqualTo("key,text\nglow,Old glow.\nfire,Typed fire.\nbeacon,Crows gather.\n");
            assertThat(table.get("/house-rules").at("/variants/0")).isEqualTo("gentle-mishaps");
        }
    }

    @Test
    void twoBrowsersMergeAndOnlyATrueClashIsAsked() {
        try (Visitor one = Workbench.of(table);
                Visitor other = Workbench.of(table)) {
            one.types("Defiling limit", "30")
                    .types("Local defiling bonus", "1")
                    .field("Corruption")
                    .check();
            other.types("Wide defiling bonus", "9")
                    .types("Local defiling bonus", "2")
                    .field("Backlash")
                    .check();
            atMishaps(one).taps("4-5").sets("Text", "Mine.");
            atMishaps(other).taps("11").sets("Text", "Theirs.");
            saves(other);

            one.presses("Save")
                    .sees("the option localDefilingBonus")
                    .doesNotSee("row beacon")
                    .looksAt("clash");
            one.field("Theirs").check();
            hasStatus(one.presses("Keep these"), "Saved.*").sees("Theirs.").findsIn("Text", "Mine.");
            JsonNode saved = table.get("/house-rules").json();
            assertThat(saved.get("options"))
                    .isEqualTo(Books.json("{wideDefilingBonus: 9, localDefilingBonus: 2, defilingLimit: 30}"));
            assertThat(saved.get("variants")).hasSize(2);
            assertThat(file(table, MISHAPS)).contains("Mine.", "Theirs.");
        }
    }

    @Test
    void aCellThatIsEditedOfflineAndAHalfFilledRowAreSavedLater() {
        try (Visitor gm = atMishaps(Workbench.of(table))) {
            gm.page.context().setOffline(true);
            hasStatus(gm.taps("4-5").sets("Text", "Offline."), "Unsaved changes · not checked");
            gm.presses("Save").sees("cannot be reached").page.context().setOffline(false);

            hasStatus(gm.presses("Add a row").sets("Damage", "lots"), "Unsaved changes · 1 fault")
                    .findsMarked("Text");
            gm.presses("Save").sees("Mend the faults first").reloads().sets("Text", "Frogs deal {damage}.");
            gm.findsMarked("Damage").sees("Mishaps, row 23: Damage must").looksAt("row-fault");
            saves(gm.sets("Damage", "2").sees("Frogs deal 2."));
            assertThat(file(table, MISHAPS)).contains("Offline.", "Frogs deal {damage}.");
        }
    }

    @Test
    void whatIsTypedDuringASaveStaysAndGoingBackAsks() {
        try (Visitor gm = Workbench.of(table)) {
            List<Route> held = new ArrayList<>();
            gm.page.route(url -> url.endsWith("/house-rules?"), route -> {
                if (route.request().method().equals("PUT")) {
                    held.add(route);
                } else {
                    route.resume();
                }
            });
            gm.types("Defiling limit", "30").presses("Save").page.waitForCondition(() -> !held.isEmpty());
            gm.types("Local defiling bonus", "1");
            held.get(0).resume();

            hasStatus(gm.sees("Saved, and in force"), "Unsaved changes").findsIn("Local defiling bonus", "1");
            assertThat(table.get("/house-rules").json().get("options")).hasToString("{\"defilingLimit\":30}");
            gm.presses("Versions")
                    .presses("Go back to version 1")
                    .sees("takes the place of your unsaved changes")
                    .presses("Cancel");
            gm.presses("Options")
                    .findsIn("Local defiling bonus", "1")
                    .sees("Rolls that are ruled differently")
                    .looksAt("options");
        }
    }

    @Test
    void anOptionAtItsDefaultIsNoHouseRuleAndOneVersionAloneIsInForce() {
        table.send("PUT", "/house-rules", "{options: {defilingLimit: 30}}");
        try (Visitor gm = Workbench.of(table)) {
            gm.types("Defiling limit", "99999").findsMarked("Defiling limit").sees("Defiling limit must");
            saves(gm.types("Defiling limit", "20")).presses("Versions").sees("Version 3");

            assertThat(table.get("").at("/rulesVersion")).isEqualTo(Books.DARK_MAGIC.version());
            assertThat(gm.page.getByText("· in force").count()).isOne();
        }
    }

    @Test
    void twoTabsOfOneBrowserShareTheDraft() {
        try (Visitor gm = Workbench.of(table)) {
            Visitor second = gm.tab(gm.page.url()).sees("What it does");
            gm.types("Defiling limit", "30");
            saves(second.findsIn("Defiling limit", "30").types("Local defiling bonus", "1"));
            hasStatus(gm, "Saved").findsIn("Local defiling bonus", "1");
        }
    }
}
