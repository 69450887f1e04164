package dev.spellcourt.table.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.Books;
import dev.spellcourt.schema.Struct;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThreeWayMergeTest {
    private static final Struct WORLD = Books.coinWith(
                    "w.drl", "declare W @world  doom : int @range(0, 9)  omens : Names  sky : String end")
            .world();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        doom  | 1      | 3      | 2      | 4         | false
        doom  | 1      | 8      | 7      | 8         | true
        sky   | a      | a      | b      | b         | false
        sky   | a      | b      | c      | b         | true
        omens | [a]    | [a, b] | [a, c] | [a, c, b] | false
        omens | [a]    | [a, b] | [a, b] | [a, b]    | false
        omens | [a, b] | [b]    | [a, c] | [c]       | false
        omens | [a]    | [b]    | []     | [b]       | true
        """)
    void bothSidesChangesCount(
            String field, String base, String ruled, String current, String merged, boolean conflict) {
        Function<String, ObjectNode> world =
                value -> WORLD.filled((ObjectNode) Books.json("{" + field + ": " + value + "}"));
        ThreeWayMerge merge = new ThreeWayMerge();
        assertThat(merge.merge(WORLD, world.apply(base), world.apply(ruled), world.apply(current)))
                .isEqualTo(world.apply(merged));
        assertThat(merge.hadConflict()).isEqualTo(conflict);
    }
}
