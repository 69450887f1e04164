package dev.spellcourt.table.access;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.authoring.ChartReading;
import dev.spellcourt.rulebook.Amendment;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Layer;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.drl.Declarations;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Struct;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What a table's rules change in its game, in sentences for the players. It reads rows only as a player may. */
final class HouseDifferences {
    private static final int MOST_ROWS = 50;
    private final Rulebook house;
    private final Rulebook game;

    /** A row of a chart or a list, in words. */
    private record Told(String name, String text) {
        String since(@Nullable Told old) {
            return old == null
                    ? name + " is new: " + text
                    : old.name + " is now" + (old.name.equals(name) ? "" : " " + name)
                            + (old.text.equals(text) ? "." : ": " + text);
        }
    }

    HouseDifferences(Rulebook house) {
        this.house = house;
        this.game = house.under(HouseRules.NONE);
    }

    List<String> all() {
        return house.house().isNone()
                ? List.of()
                : Stream.of(variants(), options(), fields(), rules(), charts(), lists(), others())
                        .flatMap(some -> some)
                        .toList();
    }

    private Stream<String> variants() {
        return house.house().variants().stream()
                .map(name -> "The variant \"%s\" is played. %s"
                        .formatted(
                                inWords(name),
                                Layer.variant(house.sources(), name).description())
                        .strip());
    }

    private Stream<String> options() {
        Map<String, Property> before = game.options().properties();
        return house.options().properties().values().stream()
                .filter(option -> option.isShownToPlayers()
                        && before.containsKey(option.name())
                        && !before.get(option.name()).fallback().equals(option.fallback()))
                .map(option -> "%s is %s, not %s. %s"
                        .formatted(
                                StringUtils.capitalize(inWords(option.name())),
                                shown(option.fallback()),
                                shown(requireNonNull(before.get(option.name())).fallback()),
                                option.doc())
                        .strip());
    }

    private static String shown(JsonNode value) {
        return value.isBoolean()
                ? (value.booleanValue() ? "on" : "off")
                : value.isMissingNode() ? "unset" : Json.text(value);
    }

    private Stream<String> fields() {
        return Stream.concat(
                Stream.concat(
                        added("Sheets have", game.sheet(), house.sheet()),
                        added("The world has", game.world(), house.world())),
                house.actions().values().stream()
                        .flatMap(action -> game.actions().containsKey(action.name())
                                ? added(
                                        "The action " + action.name() + " takes",
                                        game.action(action.name()).input(),
                                        action.input())
                                : Stream.of("There is a new action, %s. %s"
                                        .formatted(inWords(action.name()), action.doc())
                                        .strip())));
    }

    private static Stream<String> added(String owner, Struct before, Struct after) {
        return after.properties().values().stream()
                .filter(field ->
                        field.isShownToPlayers() && !before.properties().containsKey(field.name()))
                .map(field -> "%s \"%s\". %s"
                        .formatted(owner, inWords(field.name()), field.doc())
                        .strip());
    }

    /** A rule's name may give away the secret that it reads, so such a rule is left out. */
    private Stream<String> rules() {
        Declarations declarations = house.code().declarations();
        Predicate<CompiledRule> open = rule -> declarations.types().stream()
                .noneMatch(type -> type.fields().stream()
                        .anyMatch(field -> (field.annotations().has("secret")
                                        || field.annotations().has("hidden"))
                                && rule.accesses(type, field.name(), declarations)));
        return Stream.concat(
                house.code().removals().stream()
                        .filter(gone ->
                                !Amendment.isInLayer(gone.removed().drl().place()))
                        .map(gone -> "No longer holds: " + gone.removed().drl().name() + "."),
                house.code().rules().stream()
                        .filter(rule -> Amendment.isInLayer(rule.drl().place()))
                        .filter(open)
                        .map(rule -> "New rule: " + rule.drl().name() + "."));
    }

    private Stream<String> charts() {
        return house.charts().keySet().stream().flatMap(name -> {
            ChartReading after = new PlayerRulesView(house).reading(name, 0);
            if (!game.charts().containsKey(name)) {
                return Stream.of("There is a new chart, " + inWords(name) + ".");
            }
            boolean otherDie = !Objects.equals(
                    after.die(), new PlayerRulesView(game).reading(name, 0).die());
            return Stream.concat(
                    Stream.of("The chart %s is rolled on %s.".formatted(inWords(name), after.die()))
                            .filter(any -> otherDie && after.die() != null),
                    changes(name, rowsOf(game, name), rowsOf(house, name)));
        });
    }

    private static Map<String, Told> rowsOf(Rulebook book, String name) {
        PlayerRulesView view = new PlayerRulesView(book);
        List<ChartReading.Line> read = view.reading(name, 0).rows();
        List<Chart.ChartRow> rows = view.chart(name).rows();
        Map<String, Told> told = new LinkedHashMap<>();
        IntStream.range(0, rows.size())
                .forEach(i -> told.put(
                        rows.get(i).key(),
                        new Told(
                                "row " + read.get(i).row(),
                                (read.get(i).text() + " " + cells(rows.get(i).cells())).strip())));
        return told;
    }

    private Stream<String> lists() {
        return house.lists().keySet().stream()
                .flatMap(name -> game.lists().containsKey(name)
                        ? changes(name, entriesOf(game, name), entriesOf(house, name))
                        : Stream.of("There is a new list, " + inWords(name) + "."));
    }

    private static Map<String, Told> entriesOf(Rulebook book, String name) {
        Grid grid = new PlayerRulesView(book).list(name);
        Map<String, Told> told = new LinkedHashMap<>();
        for (Map<String, String> row : grid.rows()) {
            Map<String, String> rest = new LinkedHashMap<>(row);
            String key = grid.keys().stream()
                    .map(rest::remove)
                    .filter(Objects::nonNull)
                    .collect(joining(", "));
            told.put(key, new Told(key, cells(rest)));
        }
        return told;
    }

    private static String cells(Map<String, String> cells) {
        return cells.isEmpty()
                ? ""
                : new TreeMap<>(cells)
                        .entrySet().stream()
                                .map(cell -> inWords(cell.getKey()) + " " + cell.getValue())
                                .collect(joining(", ", "(", ")"));
    }

    private static Stream<String> changes(String name, Map<String, Told> before, Map<String, Told> after) {
        String where = StringUtils.capitalize(inWords(name)) + ", ";
        List<String> all = Stream.concat(
                        before.entrySet().stream()
                                .filter(row -> !after.containsKey(row.getKey()))
                                .map(row -> where + row.getValue().name() + " is gone."),
                        after.entrySet().stream()
                                .filter(row -> !row.getValue().equals(before.get(row.getKey())))
                                .map(row -> where + row.getValue().since(before.get(row.getKey()))))
                .toList();
        return Stream.concat(
                all.stream().limit(MOST_ROWS),
                Stream.of(where + (all.size() - MOST_ROWS) + " more rows differ.")
                        .filter(any -> all.size() > MOST_ROWS));
    }

    private Stream<String> others() {
        return Layer.stack(house.sources(), house.house()).stream()
                .skip(1)
                .flatMap(layer -> Stream.concat(
                        layer.sources().under("dice/", "").stream()
                                .map(file -> "The die " + file.stem() + " is the table's own."),
                        layer.sources().under("time/", "").stream()
                                .map(file -> "Time is counted in the table's own steps.")))
                .distinct();
    }

    private static String inWords(String name) {
        return name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|-", " ").toLowerCase(Locale.ROOT);
    }
}
