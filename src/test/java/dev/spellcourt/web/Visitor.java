package dev.spellcourt.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import dev.spellcourt.Needs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** Someone with a browser of their own, who finds things by their labels. Any error in the page fails the test. */
public final class Visitor implements AutoCloseable {
    static final int PHONE = 390;
    public static final int DESK = 1280;

    private static Browser browser;

    final Page page;
    private final List<String> errors = new CopyOnWriteArrayList<>();

    public Visitor(String address, int width) {
        page = browser()
                .newContext(new Browser.NewContextOptions()
                        .setViewportSize(width, 844)
                        .setLocale("en-GB"))
                .newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                errors.add(message.text());
            }
        });
        page.navigate(address);
    }

    private static synchronized Browser browser() {
        if (browser == null) {
            Path chromium = Path.of(Needs.variable("SPELLCOURT_TEST_CHROMIUM", "Chromium"));
            browser = Playwright.create(
                            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))
                    .chromium()
                    .launch(new BrowserType.LaunchOptions().setExecutablePath(chromium));
            PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
        }
        return browser;
    }

    /** Looks in the topmost dialog, if one is open. */
    private Locator scope() {
        return page.locator("dialog[open], body:not(:has(dialog[open]))").last();
    }

    Locator button(String name) {
        return scope().getByRole(
                        AriaRole.BUTTON,
                        new Locator.GetByRoleOptions().setName(name).setExact(true))
                .first();
    }

    public Visitor presses(String name) {
        button(name).click();
        return this;
    }

    Locator field(String label) {
        return scope().getByLabel(Pattern.compile("^" + label))
                .and(page.locator("input:visible, select:visible"))
                .first();
    }

    Visitor types(String label, String text) {
        field(label).fill(text);
        return this;
    }

    public Visitor picks(String label, String option) {
        field(label).selectOption(option);
        return this;
    }

    public Visitor opens(String address) {
        page.navigate(address);
        return this;
    }

    /** Looks every frame, and so is fit for timing. */
    public void waitsFor(String text) {
        page.waitForFunction("text => document.body.textContent.includes(text)", text);
    }

    Visitor sees(String text) {
        PlaywrightAssertions.assertThat(page.locator("body")).containsText(text);
        return this;
    }

    /** Leaves pictures in target/screens, and fails if the page is wider than the screen. */
    Visitor looksAt(String name) {
        int own = page.viewportSize().width;
        for (int width : List.of(own, PHONE + DESK - own)) {
            page.setViewportSize(width, 844);
            page.emulateMedia(
                    new Page.EmulateMediaOptions().setColorScheme(width == own ? ColorScheme.DARK : ColorScheme.LIGHT));
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(Path.of("target/screens", name + "-" + width + ".png")));
            assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .as("%s at %d", name, width)
                    .isEqualTo(width);
        }
        page.setViewportSize(own, 844);
        return this;
    }

    @Override
    public void close() {
        page.context().close();
        assertThat(errors).isEmpty();
    }
}
