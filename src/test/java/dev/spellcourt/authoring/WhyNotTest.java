package dev.spellcourt.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.compile.CompiledRule;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhyNotTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sorcery adds to the roll                        | It fired.
            A defiler who reaches the limit suffers a mishap | total >= $limit did not hold for any Check: it met total = 13, $limit = 20.
            Defiling a wide area helps it more              | defiling == "wide" did not hold for any Working: it met defiling = local.
            a ritual is told by its caster and its purpose  | There was no Ritual.
            Hit points return at 1 an hour                  | There was no Hours.
            """)
    void itNamesTheFirstConditionThatDidNotHold(String rule, String answer) {
        assertThat(why(Books.DARK_MAGIC, "{input: {difficulty: 9, defiling: local}, rolls: {check: [9]}}", rule)
                        .summary())
                .isEqualTo(answer);
    }

    @Test
    void itKnowsNotOrAnEarlyEndAndARuleThatIsOff() {
        Rulebook book = Books.DARK_MAGIC.under(Books.house("a.drl", """
            rule "Sorcery adds to the roll" @off when then end
            rule "Alone" @phase(apply)
            when
                Cast() or Ritual() // either
                not Person( role == "close", level > 0 )
            then end"""));
        WhyNot crowded = why(book, "{input: {difficulty: 9}, others: [{as: close}], rolls: {check: [9]}}", "Alone");
        assertThat(crowded.line()).isEqualTo(5);
        assertThat(crowded.met()).containsExactly("role = close, level = 1");
        assertThat(why(book, "{actor: {hitPoints: 0}, input: {difficulty: 9}}", "Alone")
                        .summary())
                .contains("ended before its phase", "defeated");
        assertThat(why(book, "{}", "Sorcery adds to the roll").summary()).isEqualTo("It is switched off.");
        assertThatThrownBy(() -> why(book, "{}", "Alon")).hasMessageContaining("Did you mean \"Alone\"?");
    }

    /** The probes of each file are compiled together, since one by one would take minutes. */
    @Test
    void everyShippedRuleCanBeProbed() {
        Books.shipped().forEach(book -> {
            Map<String, String> files = new HashMap<>();
            book.code().rules().stream().map(CompiledRule::drl).forEach(rule -> {
                List<ConditionProbes.Probe> probes = ConditionProbes.of(rule, book.code());
                IntStream.range(1, probes.size())
                        .filter(i -> !probes.get(i).values().isEmpty() || i == probes.size() - 1)
                        .forEach(i -> files.merge(
                                rule.place().source().stem() + ".drl",
                                probes.get(i).drl(rule.name() + " " + i, rule.phase()) + "\n",
                                String::concat));
            });
            assertThat(book.under(new HouseRules(List.of(), Json.object(), files))
                            .code()
                            .rules())
                    .hasSizeGreaterThan(2 * book.code().rules().size());
        });
    }

    private static WhyNot why(Rulebook book, String request, String rule) {
        return WhyNot.of(book, "cast", Request.read(Books.json(request)), rule);
    }

    @Test
    void aFieldMayHaveNoValue() {
        assertThat(why(Books.DARK_MAGIC, "{input: {difficulty: 9}}", "A spell must be tattooed on its caster")
                        .met())
                .containsExactly("spell = nothing");
    }
}
