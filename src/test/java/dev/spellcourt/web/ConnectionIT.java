package dev.spellcourt.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A table's screen on slow, cut and silent connections. */
class ConnectionIT {
    private final Served server = Served.shared();
    private final Campaign table = Campaign.of(server, "amar");
    private final Campaign.Player ilse = table.add(Campaign.MAGE);

    @Test
    void noFaceIsLostOrCountedTwice() {
        try (Visitor player = Visitor.at(ilse.table(), Visitor.PHONE)) {
            List<Route> held = new ArrayList<>();
            player.page.route("**/waiting/*", held::add);
            player.page.clock().install();
            player.taps("Sweat").presses("Use my own dice").sees("What does it show?");
            // With the clock stopped, a slow machine cannot miss the moment for taking back.
            player.page.clock().pauseAt(((Number) player.page.evaluate("Date.now()")).longValue() + 5_000);
            player.presses("3").presses("Take back").page.clock().resume();
            player.presses("6").sees("Sending").presses("6");
            player.page.waitForCondition(() -> !held.isEmpty());
            held.get(0).resume();
            player.page.waitForCondition(() -> held.size() > 1);
            held.get(1).resume();
            player.sees("after 6, 6.").page.context().setOffline(true);
            player.page.unrouteAll();
            player.presses("2")
                    .sees("The server cannot be reached")
                    .page
                    .context()
                    .setOffline(false);
            player.presses("Try again").sees("Criticals: throw");
        }

        assertThat(table.get("").json().at("/waiting/0/ruling/rolls/check")).hasToString("[6,6,2]");
    }

    @Test
    void aSilentStreamIsOpenedAgain() {
        try (Visitor player = new Visitor("about:blank", Visitor.PHONE)) {
            player.page.clock().install();
            List<String> streams = new CopyOnWriteArrayList<>();
            player.page.onResponse(response -> streams.add(response.url()));
            player.opens(Visitor.linkTo(ilse.table()))
                    .sees("Live")
                    .page
                    .waitForCondition(() -> streams.stream().anyMatch(url -> url.endsWith("/events")));
            streams.clear();

            player.page.clock().fastForward(21_000);
            player.sees("Reconnecting").sees("Live");
            assertThat(streams).anyMatch(url -> url.endsWith("/events"));
        }
    }

    @Test
    void sevenTabsAllFollowAPrivateChangeAndItsUndoing() {
        String link = Visitor.linkTo(ilse.table());
        try (Visitor first = new Visitor(link, Visitor.PHONE)) {
            List<Visitor> tabs = Stream.concat(
                            Stream.of(first.sees("Aptitude5")),
                            Stream.generate(() -> first.tab(link).sees("Aptitude5"))
                                    .limit(6))
                    .toList();

            table.act("cast", ilse, "input: {spell: Sweat}, rolls: {check: [5]}, private: true");
            tabs.forEach(tab -> tab.sees("Aptitude4").doesNotSee("casts"));
            table.post("/undo", "{}");
            tabs.forEach(tab -> tab.sees("Aptitude5"));
        }
    }

    @Test
    void aPrivateActionGivesAnEventOnlyIfThePlayerCouldSeeWhatItChanged() {
        Campaign.Player orm = table.add(Campaign.MAGE);
        try (Stream<String> own =
                        server.stream(table.path() + "/events", ilse.table().key());
                Stream<String> others =
                        server.stream(table.path() + "/events", orm.table().key())) {
            table.act("learn-lore", ilse, "input: {path: ice}, private: true");
            assertThat(own.filter(line -> line.startsWith("event:") || line.startsWith("data:"))
                            .limit(2))
                    .containsExactly("event: changed", "data:");

            table.add("{name: Third}");
            assertThat(others.filter(line -> line.startsWith("event:") || line.startsWith("data:"))
                            .findFirst()
                            .orElseThrow())
                    .contains("Third joins");
        }
    }
}
