package dev.spellcourt.rulebook.data;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Row;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.ListOf;
import dev.spellcourt.schema.Parsed;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.jsoup.Jsoup;

/** Charts as the roll tables of Foundry VTT, versions 12 and 13. What Foundry has no field for is stored in its flags. */
public final class Foundry {
    private static final int WIDE = 9_999;
    private static final int OPEN_FROM_WIDTH = 500;
    private static final int CHARACTERS_PER_RESULT = 300;
    private static final WholeNumber NUMBER = new WholeNumber(-999_999, 999_999);

    private Foundry() {}

    public static ObjectNode export(Chart chart, int version) {
        List<Chart.ChartRow> rows = chart.rows();
        List<Map<String, String>> cells = Grid.of(chart).rows();
        requireExportable(chart);
        Range last = rows.get(rows.size() - 1).range();
        int below = chart.least() - 1;
        ObjectNode table = Json.object()
                .put("name", chart.name())
                .put(
                        "formula",
                        "1d" + (chart.most() - below) + (below == 0 ? "" : below > 0 ? " + " + below : " - " + -below))
                .put("replacement", true)
                .put("displayRoll", true);
        for (int i = 0; i < rows.size(); i++) {
            Chart.ChartRow row = rows.get(i);
            // Foundry silently rolls again in a gap, so each row reaches up to the next.
            int to = i + 1 < rows.size()
                    ? rows.get(i + 1).range().from() - 1
                    : last.isOpenAbove() ? last.from() + WIDE : last.to();
            String text = chart.factOf(row).getText();
            ObjectNode result = table.withArrayProperty("results")
                    .addObject()
                    .put("type", "text")
                    .put(version < 13 ? "text" : "description", StringEscapeUtils.escapeHtml4(text))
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
                    .put("text", plain(StringEscapeUtils.escapeHtml4(text)))
                    .<ObjectNode>set("range", result.get("range"))
                    .set("cells", Json.tree(cells.get(i)));
        }
        table.putObject("_stats").put("coreVersion", version < 13 ? "12.331" : "13.345");
        return table;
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

    /** The rows of the chart that a roll table stands for. */
    public static List<Map<String, String>> rows(JsonNode table) {
        List<Map<String, String>> rows = new ArrayList<>(BadInput.at(
                "results", () -> new ListOf<>(new Parsed<>(Foundry::row), 1, 5_000).read(table.path("results"))));
        Set<String> keys = new HashSet<>();
        rows.forEach(row -> row.compute("key", (column, key) -> keys.add(key) ? key : key + "-" + row.get("from")));

        return rows;
    }

    /** What was edited in Foundry wins over what the flags remember. */
    private static Map<String, String> row(JsonNode result) {
        List<Long> range = BadInput.at("range", () -> new ListOf<>(NUMBER, 2, 2).read(result.path("range")));
        String text = Stream.of("name", "description", "text")
                .map(field -> plain(result.path(field).asText("")))
                .filter(words -> !words.isEmpty())
                .distinct()
                .collect(joining(": "));
        if (text.isEmpty()) {
            throw new BadInput("has no text");
        }
        JsonNode remembered = result.at("/flags/spellcourt");
        Map<String, String> cells = new LinkedHashMap<>();
        remembered.path("cells").forEachEntry((column, cell) -> cells.put(column, cell.asText()));
        if (!result.path("range").equals(remembered.path("range"))) {
            boolean open = range.get(1) - range.get(0) >= OPEN_FROM_WIDTH;
            cells.put("from", range.get(0) + (open ? "+" : ""));
            cells.put("to", open ? "" : range.get(1).toString());
        }
        cells.putIfAbsent("key", "row-" + range.get(0));
        if (!text.equals(remembered.path("text").asText())) {
            cells.put("text", text);
        }
        return cells;
    }

    private static String plain(String html) {
        return Jsoup.parseBodyFragment(html).text();
    }
}
