package dev.spellcourt.rulebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.spellcourt.Books;
import dev.spellcourt.authoring.Lint;
import dev.spellcourt.authoring.Scenario;
import dev.spellcourt.authoring.imports.GridImport;
import dev.spellcourt.authoring.imports.ImportOptions;
import dev.spellcourt.dice.DiceExpression;
import dev.spellcourt.dice.DiceSet;
import dev.spellcourt.dice.JointDistribution;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.dice.Statistic;
import dev.spellcourt.facts.Row;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.FoundryExport;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.ruling.RuleFailure;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Files whose sizes multiply are read in proportion to their length, or refused with the limit. */
class LargeFilesTest {
    private static final String OMEN = """
            rule "An omen is drawn" @phase(draw) when Toss() then
                insert( new RollOnChart( "omens", "d991+9", 0, "" ) );
            end
            """;

    @Test
    void aDieHoldsItsRangesAndNotItsFaces() {
        Rulebook book = Books.coinWith(
                "dice/long.csv",
                "state,from,to,add,next\nstart,1,1000,face,s1\ns500,1,1000,face,\n"
                        + repeat(499, n -> "s%d,1,1000,face,s%d\n".formatted(n, n + 1)));
        for (String notation : List.of("long", "long + 3", "99d1000 - 1")) {
            DiceExpression dice = book.dice().parse(notation).expression();
            assertThat(dice.pools().flatMap(pool -> pool.die().states().values().stream()))
                    .allMatch(state -> state.ranges().size() == 1);
            assertThat(JointDistribution.of(dice, List.of(Statistic.TOTAL))).isEmpty();
        }
    }

    @Test
    void aNumberIsAddedOnceToADieThatReturnsToItsStart() {
        Notation dice = Books.coinWith("dice/burst.csv", "state,from,add,next\nstart,1,face,\nstart,2,face,start")
                .dice()
                .parse("burst + 10");
        assertThat(JointDistribution.of(dice.expression(), List.of(Statistic.TOTAL))
                        .orElseThrow())
                .filteredOn(one -> one.value(0, Statistic.TOTAL) == 15)
                .singleElement()
                .satisfies(third -> {
                    assertThat(third.faces()).containsExactly(2, 2, 1);
                    assertThat(third.probability()).isCloseTo(0.125, within(1e-12));
                });
    }

    @Test
    void aLongChartWithAGapAfterEachRowReportsTheFirstFaultsOfEachKind() {
        String chart = "from,key,text\n" + repeat(20_000, n -> "%d,row-%d,Text\n".formatted(2 * n + 8, n));
        GridImport read = GridImport.of(
                Books.coinWith("omen.drl", OMEN), ImportOptions.of("charts/omens.csv"), chart.getBytes(UTF_8));
        assertThat(read.rows()).hasSize(20_000);
        assertThat(read.warnings()).hasSize(101);
        assertThat(read.warnings().toString()).contains("no row for 11.", "can reach row 1002.", "| 1002,row-497,Text");
    }

    @Test
    void aStepFindsTheNearestRowFromARowOrAGap() {
        Chart chart = chart("from,key,text\n1-2,a,A\n5-6,b,B\n9+,c,C");
        assertThat(IntStream.rangeClosed(0, 10)
                        .map(number -> chart.next(number, true).orElse(0)))
                .containsExactly(1, 5, 5, 5, 5, 9, 9, 9, 9, 0, 0);
        assertThat(IntStream.rangeClosed(0, 10)
                        .map(number -> chart.next(number, false).orElse(0)))
                .containsExactly(0, 0, 0, 2, 2, 2, 2, 6, 6, 6, 6);
    }

    @Test
    void exportsThatMultiplyAreRefused() {
        String rows = repeat(3_000, n -> "%d,k%d,t,x\n".formatted(n, n));
        Chart wide =
                chart("from,key,text" + repeat(3_000, n -> ",c" + n) + "\n0,a,b" + ",x".repeat(3_000) + "\n" + rows);
        assertThatThrownBy(() -> Grid.of(wide).csv()).hasMessageContaining("at most 4000000 cells");
        Chart longHeading = chart("from,key,text," + "c".repeat(10_000) + "\n" + rows);
        assertThatThrownBy(() -> Grid.of(longHeading)).hasMessageContaining("more than 16000000 characters");
        Chart quoting = chart("from,key,text,c\n1,a," + "{c}".repeat(30_000) + "," + "x".repeat(30_000));
        assertThatThrownBy(() -> FoundryExport.export(quoting, 13))
                .hasMessageContaining("more than 16000000 characters");
    }

