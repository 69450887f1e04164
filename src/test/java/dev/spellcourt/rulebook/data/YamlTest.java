package dev.spellcourt.rulebook.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Books;
import dev.spellcourt.authoring.Lint;
import dev.spellcourt.authoring.Scenario;
import dev.spellcourt.rulebook.RequestTypes;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.Json;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTest {
    private static final String PURSE = """
            declare Purse extends Sheet
                coins : int
                open : boolean
            end
            declare Settings @options
                motto : String
            end
            rule "The motto is told" when Settings( $motto : motto, motto != null ) then
                insert( new Value( "motto", $motto ) );
            end
            """;
    private static final Rulebook BOOK = Books.coinWith("purse.drl", PURSE);

    @ParameterizedTest
    @ValueSource(
            strings = {"No", "on", "true", "007", "12", "1_000", "0x10", "1:30", "1e3", "1.10", ".inf", "2027-01-02"})
    void aWordInATextFieldIsThatText(String word) {
        JsonNode request = yaml("actor:\n  name: " + word);
        assertThat(Books.rule(BOOK, "toss", request).actor().get("name").textValue())
                .isEqualTo(word);
        assertThat(Json.write(RequestTypes.of(BOOK, "toss").resolve(request))).contains('"' + word + '"');
        Rulebook withOption = Books.LOADER.load(new Sources(
                "coin", Map.of("coin.drl", Books.COIN, "purse.drl", PURSE, "options.yaml", "motto: " + word)));
        assertThat(Books.rule(withOption, "toss", "{}").values().get("motto").textValue())
                .isEqualTo(word);
    }

    @ParameterizedTest
    @CsvSource({
        "coins, 012, 12",
        "coins, 09, 9",
        "coins, +3, 3",
        "coins, 1_000, 1000",
        "coins, -0x10, -16",
        "coins, 1e3, 1000",
        "open, no, false",
        "open, Yes, true"
    })
    void aWordInAnotherFieldIsItsValue(String field, String word, String json) {
        JsonNode request = yaml("actor: {" + field + ": " + word + "}");
        assertThat(Books.rule(BOOK, "toss", request).actor().get(field)).isEqualTo(Json.parse(json));
        JsonNode saved = Json.parse(Json.write(RequestTypes.of(BOOK, "toss").resolve(request)));
        assertThat(Books.rule(BOOK, "toss", saved).actor().get(field)).isEqualTo(Json.parse(json));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1:30", "1.10", "No", "'12'"})
    void aWordThatIsNoWholeNumberIsRefusedAsWritten(String word) {
        assertThatThrownBy(() -> Books.rule(BOOK, "toss", yaml("actor:\n  coins: " + word)))
                .hasMessageContainingAll("actor.coins must be a whole number", word.replace('\'', '"'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"name\": 7}", "{\"coins\": \"7\"}", "{\"open\": \"no\"}"})
    void jsonStaysStrict(String actor) {
        assertThatThrownBy(() -> Books.rule(BOOK, "toss", Json.parse("{\"actor\": " + actor + "}")))
                .hasMessageContaining("must be");
    }

    @Test
    void aliasesAndMergeKeysResolve() {
        assertThat(Books.json("{a: &who {x: 1, y: &n 2}, b: *who, c: {y: 3, <<: [*who, {x: 9, z: *n}]}, '<<': 0}"))
                .isEqualTo(Books.json("{a: {x: 1, y: 2}, b: {x: 1, y: 2}, c: {x: 1, y: 3, z: 2}, '<<': 0}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            credit: *who                 | 2 | alias
            credit: &co Smith            | 2 | anchor
            credit: !loud Smith          | 2 | tag
            credit: Null                 | 2 | may be text
            dangers: {<<: x}             | 2 | merges only objects
            ---\\ncredit: Smith          | 2 | second document
            ---\\n]                      | 3 | not valid YAML
            """)
    void whatWouldChangeSilentlyIsAFaultButStillLoads(String yaml, int line, String words) {
        String text = "name: Coin\n" + yaml.replace("\\n", "\n");
        Rulebook stored = Books.coinWith("system.yaml", text);
        assertThat(stored.about().name()).isEqualTo("Coin");
        assertThat(Lint.of(stored).faults().toString()).contains("coin/system.yaml:" + line, words);
        assertThatThrownBy(() -> yaml(text)).hasMessageContaining(words);
    }

    @Test
    void aClosingMarkerAndAStringTagAreFine() {
        assertThat(Books.json("---\nname: !!str 12\n---\n# the end\n"))
                .isEqualTo(Json.object().put("name", "12"));
    }

    @Test
    void aNoBreakSpaceIsNamedAsTheCause() {
        assertThatThrownBy(() -> yaml("name:\u00A0Coin\ncredit: Smith")).hasMessageContaining("no-break space");
    }

    @Test
    void sizeAndDepthAreBounded() {
        String bomb = IntStream.range(0, 20)
                .mapToObj(n -> "  a%d: &a%d [%s]\n".formatted(n + 1, n + 1, ("*a" + n + ",").repeat(9)))
                .collect(Collectors.joining("", "examples:\n  a0: &a0 [x]\n", ""));
        Map.of(
                        bomb,
                        "repeat more than 100000 values",
                        "examples: {a: " + "[".repeat(40) + "]".repeat(40) + "}",
                        "more than 32 deep",
                        "#".repeat(200_000) + "\nname: Coin",
                        "more than 100000 characters")
                .forEach((text, words) -> assertThat(Lint.of(Books.coinWith("system.yaml", text))
                                .faults()
                                .toString())
                        .contains(words));
    }

    @ParameterizedTest
    @CsvSource({"007, 007, true", "007, 7, false", "No, No, true", "No, false, false", "1.10, 1.1, false"})
    void anExpectedTextIsComparedAsWritten(String name, String expected, boolean passes) {
        String file =
                "- {name: 1, action: toss, actor: {name: %s, coins: 12}, expect: {actor: {name: %s, coins: 012, open: no}}}";
        Scenario scenario = Scenario.readAll(new Source("s.yaml", file.formatted(name, expected)))
                .get(0);
        assertThat(scenario.run(BOOK).fault().isEmpty()).isEqualTo(passes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"No", "007", "<<", "*who", "Guard #2", "null", "a: b"})
    void aSavedScenarioReadsBackTheSame(String name) {
        JsonNode request = Json.tree(
                Map.of("actor", Map.of("name", name, "lores", Map.of(name, 1)), "input", Map.of("span", "1 hour")));
        String saved = Scenario.write("pass-time", request, Json.tree(Books.rule(Books.AMAR, "pass-time", request)));
        Scenario scenario = Scenario.readAll(new Source("s.yaml", saved)).get(0);
        assertThat(Json.<JsonNode>tree(scenario.request().get("actor"))).isEqualTo(request.get("actor"));
        assertThat(scenario.run(Books.AMAR).fault()).isEmpty();
    }

    private static JsonNode yaml(String text) {
        return YamlFile.readUnresolved(new Source("test.yaml", text));
    }
}
