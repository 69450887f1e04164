package dev.spellcourt.rulebook.data;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.facts.Row;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;
import org.apache.commons.text.StringEscapeUtils;
import org.jsoup.Jsoup;

/** Charts as the roll tables of Foundry VTT, versions 12 to 14. What Foundry has no field for is stored in its flags. */
public final class FoundryExport {
    private static final int WIDE = 9_999;

    private static final int CHARACTERS_PER_RESULT = 300;

    /** Foundry refuses a file that is newer than its own build, so these are no later than each version's first stable one. */
    private static final Map<Integer, String> BUILDS = Map.of(12, "12.324", 13, "13.341", 14, "14.356");

    /** Notation that means the same there. A d66 does not. */
    private static final Pattern SHARED_NOTATION =
            Pattern.compile("(?i)(?!.*d6{2,3}\\b)(?:\\d*+d(?:\\d++|f)(?:[kd][hl]\\d*+|x)?|[-+*() \\d]){1,60}");

    private static final Pattern DIE_IN_TEXT = Pattern.compile("\\{([^{}]{1,200}+)}");

    private FoundryExport() {}

    public static ObjectNode export(Chart chart, int version) {
        List<Chart.ChartRow> rows = chart.rows();
        List<Map<String, String>> cells = Grid.of(chart).rows();
        requireExportable(chart);
        Range last = rows.get(rows.size() - 1).range();
        ObjectNode table = Json.object()
                .put("name", chart.name())
                .put(
                        "formula",
                        Optional.ofNullable(chart.die())
                                .flatMap(die -> formulaOf(die.text()))
                                .orElse(evenFormula(chart.least(), chart.most())))
                .put("replacement", true)
                .put("displayRoll", true);
        for (int i = 0; i < rows.size(); i++) {
            Chart.ChartRow row = rows.get(i);
            // Foundry silently rolls again in a gap, so each row reaches up to the next.
            int to = i + 1 < rows.size()
                    ? rows.get(i + 1).range().from() - 1
                    : last.isOpenAbove() ? last.from() + WIDE : last.to();
            String html = htmlOf(chart, row);
            ObjectNode result = table.withArrayProperty("results")
                    .addObject()
                    .put("type", "text")
                    .put(version < 13 ? "text" : "description", html)
                    .put(
                            "weight",
                            row.range().isOpenAbove() || row.range().isOpenBelow()
                                    ? 1
                                    : to - row.range().from() + 1)
                    .put("drawn", false);
            result.putArray("range")
                    .add(
                            row.range().isOpenBelow()
                                    ? row.range().to() - WIDE
                                    : row.range().from())
                    .add(to);
            result.putObject("flags")
                    .putObject("spellcourt")
                    .put("text", Jsoup.parseBodyFragment(html).text())
                    .<ObjectNode>set("range", result.get("range"))
                    .set("cells", Json.tree(cells.get(i)));
        }
        table.putObject("flags")
                .putObject("spellcourt")
                .put("die", chart.die() == null ? "" : chart.die().text())
                .set("formula", table.get("formula"));
        table.putObject("_stats").put("coreVersion", BUILDS.get(version));
        return table;
    }

    /** For a chart that has no die of its own. */
    public static String evenFormula(int least, int most) {
        int below = least - 1;
        return "1d" + (most - below) + (below == 0 ? "" : below > 0 ? " + " + below : " - " + -below);
    }

    private static Optional<String> formulaOf(String dice) {
        return Optional.of(dice.replaceAll("(?i)^1?d66$", "1d6 * 10 + 1d6")
                        .replace("%", "100")
                        .replace('!', 'x')
                        .replaceAll("(?i)^d", "1d"))
                .filter(SHARED_NOTATION.asMatchPredicate());
    }

    private static String htmlOf(Chart chart, Chart.ChartRow row) {
        String text = DIE_IN_TEXT
                .matcher(chart.factOf(row).getText())
                .replaceAll(blank -> Matcher.quoteReplacement(formulaOf(blank.group(1))
                        .filter(DiceSet::looksLikeDice)
                        .map(formula -> "[[" + formula + "]]")
                        .orElse(blank.group())));
        String further = row.then().stream()
                .filter(rolls -> !Strings.CI.contains(text, "roll on " + rolls.chart()))
                .map(rolls -> " Roll on " + rolls.chart() + (rolls.times() > 1 ? " " + rolls.times() + " times." : "."))
                .collect(joining());
        String secret = row.cells().get(ChartHeadings.SECRET);
        return StringEscapeUtils.escapeHtml4(text + further)
                + (secret == null
                        ? ""
                        : "<section class=\"secret\"><p>" + StringEscapeUtils.escapeHtml4(secret) + "</p></section>");
    }

    /** Roughly: each text is written twice, with its blanks filled in. */
    private static void requireExportable(Chart chart) {
        long length = 0;
        for (Chart.ChartRow row : chart.rows()) {
            long text = chart.factOf(row).textLength();
            length += CHARACTERS_PER_RESULT + 2 * text;
            Grid.requireExportable(chart.name(), length);
            if (text > Row.MAX_TEXT_LENGTH) {
                throw new BadInput(chart.name(), "has a text of more than " + Row.MAX_TEXT_LENGTH + " characters");
            }
        }
    }
}
