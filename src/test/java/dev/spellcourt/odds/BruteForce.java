package dev.spellcourt.odds;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Odds by ruling on every sequence of faces that a ruling asks for, as if they were typed in one by one. */
public final class BruteForce {
    private final Rulebook book;
    private final String action;
    private final Request request;
    private final double negligible;
    private final Map<String, Double> counted = new HashMap<>();
    private double uncounted;

    private BruteForce(Rulebook book, String action, Request request, double negligible) {
        this.book = book;
        this.action = action;
        this.request = request;
        this.negligible = negligible;
    }

    /** Requires that the odds are exact and equal the count, which follows no sequence that is less likely than negligible. */
    public static Odds confirm(Rulebook book, String action, JsonNode request, double negligible) {
        BruteForce force = new BruteForce(book, action, Request.read(request), negligible);
        force.count(Map.of(), 1);
        Odds odds = Odds.of(book, action, force.request);
        Map<String, Double> flat = flat(odds);
        assertThat(odds.estimate()).isNull();
        assertThat(force.uncounted).isLessThan(0.002);
        assertThat(flat)
                .containsKeys(force.counted.keySet().toArray(String[]::new))
                .allSatisfy((name, chance) -> assertThat(force.counted.getOrDefault(name, 0.0))
                        .as(name)
                        .isCloseTo(chance, within(1e-9 + force.uncounted + odds.remainder())));
        return odds;
    }

    private void count(Map<String, List<Integer>> rolls, double chance) {
        Ruling ruling = Judge.rule(book, action, request.withDice(rolls, false, null));
        if (!(ruling.needs() instanceof Ruling.Face needs)) {
            namesIn(ruling).forEach(name -> counted.merge(name, chance, Double::sum));
        } else if (chance < negligible) {
            uncounted += chance;
        } else {
            int lowest = requireNonNullElse(needs.lowest(), 1);
            for (int face = lowest; face < lowest + needs.sides(); face++) {
                Map<String, List<Integer>> more = new HashMap<>(rolls);
                more.put(
                        needs.roll(),
                        Stream.concat(needs.faces().stream(), Stream.of(face)).toList());
                count(more, chance / needs.sides());
            }
        }
    }

    static Stream<String> namesIn(Ruling ruling) {
        return Stream.of(
                        Stream.of(requireNonNullElse(
                                ruling.outcome(), ruling.status().word())),
                        ruling.tags().stream(),
                        ruling.draws().stream().map(draw -> draw.chart() + " " + draw.row()),
                        IntStream.range(0, ruling.others().size())
                                .filter(i -> ruling.others().get(i).outcome() != null)
                                .mapToObj(i -> i + " " + ruling.others().get(i).outcome()))
                .flatMap(names -> names)
                .distinct();
    }

    static Map<String, Double> flat(Odds odds) {
        Map<String, Double> flat = new HashMap<>(odds.outcomes());
        flat.putAll(odds.tags());
        odds.rows().forEach((chart, rows) -> rows.forEach((row, chance) -> flat.put(chart + " " + row, chance)));
        IntStream.range(0, odds.others().size())
                .forEach(i -> odds.others().get(i).forEach((outcome, chance) -> flat.put(i + " " + outcome, chance)));
        return flat;
    }
}
