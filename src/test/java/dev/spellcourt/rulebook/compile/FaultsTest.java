package dev.spellcourt.rulebook.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.spellcourt.Books;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FaultsTest {
    private static final String RULE = """
            rule "Calls count" @phase(apply)
            when
                $toss : Toss( calls > 0 )
            then
                insert( new Tag( "called" ) );
                insert( new Value( "calls", $toss.getCalls() ) );
            end

            rule "Another" when Toss() then end
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            "called"      | "called         | 5 | quotation mark
            "called"      | “called”        | 5 | curly
            ~;\\nend~     | ;               | 1 | no "end"
            calls > 0     | cals > 0        | 3 | Did you mean calls?
            : Toss(       | : Tos(          | 3 | Did you mean Toss?
            getCalls      | getCals         | 6 | Did you mean getCalls?
            "called" ) ); | "called" ) )    | 5 | semicolon
            "called"      | 4               | 5 | Tag(int)
            $toss.get     | $tos.get        | 6 | Did you mean $toss?
            (apply)       | (aply)          | 1 | Did you mean apply?
            calls > 0 )   | calls > 0       | 4 | not expected here
            """)
    void aSlipIsReportedOnItsOwnLineWithAHint(String right, String wrong, int line, String words) {
        String broken = RULE.replace(right.replace("\\n", "\n"), wrong);
        Fault fault = catchThrowableOfType(BrokenRules.class, () -> Books.coinWith("calls.drl", broken))
                .faults()
                .get(0);
        assertThat(fault.toString())
                .startsWith("coin/calls.drl:" + line + ":")
                .contains(words)
                .doesNotContain("Lambda", "Exception", "org.drools");
        assertThat(fault.source())
                .isEqualTo(broken.lines().toList().get(line - 1).strip());
    }

    @Test
    void aFieldIsOfferedBeforeATypeOfTheSameName() {
        assertThatThrownBy(() ->
                        Books.coinWith("calls.drl", "declare Calls end\n" + RULE.replace("calls > 0", "cals > 0")))
                .hasMessageContaining("Did you mean calls?");
    }

    @Test
    void aFileFromWindowsReadsTheSame() {
        assertThat(Books.coinWith("calls.drl", "\uFEFF" + RULE.replace("\n", "\r\n"))
                        .version())
                .isEqualTo(Books.coinWith("calls.drl", RULE).version());
    }

    @ParameterizedTest
    @ValueSource(strings = {"class : int", "size : Lst", "sizes : List<int>", "level : int\nlevel : int"})
    void aBadFieldIsReportedOnItsLine(String field) {
        assertThatThrownBy(() -> Books.coinWith("purse.drl", "declare Purse extends Sheet\n" + field + "\nend"))
                .hasMessageMatching("(?s)coin/purse.drl:[23]: .*");
    }
}
