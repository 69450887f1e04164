package dev.spellcourt.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import java.util.Iterator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiceParserTest {
    private static final DiceSet DICE = Books.AMAR.dice();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d6+1d4-1       | 3 4 2       | 8
            3 + D6          | 2           | 5
            1d6*10          | 4           | 40
            (d4+1)*2        | 3           | 8
            d6/2            | 5           | 2
            0d6             | ''          | 0
            2d20kh1         | 4 17        | 17
            2d20kl          | 4 17        | 4
            4d6dl1          | 1 5 3 6     | 14
            4d6dh1          | 1 5 3 6     | 9
            2d6x6           | 6 2 3       | 11
            floor(d6/2)     | 5           | 2
            d8!             | 8 8 3       | 19
            3d6x            | 6 2 6 6 1 4 | 25
            2d6r1           | 1 4 1       | 5
            2d6r<3          | 2 3 6       | 9
            6d6>=5          | 1 5 6 4 5 2 | 3
            3d6cs>=5        | 1 5 6       | 2
            2d6!cs>=5       | 6 2 5       | 2
            max(d8!,d6!)    | 3 6 2       | 8
            MIN( d8, d6 )   | 3 6         | 3
            {d8x,d6x}kh     | 8 1 5       | 9
            d%              | 100         | 100
            d66             | 4 2         | 42
            4dF             | -1 0 1 1    | 1
            2O6             | 3 6 4 2     | 10
            o6+3            | 4           | 7
            1d8[fire] + 2   | 5           | 7
            """)
    void notationTakesTheseFacesAndGivesThisTotal(String notation, String faces, int total) {
        Iterator<Integer> each =
                Stream.of(StringUtils.split(faces)).map(Integer::valueOf).iterator();
        assertThat(Throw.of(DICE.parse(notation).expression(), (state, wanted) -> each.next())
                        .total())
                .isEqualTo(total);
        assertThat(each).isExhausted();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d6+      | at its end  | a number or a die is expected
            2d0       | character 3 | the number of sides
            2O7       | character 2 | a number or a die is expected
            (d4+1     | at its end  | ")" is expected
            6d6>4     | character 4 | tools disagree
            d6!>=5    | character 4 | only the top face explodes
            {4d6}kh3  | character 8 | braces keep among
            d1!       | character 3 | two sides or more
            2d6 fire  | character 5 | not understood
            501d6     | character 1 | too many dice
            """)
    void anErrorPointsAtItsCharacter(String notation, String where, String problem) {
        assertThatThrownBy(() -> DICE.parse(notation))
                .isInstanceOf(BadNotation.class)
                .hasMessageContainingAll(where, problem);
    }
}
