package dev.spellcourt.odds;

import static dev.spellcourt.odds.BruteForce.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddsTest {
    private static final String DEFILE = "{actor: {sorcery: 3}, input: {difficulty: 15, defiling: local}}";
    private static final String SPELL =
            "{actor: {aptitude: 2, lores: {fire: 6}, bodyPoints: 5}, input: {spell: {path: fire, dr: 8, forbidden: true}}}";

    @Test
    void theyEqualBruteForceOverEveryFace() {
        Odds odds = BruteForce.confirm(Books.DARK_MAGIC, "cast", Books.json(DEFILE), 0);
        assertThat(odds.remainder()).isZero();
        assertThat(odds.changes().get("actor.hitPoints")).isEqualTo(Map.of("-8", 0.0375, "0", 0.9625));
        assertThat(odds.changes().get("world.marks")).containsEntry("tear in reality", 0.0775);
    }

    @Test
    void theyAgreeWithALargeSeededSampleOfAnEndlessDie() {
        int size = 20_000;
        Map<String, Double> counted = new HashMap<>();
        ObjectNode request = (ObjectNode) Books.json(SPELL);
        IntStream.range(0, size)
                .forEach(seed -> count(Books.rule(Books.AMAR, "cast", request.put("seed", seed)), 1.0 / size, counted));
        Odds odds = odds(Books.AMAR, "cast", SPELL);
        assertThat(flat(odds))
                .containsKeys(counted.keySet().toArray(String[]::new))
                .allSatisfy((name, chance) -> assertThat(counted.getOrDefault(name, 0.0))
                        .as(name)
                        .isCloseTo(chance, within(4 * Math.sqrt(chance / size) + 1.0 / size)));
        assertThat(odds.remainder()).isBetween(0.0, 1e-6);
    }

    @ParameterizedTest
    @CsvSource({"anywhere, 33", "opening, 36"})
    void aCriticalHasTheChanceThatTheCoreRulesGiveIt(String doubles, int oneIn) {
        Odds odds = odds(
                Books.AMAR,
                "cast",
                "{actor: {aptitude: 3}, input: {spell: {path: x, dr: 4}}, options: {doubles: " + doubles + "}}");
        assertThat(odds.tags().get("critical")).isCloseTo(1.0 / oneIn, within(1e-6));
    }

    @Test
    void aRefusalSaysWhy() {
        assertThat(odds(Books.AMAR, "pray", "{input: {dr: 4}}").refusal()).contains("no initiate");
    }

    @Test
    void whatIsTooLargeToCountIsSampledAndSaysSo() {
        Rulebook book = Books.coinWith("big.drl", """
    rule "Big" @phase(roll) when Toss() then insert( new RollDie( "x", "99d1000" ) ); end
    rule "High" when Roll( value > 49549 ) then insert( new Tag( "high" ) ); end
    """);
        Odds odds = odds(book, "toss", "{}");
        assertThat(odds.estimate().error()).isBetween(0.001, 0.1);
        assertThat(odds.tags().get("high"))
                .isCloseTo(0.5, within(2 * odds.estimate().error()));
    }

    @Test
    void aSweepGivesEachCellItsOwnOdds() {
        AtomicInteger told = new AtomicInteger();
        List<Sweep.Cell> cells = Sweep.read(
                        Books.json(
                                "{request: " + DEFILE
                                        + ", over: [{field: actor.level, from: 1, to: 2}, {field: input.defiling, values: [none, wide]}]}"))
                .run(Books.DARK_MAGIC, "cast", cell -> told.incrementAndGet());
        assertThat(cells)
                .extracting(cell -> cell.odds().outcomes().get("success"))
                .containsExactly(0.45, 0.7, 0.5, 0.75);
        assertThat(told).hasValue(4);
    }

    @Test
    void aComparisonFindsRollsThatOnlyOneSideCanTellApart() {
        Rulebook opening = Books.AMAR.under(HouseRules.NONE.amended(Books.edit("{options: {doubles: opening}}")));
        Comparison comparison = Comparison.of(
                Books.AMAR,
                opening,
                "cast",
                Request.read(Books.AMAR.about().examples().get("cast")));
        assertThat(comparison.examples())
                .isNotEmpty()
                .allSatisfy(example -> assertThat(example.before().tags())
                        .isNotEqualTo(example.after().tags()));
    }

    private static Odds odds(Rulebook book, String action, String request) {
        return Odds.of(book, action, Request.read(Books.json(request)));
    }

    private static void count(Ruling ruling, double weight, Map<String, Double> into) {
        BruteForce.namesIn(ruling).forEach(name -> into.merge(name, weight, Double::sum));
    }

    @Test
    void aRuleThatReadsTheWholeTotalChangesNoOdds() {
        Rulebook nosy = Books.AMAR.under(Books.house("nosy.drl", "rule \"Nosy\" when Check( total == 1000 ) then end"));
        String request = Books.AMAR.about().examples().get("cast").toString();
        Map<String, Double> quick = flat(odds(Books.AMAR, "cast", request));
        assertThat(flat(odds(nosy, "cast", request)))
                .allSatisfy(
                        (name, chance) -> assertThat(quick.get(name)).as(name).isCloseTo(chance, within(1e-6)));
    }

    @Test
    void finiteDiceLeaveNoRemainder() {
        Rulebook lucky = Books.DARK_MAGIC.under(Books.house(
                "lucky.drl",
                "rule \"Lucky\" @phase(modify) when Cast() then insert( new Advantage( \"check\" ) ); end"));
        Odds odds = odds(lucky, "cast", "{actor: {sorcery: 3}, input: {difficulty: 11}}");
        assertThat(odds.outcomes()).containsEntry("success", 0.8775);
        assertThat(odds.remainder()).isZero();
    }

    @Test
    void aConditionBranchesOnItsAnswerAndNotOnEachFace() {
        Rulebook book = Books.coinWith("many.drl", """
            rule "Four rolls" @phase(roll) when Toss() then for ( int i = 0; i < 4; i++ ) { insert( new RollDie( "x", "d1000" ) ); } end
            rule "High" when Roll( value >= 901 ) then insert( new Tag( "high" ) ); end
            """);
        Odds odds = odds(book, "toss", "{}");
        assertThat(odds.estimate()).isNull();
        assertThat(odds.tags()).containsEntry("high", 0.3439);
    }

    @Test
    void theShippedExampleOfOrderingSpellsHasOdds() {
        assertThat(odds(
                                Books.AMAR,
                                "order-spells",
                                Books.AMAR
                                        .about()
                                        .examples()
                                        .get("order-spells")
                                        .toString())
                        .outcomes())
                .isNotEmpty();
    }
}
