package dev.spellcourt.facts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Books;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuantitiesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10 m          | 30 m
            1/2 m r       | 1.5 m r
            100 g         | 300 g
            1 O* or 1 m r | 1 O* or 3 m r
            2 C or 2 O    | 6 C or 6 O
            1 target*     | 1 target*
            T/50 m        | T/150 m
            1/7 m         | 3/7 m
            1,5 m         | 1,5 m
            touch         | touch
            """)
    void aFigureScalesWithItsUnits(String printed, String tripled) {
        assertThat(new Figure(printed).times(3).text()).isEqualTo(tripled);
    }

    @ParameterizedTest
    @CsvSource({
        "1 round, 3, 1 minute",
        "3 rounds, 0, 3 rounds",
        "3 rounds, 1, 5 rounds",
        "10 min., 1, 30 minutes",
        "50 years, 9, 100 years",
        "instant, 4, instant"
    })
    void aDurationClimbsTheLadder(String printed, int steps, String reached) {
        assertThat(Books.AMAR.timescale().span(printed).climb(steps).getText()).isEqualTo(reached);
    }

    @Test
    void namesMatchWhateverTheirCaseSpacingOrApostrophe() {
        assertThat(Names.same(" Tekali’s\u00A0 Torch", "tekali's torch")).isTrue();
        assertThat(Names.same("Tekalis Torch", "tekali's torch")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "1 C*,1",
        "2 C or 3 O,3",
        "1 O* and 1 spell,1",
        "1C and 2 objects,3",
        "10 cm r,",
        "1 C or 2 m r,",
        "self,"
    })
    void anAreaCountsItsThings(String area, Integer count) {
        assertThat(new Figure(area).count("C", "O", "object")).isEqualTo(count == null ? Integer.MAX_VALUE : count);
    }
}
