package dev.spellcourt.authoring.imports;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.dice.JointDistribution;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.Range;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.apache.commons.lang3.math.NumberUtils;
import org.jsoup.Jsoup;
import org.jspecify.annotations.Nullable;

/** Reads one roll table of Foundry VTT, of any version. */
final class FoundryReader {
    private static final int LARGEST = 999_999;

    private final JsonNode table;
    private final String file;
    private final DiceSet dice;
    private final Function<String, Optional<String>> chartOf;
    private final ChartBuilder chart;
    private final String ownName;
    private long characters;

    /**
     * @param chartName what the table becomes
     * @param namesInFile those of all the file's tables
     */
    FoundryReader(JsonNode table, String file, String chartName, Set<String> namesInFile, DiceSet dice) {
        this.table = table;
        this.file = file + ", result";
        this.dice = dice;
        this.ownName = chartName;
        chartOf = name -> name.equals(table.path("name").asText())
                ? Optional.of(chartName)
                : Optional.of(name).filter(namesInFile::contains);
        chart = new ChartBuilder(this.file);
    }

    static boolean isTable(JsonNode node) {
        return node.path("results").isArray();
    }

    CellTable read() {
        List<FoundryResult> results = results();
        if (results.isEmpty()) {
            throw new Source(file, "")
                    .at(0)
                    .broken("The table has no results.", "From a compendium, export the table itself.");
        }
        noteWhatIsLost();
        Notation die = die(results);
        List<Integer> totals = Optional.ofNullable(die)
                .filter(any -> !any.isEndless())
                .flatMap(JointDistribution::totalsOf)
                .orElse(List.of());
        addRows(results, new TreeSet<>(totals));
        return chart.table(die == null ? null : die.text());
    }

    /** Without a formula, Foundry deals the numbers out by weight. */
    private List<FoundryResult> results() {
        boolean byWeight = table.path("results")
                        .valueStream()
                        .noneMatch(result ->
                                NumberUtils.isParsable(result.at("/range/0").asText()))
                || (table.path("formula").asText("").isBlank()
                        && table.path("results")
                                        .valueStream()
                                        .map(result -> result.path("range"))
                                        .distinct()
                                        .count()
                                == 1);
        List<FoundryResult> results = new ArrayList<>();
        long next = 1;
        for (JsonNode result : table.path("results")) {
            Budget.check();
            int item = results.size() + 1;
            long from = byWeight ? next : result.at("/range/0").asLong(Long.MIN_VALUE);
            long to = byWeight
                    ? from + Math.max(1, result.path("weight").asInt(1)) - 1
                    : result.at("/range/1").asLong(from);
            if (!result.isObject() || from > to || from < -LARGEST || from > LARGEST) {
                throw new Source(file, "")
                        .at(item)
                        .broken(
                                "This result has no range from a lower number to a higher: "
                                        + BadInput.shorten(result.path("range").toString()),
                                "Correct it in Foundry, and export the table again.");
            }
            next = to + 1;
            results.add(FoundryResult.read(
                    result,
                    item,
                    new Range((int) from, (int) Math.min(to, LARGEST)),
                    InlineRolls.noting(chart, item, dice),
                    chartOf));
        }
        return results;
    }

    private void noteWhatIsLost() {
        if (!table.path("replacement").asBoolean(true)) {
            chart.note(
                    0,
                    "In Foundry this table is drawn without replacement. Rows are not used up here, and each can come up again.",
                    "");
        }
        if (!Jsoup.parseBodyFragment(table.path("description").asText(""))
                .text()
                .isEmpty()) {
            chart.note(0, "The table's own description is not kept.", "A chart has only its rows.");
        }
        if (table.path("results")
                .valueStream()
                .anyMatch(result -> !result.path("img").asText("").matches("(?:icons/svg/.*)?")
                        || Strings.CI.contains(
                                result.path("description").asText()
                                        + result.path("text").asText(),
                                "<img"))) {
            chart.note(0, "Pictures are not kept.", "");
        }
    }

