package dev.spellcourt.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogEntryTest {
    @ParameterizedTest
    @ValueSource(strings = {"amar", "dark-magic"})
    void aStoredEntryIsWrittenAsItWasRead(String game) throws IOException {
        assertThat(Json.parse(Files.readAllBytes(Path.of("src/test/resources/format-1", game + "-export.json")))
                        .path("entries"))
                .isNotEmpty()
                .allSatisfy(stored -> assertThat(Json.stored(Json.write(LogEntry.read(stored))))
                        .isEqualTo(stored));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {actr: x}                            | actr is not a field;
        {rollRest: 'yes'}                    | rollRest must be true or false, not "yes"
        {seed: 1.5}                          | seed must be a whole number
        {others: [{as: willing}]}            | others[0].character is required
        {others: x}                          | others must be a list
        {input: [1]}                         | input must be an object
        {actor: true}                        | actor must be a character
        {rolls: {check: [x]}}                | rolls.check[0] must be a whole number
        []                                   | The request must be an object
        """)
    void aCommandThatDoesNotFitNamesItsField(String yaml, String message) {
        assertThatThrownBy(() -> LocalTable.command(yaml, Commands.StartAction.class))
                .hasMessageStartingWith(message);
    }

    @Test
    void aMisspeltFieldIsNamedBeforeTheOneThatIsMissing() {
        assertThatThrownBy(() -> LocalTable.command("{nmae: a, system: b}", Commands.CreateTable.class))
                .hasMessageContainingAll("nmae is not a field", "name");
    }
}
