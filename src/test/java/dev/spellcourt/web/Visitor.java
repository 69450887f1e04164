package dev.spellcourt.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.SelectOption;
import dev.spellcourt.Campaign;
import dev.spellcourt.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;

/** Someone with a browser of their own, who finds things by their labels. Any error in the page fails the test. */
public final class Visitor implements AutoCloseable {
    static final int PHONE = 390;
    public static final int DESK = 1280;

    /** A name that the browser finds on loopback. */
    static final String PROXIED = "magic.test";

    private static final int HEIGHT = 720;
    private static Browser browser;

    final Page page;
    private final List<String> errors = new CopyOnWriteArrayList<>();

    public Visitor(String address, int width) {
        this(
                address,
                browser()
                        .newContext(new Browser.NewContextOptions()
                                .setViewportSize(width, HEIGHT)
                                .setIgnoreHTTPSErrors(true)
                                .setLocale("en-GB")));
    }

    private Visitor(String address, BrowserContext context) {
        page = context.newPage();

        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                errors.add(message.text());
            }
        });
        page.navigate(address);
    }

    static Visitor at(Campaign table, int width) {
        return new Visitor(linkTo(table), width);
    }

    static String linkTo(Campaign table) {
        return table.server().address() + "/#/join/" + table.id() + "/" + table.key();
    }

    /** Another tab of the same browser. */
    Visitor tab(String address) {
        return new Visitor(address, page.context());
    }

    private static synchronized Browser browser() {
        if (browser == null) {
            Path chromium = Path.of(Needs.variable("SPELLCOURT_TEST_CHROMIUM", "Chromium"));
            browser = Playwright.create(
                            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(chromium)
                            .setArgs(List.of(
                                    "--no-proxy-server", "--host-resolver-rules=MAP " + PROXIED + " 127.0.0.1")));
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
                .and(page.locator("input:visible, select:visible, textarea:visible"))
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

    /** Types into, or picks by its words from, the last control that has just this label. */
    Visitor sets(String label, String value) {
        Locator control = scope().locator(
                        "label:has(> span:text-is(\"%s\")) > :is(input, select, textarea):visible".formatted(label))
                .last();
        if (control.evaluate("control => control.tagName").equals("SELECT")) {
            control.selectOption(new SelectOption().setLabel(value));
        } else {
            control.fill(value);
        }
        return this;
    }

    Visitor findsIn(String label, String value) {
        PlaywrightAssertions.assertThat(field(label)).hasValue(value);
        return this;
    }

    Visitor reloads() {
        page.reload();
        return this;
    }

    /** The text of the file that a press brings. */
    String downloads(String button) throws IOException {
        return Files.readString(page.waitForDownload(() -> presses(button)).path());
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

    Visitor taps(String name) {
        scope().getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(Pattern.compile("^" + name)))
                .first()
                .click();
        return this;
    }

    Visitor doesNotSee(String text) {
        PlaywrightAssertions.assertThat(page.locator("body")).not().containsText(text);
        return this;
    }

    /** On the screen as it is scrolled, with nothing over it. */
    Visitor hasInView(Locator element) {
        PlaywrightAssertions.assertThat(element).isInViewport();
        assertThat(
                        element.evaluate(
                                "e => { const r = e.getBoundingClientRect(); return e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)); }"))
                .as("%s is uncovered", element)
                .isEqualTo(true);
        return this;
    }

    Visitor findsMarked(String label) {
        PlaywrightAssertions.assertThat(
                        scope().getByLabel(Pattern.compile("^" + label)).and(page.locator("[aria-invalid=true]")))
                .isVisible();
        return this;
    }

    /** Leaves pictures in target/screens. It fails if the page is wider than the screen, also with large text, or breaks a rule of accessibility. */
    Visitor looksAt(String name) {
        int own = page.viewportSize().width;
        for (int width : List.of(own, PHONE + DESK - own)) {
            page.setViewportSize(width, HEIGHT);
            page.emulateMedia(
                    new Page.EmulateMediaOptions().setColorScheme(width == own ? ColorScheme.DARK : ColorScheme.LIGHT));
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(width != own)
                    .setPath(Path.of("target/screens", name + "-" + width + ".png")));
            assertThat(page.evaluate("document.documentElement.scrollWidth"))
                    .as("%s at %d", name, width)
                    .isEqualTo(width);
            assertThat(new AxeBuilder(page)
                            .setLegacyMode(true)
                            .withTags(List.of("wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"))
                            .exclude(".ace_editor")
                            .analyze()
                            .getViolations())
                    .extracting(rule -> name + ": " + rule.getHelp() + ": "
                            + rule.getNodes().get(0).getHtml())
                    .isEmpty();
        }
        page.setViewportSize(PHONE, HEIGHT);
        page.evaluate("document.documentElement.style.fontSize = '150%'");
        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of("target/screens", name + "-large.png")));
        assertThat(page.evaluate("document.documentElement.scrollWidth"))
                .as("%s with large text", name)
                .isEqualTo(PHONE);
        page.evaluate("document.documentElement.style.fontSize = ''");
        page.setViewportSize(own, HEIGHT);
        return this;
    }

    @Override
    public void close() {
        page.context().close();
        assertThat(errors).isEmpty();
    }
}
