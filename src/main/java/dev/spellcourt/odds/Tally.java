package dev.spellcourt.odds;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.spellcourt.dice.Dice;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rules on one request again and again, and adds up the rulings, each by its probability. */
final class Tally implements Consumer<Walk> {
    private static final Pattern LEADING_NUMBER = Pattern.compile("-?\\d{1,18}");

    /** Limits memory: the total length of the keys counted, plus a fixed overhead for each. */
    private static final int MAX_CHARACTERS = 4 << 20;

    private static final int ENTRY_CHARACTERS = 40;

    private final Rulebook book;
    private final Action action;
    private final Request request;
    private final Map<String, Double> outcomes = new HashMap<>();
    private final Map<String, Double> tags = new HashMap<>();
    private final Map<String, Map<String, Double>> rows = new TreeMap<>();
    private final Map<String, Map<String, Double>> changes = new TreeMap<>();
    private final Map<String, Map<String, Double>> values = new TreeMap<>();
    private final List<Map<String, Double>> others;
    private final Set<String> numeric = new HashSet<>();
    private @Nullable String refusal;
    private int characters;

    Tally(Rulebook system, String actionName, Request request) {
        if (request.rolls() != null) {
            throw new BadInput("rolls", "has no place in a request for odds");
        }
        this.request = request;
        book = system.withVariants(request.variants());
        action = book.action(actionName);

        others = Stream.<Map<String, Double>>generate(HashMap::new)
                .limit(request.others().size())
                .toList();
    }

    @Override
    public void accept(Walk walk) {
        Ruling ruling = rule(walk);
        add(ruling, walk.probability());
    }

    Ruling rule(Dice dice) {
        return Judge.rule(book, action, request, dice);
    }

    void add(Ruling ruling, double chance) {
        if (chance == 0) {
            return;
        }
        count(outcomes, requireNonNullElse(ruling.outcome(), ruling.status().word()), chance);
        ruling.tags().forEach(tag -> count(tags, tag, chance));
        ruling.draws().stream()
                .map(draw -> Map.entry(draw.chart(), draw.row()))
                .distinct()
                .forEach(row -> count(rows, row.getKey(), row.getValue(), chance));
        if (ruling.status() == Ruling.Status.REFUSED) {
            refusal = ruling.summary();
        } else if (ruling.status() == Ruling.Status.RESOLVED) {
            ruling.values().forEachEntry((name, value) -> {
                if (value.isNumber()) {
                    count(values, name, value.asText(), chance);
                }
            });
            for (int i = 0; i < ruling.others().size(); i++) {
                String outcome = ruling.others().get(i).outcome();
                if (outcome != null) {
                    count(others.get(i), outcome, chance);
                }
            }
            ruling.changes().forEach(change -> count(change, chance));
            ruling.began().stream()
                    .map(began -> Map.entry(
                            pathOf(began.seat()) + (began.seat() == null ? "marks" : "effects"), began.effect()))
                    .distinct()
                    .forEach(began -> count(changes, began.getKey(), began.getValue(), chance));
        }
    }

    private static String pathOf(@Nullable Integer seat) {
        return seat == null ? "world." : seat == 0 ? "actor." : "others[" + (seat - 1) + "].";
    }

    private void count(Ruling.Changed change, double chance) {
        String name = pathOf(change.seat()) + change.field();
        JsonNode old = requireNonNullElse(change.from(), MissingNode.getInstance());
        JsonNode value = requireNonNullElse(change.to(), MissingNode.getInstance());
        if (value.isArray()) {
            countGains(name, old, value, chance);
        } else if (value.isNumber()) {
            numeric.add(name);
            count(changes, name, Long.toString(value.asLong() - old.asLong()), chance);
        } else if (!value.isMissingNode()) {
            count(changes, name, value.asText(), chance);
        }
    }

    /** What a list holds more of than before, by name. */
    private void countGains(String path, JsonNode before, JsonNode after, double chance) {
        if (!after.isEmpty()) {
            List<String> gained =
                    after.valueStream().map(Tally::nameOf).collect(Collectors.toCollection(ArrayList::new));
            before.forEach(item -> gained.remove(nameOf(item)));
            Set.copyOf(gained).forEach(name -> count(changes, path, name, chance));
        }
    }

    private static String nameOf(JsonNode item) {
        return item.path("name").asText(item.asText());
    }

    private void count(Map<String, Map<String, Double>> into, String group, String name, double chance) {
        count(
                into.computeIfAbsent(group, absent -> {
                    countCharacters(group);
                    return new HashMap<>();
                }),
                name,
                chance);
    }

    private void count(Map<String, Double> into, String name, double chance) {
        int before = into.size();
        into.merge(name, chance, Double::sum);
        if (into.size() > before) {
            countCharacters(name);
        }
    }

    private void countCharacters(String name) {
        characters += name.length() + ENTRY_CHARACTERS;
        if (characters > MAX_CHARACTERS) {
            throw new TooLarge("they would give too many different figures");
        }
    }

    Odds odds(Tree.Coverage coverage) {
        double remainder = coverage.remainder();
        for (String field : numeric) {
            double changed = requireNonNull(changes.get(field)).values().stream()
                    .mapToDouble(chance -> chance)
                    .sum();
            if (1 - remainder - changed > 1e-10) {
                count(changes, field, "0", 1 - remainder - changed);
            }
        }
        Stream.of(rows, changes, values)
                .forEach(groups -> groups.replaceAll((name, chances) -> sortedAndRounded(chances)));
        return new Odds(
                sortedAndRounded(outcomes),
                sortedAndRounded(tags),
                rows,
                changes,
                values,
                others.stream().map(Tally::sortedAndRounded).toList(),
                round(remainder),
                coverage.estimate(),
                refusal,
                book.version());
    }

    /** In the order of the numbers that the names start with, and without the noise of floating point. */
    private static Map<String, Double> sortedAndRounded(Map<String, Double> chances) {
        Map<String, Double> sortedAndRounded = new LinkedHashMap<>();
        chances.keySet().stream()
                .sorted(Comparator.comparingLong(Tally::leadingNumber).thenComparing(name -> name))
                .forEach(name -> sortedAndRounded.put(name, round(chances.getOrDefault(name, 0.0))));
        return sortedAndRounded;
    }

    private static long leadingNumber(String name) {
        Matcher number = LEADING_NUMBER.matcher(name);
        return number.lookingAt() ? Long.parseLong(number.group()) : 0;
    }

    private static double round(double chance) {
        return Math.rint(chance * 1e12) / 1e12;
    }
}
