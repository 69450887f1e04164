package dev.spellcourt.authoring.imports;

import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.source.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.Jsoup;

/** Reads the commands that Roll20's table export writes. */
final class Roll20Reader {
    private static final String ITEM = "!import-table-item";

    /** The export writes signs that the chat would act on by their numbers. */
    private static final Pattern ESCAPED = Pattern.compile("<%%(\\d{2,3})%%>");

    private Roll20Reader() {}

    static boolean reads(Source source) {
        return source.text().contains(ITEM);
    }

    static List<NamedTable> read(Source source, DiceSet dice) {
        Map<String, ChartBuilder> charts = new LinkedHashMap<>();
        List<String> lines = source.text().lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String[] parts = lines.get(i).strip().split("\\s--", -1);
            if (parts[0].strip().equals(ITEM) && parts.length > 2) {
                add(parts, i + 1, charts.computeIfAbsent(parts[1].strip(), name -> new ChartBuilder(source)), dice);
            } else if (!parts[0].isBlank() && !parts[0].strip().equals("!import-table")) {
                throw source.at(i + 1)
                        .broken(
                                "This line is no part of a table's export.",
                                "Each item is one line: " + ITEM + " --TABLE --TEXT --WEIGHT --");
            }
        }
        return charts.entrySet().stream()
                .map(chart ->
                        new NamedTable(chart.getKey(), () -> chart.getValue().table(null)))
                .toList();
    }

    /** The text may hold " --" itself, so the weight and the picture are counted from the end. */
    private static void add(String[] parts, int line, ChartBuilder chart, DiceSet dice) {
        int weightAt = parts.length == 3 ? 3 : Math.max(3, parts.length - 2);
        String weight = weightAt < parts.length ? StringUtils.defaultIfBlank(parts[weightAt].strip(), "1") : "1";
        if (parts.length > weightAt + 1 && !parts[weightAt + 1].isBlank()) {
            chart.note(line, "Pictures are not kept.", "");
        }
        if (weight.equals("0")) {
            chart.note(line, "This item has the weight 0, and is left out, as are any others like it.", "");
            return;
        }
        String text = ESCAPED.matcher(String.join(" --", List.of(parts).subList(2, weightAt)))
                .replaceAll(sign -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(sign.group(1)))));
        InlineRolls rolls = InlineRolls.noting(chart, line, dice);
        String words = rolls.text(Jsoup.parseBodyFragment(text).text());
        chart.add(line, Map.of("text", words, "weight", weight, ChartHeadings.THEN, String.join("; ", rolls.tables())));
    }
}
