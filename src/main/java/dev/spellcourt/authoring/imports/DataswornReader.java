package dev.spellcourt.authoring.imports;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.schema.BadInput;
import java.util.Map;
import java.util.stream.Stream;
import org.commonmark.parser.Parser;

/** Reads one oracle of Datasworn, or of Dataforged, which came before it. */
final class DataswornReader {
    private static final Parser MARKDOWN = Parser.builder().build();

    private DataswornReader() {}

    private static JsonNode rowsOf(JsonNode node) {
        return node.has("Table") ? node.path("Table") : node.path("rows");
    }

    static boolean isOracle(JsonNode node) {
        JsonNode first = rowsOf(node).path(0);
        return (first.has("min")
                        || first.path("roll").isObject()
                        || first.path("roll").isNull()
                        || first.has("Floor"))
                && (node.has("Table") || !node.has("columns") || node.has("dice"));
    }

    static CellTable read(JsonNode oracle, String file, String chartName, DiceSet dice) {
        ChartBuilder chart = new ChartBuilder(file + ", row");
        int item = 0;
        for (JsonNode row : rowsOf(oracle)) {
            item++;
            JsonNode from = field(row, "/roll/min", "/min", "/Floor");
            if (!from.isNumber()) {
                chart.note(item, "This row cannot be rolled, and is left out, as are any others like it.", "");
                continue;
            }
            String text = Stream.of("text", "result", "Result", "text2", "text3", "Summary")
                    .map(field ->
                            MarkdownReader.textOf(MARKDOWN.parse(row.path(field).asText(""))))
                    .filter(words -> !words.isEmpty())
                    .collect(joining(": "));
            String then = row.path("oracle_rolls")
                    .valueStream()
                    .map(roll -> InlineRolls.asChart(
                            roll.path("oracle").isTextual()
                                    ? roll.path("oracle").asText().replaceAll(".*[/:]", "")
                                    : chartName,
                            roll.path("number_of_rolls").asInt(1)))
                    .collect(joining("; "));
            chart.add(
                    item,
                    Map.of(
                            "from",
                            from.asText(),
                            "to",
                            field(row, "/roll/max", "/max", "/Ceiling").asText(""),
                            "text",
                            InlineRolls.noting(chart, item, dice).text(text),
                            ChartHeadings.THEN,
                            then));
        }
        String die = oracle.path("dice").asText("1d100");
        if (dice.find(die).isEmpty()) {
            chart.note(0, "The dice \"%s\" cannot be rolled here.".formatted(BadInput.shorten(die)), "");
        }
        return chart.table(dice.find(die).isPresent() ? die : null);
    }

    private static JsonNode field(JsonNode row, String... pointers) {
        return Stream.of(pointers)
                .map(row::at)
                .filter(JsonNode::isNumber)
                .findFirst()
                .orElse(MissingNode.getInstance());
    }
}
