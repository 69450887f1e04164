package dev.spellcourt.web;

import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.spellcourt.Campaign;
import java.util.regex.Pattern;

/** What a GM or a designer does in the workbench again and again. */
final class Workbench {
    private Workbench() {}

    static Visitor of(Campaign table) {
        return Visitor.at(table, Visitor.DESK).presses("House rules").sees("What it does");
    }

    static Visitor atMishaps(Visitor gm) {
        return gm.presses("Charts and lists")
                .picks("Chart or list", "charts/mishaps")
                .sees("comes out as nonsense");
    }

    /** Waits until the draft is in force. */
    static Visitor saves(Visitor gm) {
        gm.presses("Save");
        return hasStatus(gm, "Saved.*");
    }

    static Visitor hasStatus(Visitor gm, String pattern) {
        PlaywrightAssertions.assertThat(gm.page.locator(".bar-of-draft [role=status]"))
                .hasText(Pattern.compile("^" + pattern + "$"));
        return gm;
    }

    /** Puts the text in place of the open file's. */
    static Visitor writes(Visitor gm, String text) {
        gm.page.locator(".editor.ace_editor").click();
        gm.page.keyboard().press("Control+A");
        gm.page.keyboard().insertText(text);
        return gm;
    }

    static String code(Visitor gm) {
        return (String) gm.page.locator(".editor.ace_editor").evaluate("element => ace.edit(element).getValue()");
    }

    static String file(Campaign table, String path) {
        return table.get("/house-rules").json().path("files").path(path).asText();
    }
}
