package dev.spellcourt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentValuesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Guard #2",
                "a: b",
                "007",
                "No",
                "Null",
                "*x",
                "&x y",
                "!x",
                "'quoted",
                "[Boss] Guard",
                "\"a\" #\"b\"",
                "- a",
                "~",
                ""
            })
    void textIsTakenAsTyped(String typed) {
        assertThat(Text.SHORT.read(ArgumentValues.one(typed))).isEqualTo(typed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            012          | 12
            null         | null
            [6, 4]       | [6,4]
            {heat: 7}    | {"heat":7}
            '[Boss]'     | "[Boss]"
            """)
    void numbersListsObjectsAndQuotedTextAreRead(String typed, String json) {
        assertThat(Json.write(ArgumentValues.one(typed))).isEqualTo(json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Guard #2, a: b,*x,'q | ["Guard #2","a: b","*x","'q"]
            [1,2],[3]            | [[1,2],[3]]
            a,'b, c'             | ["a","b, c"]
            """)
    void aSweepsValuesArePartedByCommas(String typed, String json) {
        assertThat(Json.write(ArgumentValues.several(typed))).isEqualTo(json);
    }
}
