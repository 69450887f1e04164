package dev.spellcourt.ruling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.spellcourt.Books;
import dev.spellcourt.authoring.Lint;
import dev.spellcourt.odds.BruteForce;
import dev.spellcourt.rulebook.Rulebook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChartDrawsTest {
    private static final String ROLL =
            "rule \"Omen\" @phase(draw) when Toss() then insert( new RollOnChart( \"omens\" ) ); end\n";

    @Test
    void aD66ChartHasNoGapsButMustCoverItsDie() {
        String chart = "d66,key,text\n11-16,a,A\n21-36,b,B\n41-66,c,C";
        assertThat(toss(ROLL, chart, "{omens: [3, 6]}").draws())
                .extracting(Ruling.Draw::total, Ruling.Draw::key)
                .containsExactly(tuple(36, "b"));
        assertThat(Lint.of(book(ROLL, chart)).faults()).isEmpty();
        assertThat(Lint.of(book(ROLL, chart.replace("21-36", "21-35"))).faults().toString())
                .contains("no row for 36");
        assertThat(Lint.of(book(ROLL, chart.replace("41-66", "41-65"))).faults().toString())
                .contains("can throw 66");
    }

    @Test
    void aChartIsReadAtAKnownTotalWithNoDie() {
        Ruling ruling = toss(
                ROLL.replace("RollOnChart( \"omens\"", "ReadChart( \"omens\", -7"),
                "from,key,text\n0 or less,low,Low\n1+,high,High",
                "{}");
        assertThat(ruling.draws()).extracting(Ruling.Draw::key).containsExactly("low");
        assertThat(ruling.notes()).isEmpty();
    }

    @Test
    void rollTwiceMoreEndsAndSaysSo() {
        Ruling ruling = toss(
                ROLL,
                "d2,key,text,then\n1,calm,Calm,\n2,more,More,omens x2",
                "{omens: [2], omens-2: [2], omens-3: [1]}");
        assertThat(ruling.draws()).extracting(Ruling.Draw::key).containsExactly("more", "more", "calm");
        assertThat(ruling.notes().toString()).contains("leads to no further roll");
    }

    @Test
    void aStepABlankAndADieBelongToOneDraw() {
        String rules = ROLL + ROLL.replace("Omen", "Another omen") + """
            rule "Step" @phase(draw) when Landing( key == "skip" ) then insert( new Step( "omens", "higher", "it does not apply" ) ); end
            rule "Throw" @phase(draw) when Row( key == "rats" ) then insert( new RollDie( "rats", "d6" ) ); end
            rule "Fill" @phase(draw) when $row : Row() Roll( row == $row, $count : value ) then $row.fill( "count", $count ); end
            """;
        String chart = "d3,key,text\n1,calm,Calm\n2,skip,Skip\n3,rats,{count} rats and {1d4+1} bats";
        assertThat(toss(rules, chart, "{omens: [2], omens-2: [3], rats: [6], rats-2: [1], amount: [1], amount-2: [4]}")
                        .draws())
                .extracting(Ruling.Draw::text)
                .containsExactly("6 rats and 2 bats", "1 rats and 5 bats");
        assertThat(toss(rules, chart, "{omens: [2], omens-2: [1], rats: [6], amount: [1]}")
                        .draws())
                .extracting(Ruling.Draw::key)
                .containsExactly("rats", "calm");
        BruteForce.confirm(book(rules, chart), "toss", Books.json("{}"), 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1-2,a,{2d} rats,  | character 2
            1-2,a,A,omen x2   | Did you mean omens?
            """)
    void diceAndChartsInARowAreCheckedOnSaving(String row, String message) {
        assertThat(Lint.of(book(ROLL, "d2,key,text,then\n" + row)).faults().toString())
                .contains(message);
    }

    private static Rulebook book(String drl, String chart) {
        return Books.coinWith("omens.drl", drl).under(Books.house("charts/omens.csv", chart));
    }

    private static Ruling toss(String drl, String chart, String rolls) {
        return Books.rule(book(drl, chart), "toss", "{rolls: " + rolls + "}");
    }
}
