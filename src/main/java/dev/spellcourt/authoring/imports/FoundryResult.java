package dev.spellcourt.authoring.imports;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.Range;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.Strings;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/**
 * One result of a Foundry roll table, in the words of a chart.
 *
 * @param item its place among the results, from 1
 * @param then the tables that it rolls on
 * @param remembered the cells that an export of ours left in its flags, less what has been edited since
 */
record FoundryResult(
        int item, Range range, String text, String secret, List<String> then, Map<String, String> remembered) {
    private static final String SECRETS = "section.secret:not(.revealed), [data-visibility=gm]";

    /** @param chartOf the chart for the name of a table, if the file has a table of that name */
    static FoundryResult read(
            JsonNode result, int item, Range range, InlineRolls rolls, Function<String, Optional<String>> chartOf) {
        List<String> open = new ArrayList<>();
        List<String> secret = new ArrayList<>();
        List<String> whole = new ArrayList<>();
        for (String field : List.of("name", "text", "description")) {
            Element body =
                    Jsoup.parseBodyFragment(result.path(field).asText("")).body();
            whole.add(body.text());
            for (Element hidden = body.selectFirst(SECRETS); hidden != null; hidden = body.selectFirst(SECRETS)) {
                secret.add(rolls.text(hidden.text()).replaceAll("[{}]", ""));
                hidden.remove();
            }
            body.select("li:not(:last-child), td:not(:last-child)").stream()
                    .filter(part -> !part.text().matches(".*\\p{Punct}"))
                    .forEach(part -> part.appendText(";"));
            open.add(body.text());
        }
        List<String> then = new ArrayList<>();
        String name = open.get(0).isEmpty() ? open.get(1) : open.get(0);
        if (!name.isEmpty() && isTable(result, chartOf.apply(name).isPresent())) {
            then.add(InlineRolls.asChart(chartOf.apply(name).orElse(name), 1));
            open.replaceAll(words -> words.equals(name) ? "Roll on " + name + "." : words);
        }
        String text = rolls.text(joined(open));
        then.addAll(rolls.tables());
        return new FoundryResult(item, range, text, String.join(" ", secret), then, remembered(result, joined(whole)));
    }

    private static String joined(List<String> parts) {
        return parts.stream().filter(words -> !words.isEmpty()).distinct().collect(joining(": "));
    }

    /** Before version 13, a result from a compendium names only its pack. */
    private static boolean isTable(JsonNode result, boolean namedInFile) {
        String collection = result.path("documentCollection")
                .asText(result.path("collection").asText());
        return !Set.of("0", "text", "").contains(result.path("type").asText())
                && (result.path("documentUuid").asText().contains("RollTable.")
                        || Strings.CI.contains(collection, "table")
                        || (namedInFile && collection.contains(".")));
    }

    private static Map<String, String> remembered(JsonNode result, String words) {
        JsonNode flags = result.at("/flags/spellcourt");
        Map<String, String> cells = new LinkedHashMap<>();
        flags.path("cells").forEachEntry((column, cell) -> cells.put(column, cell.asText()));
        if (!result.path("range").equals(flags.path("range"))) {
            cells.keySet().removeAll(Set.of("from", "to"));
        }
        if (!words.equals(flags.path("text").asText())) {
            cells.keySet().removeAll(Set.of("text", ChartHeadings.SECRET));
        }
        return cells;
    }
}
