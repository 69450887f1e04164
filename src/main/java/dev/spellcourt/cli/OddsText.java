package dev.spellcourt.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.odds.Sweep;
import dev.spellcourt.schema.Spelling;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Odds as columns for a terminal. */
final class OddsText {
    private OddsText() {}

    /** One column for each. With two, a line that differs is marked. */
    static String of(List<Odds> columns) {
        List<Map<String, Map<String, Double>>> sections =
                columns.stream().map(OddsText::sections).toList();
        StringBuilder text = new StringBuilder();
        for (String heading : sections.stream()
                .flatMap(all -> all.keySet().stream())
                .distinct()
                .toList()) {
            List<Map<String, Double>> chances = sections.stream()
                    .map(all -> all.getOrDefault(heading, Map.of()))
                    .toList();
            text.append(heading).append('\n');
            for (String name : chances.stream()
                    .flatMap(all -> all.keySet().stream())
                    .distinct()
                    .toList()) {
                List<String> cells = chances.stream()
                        .map(all -> percent(all.getOrDefault(name, 0.0)))
                        .toList();
                text.append("  %-28s%s%s\n"
                        .formatted(
                                name,
                                String.join("", cells),
                                cells.stream().distinct().count() > 1 ? "  *" : ""));
            }
        }
        columns.stream()
                .map(Odds::refusal)
                .filter(Objects::nonNull)
                .distinct()
                .forEach(why -> text.append("Refused: ").append(why).append('\n'));
        Optional<Odds.Estimate> estimate =
                columns.stream().map(Odds::estimate).filter(Objects::nonNull).findFirst();
        return estimate.isPresent()
                ? text + estimated(estimate.get())
                : text
                        + String.format(
                                        Locale.ROOT,
                                        "Unexplored: %.1g",
                                        columns.stream()
                                                .mapToDouble(Odds::remainder)
                                                .max()
                                                .orElse(0))
                                .replace("0e+00", "0");
    }

    private static Map<String, Map<String, Double>> sections(Odds odds) {
        Map<String, Map<String, Double>> sections = new LinkedHashMap<>();
        sections.put("Outcomes", odds.outcomes());
        sections.put("Tags", odds.tags());
        for (int i = 0; i < odds.others().size(); i++) {
            sections.put("Outcomes of others[" + i + "]", odds.others().get(i));
        }
        odds.rows().forEach((chart, rows) -> sections.put("Rows of " + chart, rows));
        odds.changes().forEach((field, changes) -> sections.put("Change of " + field, changes));
        sections.values().removeIf(Map::isEmpty);
        return sections;
    }

    static String grid(Sweep sweep, List<Sweep.Cell> cells, String shown) {
        List<String> known = cells.stream()
                .flatMap(cell ->
                        Stream.concat(cell.odds().outcomes().keySet().stream(), cell.odds().tags().keySet().stream()))
                .distinct()
                .toList();
        List<JsonNode> across =
                sweep.over().size() > 1 ? sweep.over().get(1).values() : List.of(TextNode.valueOf(shown));
        StringBuilder text = new StringBuilder("Chance of %s, by %s\n%-10s"
                .formatted(shown, sweep.over().stream().map(Sweep.Axis::field).collect(joining(" (down) and ")), ""));
        across.forEach(value -> text.append("%10s".formatted(value.asText())));
        for (int i = 0; i < cells.size(); i++) {
            Odds odds = cells.get(i).odds();
            text.append(
                            i % across.size() == 0
                                    ? "\n%-10s"
                                            .formatted(cells.get(i).at().get(0).asText())
                                    : "")
                    .append(
                            odds.refusal() != null
                                    ? "   refused"
                                    : (odds.estimate() == null ? " " : "~")
                                            + percent(odds.outcomes()
                                                            .getOrDefault(
                                                                    shown,
                                                                    odds.tags().getOrDefault(shown, 0.0)))
                                                    .substring(1));
        }
        cells.stream()
                .map(cell -> cell.odds().estimate())
                .filter(Objects::nonNull)
                .max(Comparator.comparingDouble(Odds.Estimate::error))
                .ifPresent(worst -> text.append("\n~ ").append(estimated(worst)));
        return text + (known.contains(shown) ? "" : "\nIt never comes up; " + Spelling.choices(shown, known));
    }

    private static String percent(double chance) {
        return chance > 0 && chance < 0.000_005 ? "   <0.001%" : String.format(Locale.ROOT, "%9.3f%%", 100 * chance);
    }

    private static String estimated(Odds.Estimate estimate) {
        return String.format(
                Locale.ROOT,
                "Estimated from %d samples: each figure is within %.2g points, 19 times in 20",
                estimate.samples(),
                100 * estimate.error());
    }
}
