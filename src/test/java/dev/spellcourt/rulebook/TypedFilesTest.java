package dev.spellcourt.rulebook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import dev.spellcourt.authoring.imports.GridImport;
import dev.spellcourt.authoring.imports.ImportOptions;
import dev.spellcourt.dice.Die;
import dev.spellcourt.rulebook.data.DieFile;
import dev.spellcourt.rulebook.source.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people type and paste them are read as meant, or refused with the cause. */
class TypedFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"high odd", "High, odd", "high;odd;"})
    void marksArePartedBySpacesCommasOrSemicolons(String cell) {
        Die die = DieFile.read(new Source("d.csv", "state,from,add,marks\nstart,1,face,\"" + cell + '"'));
        assertThat(die.state(Die.START).rangeOf(1).marks()).containsExactly("high", "odd");
    }

    @Test
    void anEmptyImportIsRefused() {
        assertThatThrownBy(() -> GridImport.of(Books.AMAR, ImportOptions.of("charts/fumbles.csv"), new byte[] {'\n'}))
                .hasMessageContaining("The file is empty.");
    }

    @ParameterizedTest
    @CsvSource({"½, U+00BD", "−, U+2212", "'\u00A0', U+00A0", "/* to do, never closed"})
    void whatDrlCannotHoldIsNamed(String typed, String words) {
        assertThatThrownBy(() -> Books.coinWith("a.drl", "// ½ − is fine here\n" + typed))
                .hasMessageContainingAll("a.drl:2", words);
    }
}
