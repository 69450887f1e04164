package dev.spellcourt.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spellcourt.Books;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JointDistributionTest {
    private static final List<Statistic> STATISTICS =
            List.of(Statistic.TOTAL, Statistic.count(1, 1), Statistic.count(3, 6), Statistic.HIGHEST, Statistic.LOWEST);
    private static final double NEGLIGIBLE = 1e-7;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3d6",
                "2d6-d4*2",
                "4d6dl1",
                "4d4kl2",
                "3d6r<3",
                "5d6>=5",
                "4d6kh3cs>=4",
                "3d4!",
                "3d4!kh2",
                "2d6!cs>=5",
                "max(d8!,d6!)",
                "{2d4,d6,d4+1}kl2",
                "4dF",
                "2d66",
                "O6-d4",
                "0d6+1",
                "(d6-4)/2"
            })
    void itEqualsCountingEverySequenceOfFaces(String notation) {
        Notation dice = Books.AMAR.dice().parse(notation);
        requireAsCounted(dice.expression(), STATISTICS);
        requireAsCounted(dice.expression(), List.of(Statistic.TOTAL));
    }

    @ParameterizedTest
    @ValueSource(strings = {"5d6", "4d6kh2", "3d4!", "d66", "2d6+2d4"})
    void soDoSets(String notation) {
        requireAsCounted(
                Books.AMAR.dice().parse(notation).expression(), List.of(Statistic.LARGEST_SET, Statistic.TOTAL));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void soDoesAPoolThatIsThrownTwice(boolean higherStands) {
        DiceExpression twice =
                Books.AMAR.dice().parse("2d6").thrownTwice(higherStands).expression();
        requireAsCounted(twice, STATISTICS);
        requireAsCounted(twice, List.of(Statistic.HIGHEST));
    }

    private static void requireAsCounted(DiceExpression dice, List<Statistic> statistics) {
        Map<List<Integer>, Double> counted = new HashMap<>();
        count(
                dice,
                List.of(),
                1,
                (thrown, chance) ->
                        counted.merge(statistics.stream().map(thrown::get).toList(), chance, Double::sum));
        Map<List<Integer>, Double> listed = new HashMap<>();
        for (Case one : JointDistribution.of(dice, statistics).orElseThrow()) {
            List<Integer> values = IntStream.range(0, statistics.size())
                    .mapToObj(i -> one.value(i, statistics.get(i)))
                    .toList();
            assertThat(statistics.stream().map(one.example(dice)::get))
                    .as("the example %s", one.faces())
                    .isEqualTo(values);
            listed.put(values, one.probability());
        }
        assertThat(listed.values().stream().mapToDouble(chance -> chance).sum()).isCloseTo(1, within(1e-9));
        double uncounted =
                1 - counted.values().stream().mapToDouble(chance -> chance).sum();
        assertThat(uncounted).isLessThan(0.005);
        listed.forEach((values, chance) -> assertThat(counted.getOrDefault(values, 0.0))
                .as("%s", values)
                .isCloseTo(chance, within(1e-9 + uncounted)));
    }

    /** Throws with these faces, and branches on the first face that was missing. */
    private static void count(
            DiceExpression dice, List<Integer> faces, double chance, BiConsumer<Throw, Double> counter) {
        Iterator<Integer> each = faces.iterator();
        Die.State[] last = new Die.State[1];
        try {
            counter.accept(
                    Throw.of(dice, (state, wanted) -> {
                        last[0] = state;
                        return each.next();
                    }),
                    chance);
        } catch (NoSuchElementException missing) {
            for (int face = last[0].lowest(); chance > NEGLIGIBLE && face <= last[0].highest(); face++) {
                count(dice, Stream.concat(faces.stream(), Stream.of(face)).toList(), chance / last[0].sides(), counter);
            }
        }
    }
}