    /** An export of a chart with no die of its own has a formula that only covers its numbers. */
    private @Nullable Notation die(List<FoundryResult> results) {
        String formula = StringUtils.truncate(table.path("formula").asText("").strip(), Text.SHORT.maxLength());
        JsonNode flags = table.at("/flags/spellcourt");
        if (formula.equals(flags.path("formula").asText(null))) {
            return dice.find(flags.path("die").asText()).orElse(null);
        } else if (formula.isEmpty()
                || (flags.isMissingNode()
                        && results.stream()
                                .anyMatch(result -> !result.remembered().isEmpty()))) {
            return null;
        }
        // Foundry's d66 has 66 sides.
        String plain =
                formula.replaceAll("\\[[^\\[\\]]*+]|(?i)^/r(?:oll)? ", "").replaceAll("(?i)^1?d66$", "(d11-1)*6+d6");
        return dice.find(plain).orElseGet(() -> {
            Optional<Notation> die = dice.find(plain.replaceAll(" ?[-+] ?@[\\w.]++", ""));
            chart.note(
                    0,
                    "The formula \"%s\" cannot be rolled here%s."
                            .formatted(
                                    BadInput.shorten(formula),
                                    die.map(found -> ", so the chart's die is " + found.text())
                                            .orElse("")),
                    "A rule can add to the roll, with Term.onChart.");
            return die.orElse(null);
        });
    }

    /** Foundry draws every result whose range holds the total, and rolls again if none does. */
    private void addRows(List<FoundryResult> results, NavigableSet<Integer> totals) {
        TreeMap<Integer, List<FoundryResult>> edges = new TreeMap<>();
        for (FoundryResult result : results) {
            edges.computeIfAbsent(result.range().from(), none -> new ArrayList<>())
                    .add(result);
            edges.computeIfAbsent(result.range().to() + 1, none -> new ArrayList<>())
                    .add(result);
        }
        if (!totals.isEmpty()) {
            edges.putIfAbsent(Math.min(totals.first(), edges.firstKey()), List.of());
            edges.putIfAbsent(Math.max(totals.last() + 1, edges.lastKey()), List.of());
        }
        TreeMap<Integer, FoundryResult> drawn = new TreeMap<>();
        Set<String> keys = new HashSet<>();
        edges.headMap(edges.lastKey()).forEach((from, changing) -> {
            changing.forEach(result -> drawn.compute(result.item(), (item, was) -> was == null ? result : null));
            Range range = new Range(from, requireNonNull(edges.higherKey(from)) - 1);
            if (!drawn.isEmpty()) {
                boolean open = range.to() + 1 == edges.lastKey()
                        && !totals.isEmpty()
                        && range.from() <= totals.last() + 1
                        && range.to() > 2 * totals.last() + 20;
                addRow(open ? new Range(from, Integer.MAX_VALUE) : range, List.copyOf(drawn.values()), keys);
            } else if (totals.isEmpty()
                    || !totals.subSet(range.from(), true, range.to(), true).isEmpty()) {
                chart.note(
                        0,
                        "No result has some of the numbers, such as %s. As in Foundry, they roll again."
                                .formatted(from),
                        "");
                chart.add(0, Map.of("from", range.toString(), "text", "Roll again.", ChartHeadings.THEN, ownName));
            }
        });
    }

    private void addRow(Range range, List<FoundryResult> drawn, Set<String> keys) {
        FoundryResult first = drawn.get(0);
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put("from", range.toString());
        cells.put(
                "text",
                drawn.stream()
                        .map(FoundryResult::text)
                        .filter(text -> !text.isEmpty())
                        .map(text -> drawn.size() == 1 || text.matches("(?s).*[.!?…\"”]") ? text : text + ".")
                        .collect(joining(" ")));
        cells.put(
                ChartHeadings.SECRET,
                drawn.stream()
                        .map(FoundryResult::secret)
                        .filter(text -> !text.isEmpty())
                        .collect(joining(" ")));
        cells.put(
                ChartHeadings.THEN,
                drawn.stream().flatMap(result -> result.then().stream()).collect(joining("; ")));
        characters +=
                drawn.size() + cells.values().stream().mapToLong(String::length).sum();
        if (characters > GridImport.MAX_BYTES) {
            throw new Source(file, "")
                    .at(0)
                    .broken(
                            "So many results share their numbers that the chart would be larger than a file may be.",
                            "Split the table.");
        }
        if (cells.getOrDefault("text", "").isEmpty()
                && !cells.getOrDefault(ChartHeadings.SECRET, "").isEmpty()) {
            cells.put("text", "Nothing seems to happen.");
        }
        // A result that was copied in Foundry has the flags of its original.
        if (drawn.size() == 1
                && first.range().from() == range.from()
                && keys.add(first.remembered().getOrDefault("key", ""))) {
            cells.putAll(first.remembered());
        }
        cells.values().removeIf(String::isEmpty);
        chart.add(first.item(), cells);
    }
}
