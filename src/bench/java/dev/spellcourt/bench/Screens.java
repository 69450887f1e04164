package dev.spellcourt.bench;

import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import dev.spellcourt.web.Visitor;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/** How long each screen takes in Chromium, from its address to its content. */
final class Screens {
    private Screens() {}

    static void run() throws IOException {
        try (Served server = Bench.serve("1g");
                Visitor gm = new Visitor(server.address(), Visitor.DESK)) {
            time("The first page, with its odds", gm, server.address(), "Success ");
            time("The workbench, with its plot", gm, server.address() + "/#/workbench", "Change something");
            for (int size : List.of(5, 500)) {
                Campaign table = Campaign.of(server, "amar");
                IntStream.range(1, size).forEach(i -> table.add(Campaign.MAGE));
                table.upload("lists/spells.csv", Casts.spellList(10 * size));
                time(
                        "A player's screen, " + size + " characters",
                        gm,
                        server.address() + "/#/join/" + table.id() + "/"
                                + table.add(Campaign.MAGE).table().key(),
                        "joins the table");
                time(
                        "The GM's screen, " + size + " characters",
                        gm,
                        server.address() + "/#/join/" + table.id() + "/" + table.key(),
                        "joins the table");
                gm.presses("House rules").presses("Charts and lists");
                Bench.print(
                        "The grid of " + 10 * size + " spells",
                        "%.0f ms",
                        Bench.millis(
                                1,
                                run -> gm.picks("Chart or list", "lists/spells").waitsFor("Search")));
            }
        }
    }

    private static void time(String screen, Visitor visitor, String address, String content) {
        Bench.print(
                screen,
                "%.0f ms",
                Bench.millis(
                        6, run -> visitor.opens("about:blank").opens(address).waitsFor(content)));
    }
}