    @Test
    void aTextThatQuotesALongCellTooOftenIsAFaultAndIsNeverBuilt() {
        String csv = "from,key,text,c\n1+,a," + "{c}".repeat(30_000) + "," + "x".repeat(100_000);
        Rulebook stored =
                Books.LOADER.load(new Sources("coin", Map.of("coin.drl", Books.COIN + OMEN, "charts/omens.csv", csv)));
        assertThatThrownBy(() -> Lint.of(stored).requireNoFaults())
                .hasMessageContainingAll("omens.csv:2", "more than 2097152 characters");
        assertThatThrownBy(() -> Books.rule(stored, "toss", "{seed: 1}"))
                .isInstanceOf(RuleFailure.class)
                .hasMessageContainingAll("An omen is drawn", "more than 2097152 characters");
    }

    @Test
    void aBlankThatARuleFillsCountsTowardsTheText() {
        Row row = new Row("omens", "a", "{c}".repeat(1_024), Map.of(), null);
        row.fill("c", "x".repeat(2_048));
        assertThat(row.getText()).hasSize(Row.MAX_TEXT_LENGTH);
        row.fill("c", "x".repeat(2_049));
        assertThatThrownBy(row::getText).hasMessageContaining("more than 2097152 characters");
    }

    @Test
    void aRowIsSplitAtItsSeparatorsWhateverTheSpaces() {
        String wide = "a" + " ".repeat(1_000_000) + "b";
        Row row = new Row("omens", "a", wide + " / c/d", Map.of("c", wide + " ; ;c; "), null);
        assertThat(row.alternatives()).containsExactly(wide, "c", "d");
        assertThat(row.parts("c")).containsExactly(wide, "", "c");
    }

    @Test
    void aSpreadsheetHasALimitOfRows() {
        assertThatThrownBy(() -> chart("from,key,text\n" + "a\n".repeat(2_000_000)))
                .hasMessageContaining("more than 200000 rows");
    }

    @Test
    void listsThatNameEachOtherAreBounded() {
        String types = """
                declare Coin extends Entry @list("coins")
                    mint : String @key
                end
                declare Purse extends Entry @list("purses")
                    coins : List<Coin>
                end
                declare Chest extends Entry @list("chests")
                    purses : List<Purse>
                end
                """;
        Map<String, String> files = Map.of(
                "coin.drl", Books.COIN + types,
                "lists/coins.csv", "name,mint\n" + repeat(5_000, n -> "c," + n + "\n"),
                "lists/purses.csv", "name,coins\np," + "c;".repeat(1_000),
                "lists/chests.csv", "name,purses\nchest," + "p;".repeat(1_000));
        assertThatThrownBy(() -> Books.LOADER.load(new Sources("coin", files)))
                .hasMessageContainingAll("chests.csv:2", "more than 2000000 values");
    }

    @Test
    void typesThatHoldEachOtherAreBounded() {
        String types = repeat(
                6,
                level ->
                        "declare T%d\n%send\n".formatted(level, repeat(9, n -> "f%d : T%d\n".formatted(n, level + 1))));
        assertThatThrownBy(() -> Books.coinWith(
                        "t.drl", types + "declare T7\nn : int\nend\ndeclare P extends Sheet\nt : T1\nend"))
                .hasMessageContaining("more than 50000 fields");
    }

    @Test
    void whatScenariosAreGivenIsBounded() {
        String file = "- given:\n    action: toss\n    expect: {a: b}\n    choices:\n"
                + repeat(5_000, n -> "      c" + n + ": x\n")
                + "- name: x\n".repeat(5_000);
        assertThatThrownBy(() -> Scenario.readAll(new Source("s.yaml", file)))
                .hasMessageContaining("more than 10000000 characters");
    }

    private static Chart chart(String text) {
        return Chart.read(
                List.of(new Source("omens.csv", text)),
                new ChartHeadings(new DiceSet(Map.of()), Set.of(), Map.of()),
                note -> {});
    }

    private static String repeat(int times, IntFunction<String> nth) {
        return IntStream.rangeClosed(1, times).mapToObj(nth).collect(joining());
    }
}
