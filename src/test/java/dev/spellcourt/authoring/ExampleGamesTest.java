package dev.spellcourt.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spellcourt.Books;
import dev.spellcourt.odds.BruteForce;
import dev.spellcourt.odds.Odds;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.RuleSource;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExampleGamesTest {
    private static final Path FOLDER = Path.of("docs/examples");
    private static final RuleSource EXAMPLES = new DirectoryRules(FOLDER);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            emberward  | burst   | 0    | {actor: {slots: {"1": 1}}, others: [{as: target, sheet: {reflex: 1}}, {as: target, sheet: {reflex: 5}}]}
            neon-hex   | hex     | 0    | {actor: {sorcery: 3, will: 2}}
            nightjar   | beckon  | 0    | {actor: {attune: 4}}
            nightjar   | beckon  | 0    | {actor: {attune: 0}}
            wildfire   | channel | 1e-6 | {actor: {arcana: 4}, input: {target: 5}, choices: {push: "yes"}}
            """)
    void itsOddsEqualBruteForce(String game, String action, double negligible, String request) {
        BruteForce.confirm(book(game), action, Books.json(request), negligible);
    }

    /** Chains of d100s are too many to throw, so this counts by row. A tangle leads on once, so each side draw is plain. */
    @Test
    void chainedChartsHaveTheOddsOfPlainCounting() {
        Odds odds = Odds.of(book("hedge-lore"), "charm", Request.read(Books.json("{actor: {lore: 45}}")));
        double miscast = 0.06;
        assertThat(odds.outcomes()).containsEntry("success", 0.45);
        assertThat(odds.tags()).containsEntry("miscast", miscast);
        assertThat(odds.rows().get("minor").get("41-80"))
                .isCloseTo(miscast * (0.4 + 0.15 * (1 - 0.6 * 0.6)), within(1e-9));
        assertThat(odds.rows().get("major").get("4"))
                .isCloseTo(miscast * (0.0125 + 0.15 * (1 - Math.pow(1 - 0.0125, 2))), within(1e-9));
        assertThat(odds.remainder()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"emberward", "hedge-lore", "neon-hex", "nightjar", "starter", "wildfire"})
    void itIsShortAndPassesItsScenarios(String game) throws IOException {
        Audit audit = Audit.of(game, EXAMPLES, Books.LOADER);
        assertThat(audit.faults()).isEmpty();
        assertThat(audit.warnings()).isEmpty();
        assertThat(Files.readAllLines(FOLDER.resolve(game).resolve("rules.drl")))
                .hasSizeLessThan(60);
    }

    @Test
    void aNewGameHasRestPassTimeAndEndEffect() {
        Rulebook book = book("nightjar");
        String haunted = "actor: "
                + Books.rule(book, "beckon", "{rolls: {beckon: [1, 2]}}").actor();
        Ruling waited = Books.rule(book, "pass-time", "{" + haunted + ", input: {span: 1 day}}");
        assertThat(waited.world().path("time").asInt()).isEqualTo(86_400);
        assertThat(waited.ended()).isEmpty();
        assertThat(List.of(
                        Books.rule(book, "rest", "{" + haunted + "}"),
                        Books.rule(book, "end-effect", "{" + haunted + ", input: {name: Haunted}}")))
                .allSatisfy(ruling -> assertThat(ruling.ended())
                        .extracting(Ruling.EffectOn::effect)
                        .containsExactly("haunted"));
    }

    private static Rulebook book(String game) {
        return Books.LOADER.load(EXAMPLES.read(game));
    }

    @Test
    void anActionWithNoOutcomeSucceedsThoughOtherRollsHaveTheirs() {
        Rulebook book = book("nightjar")
                .under(
                        Books.house(
                                "toss.drl",
                                "declare Toss @action(\"toss\") end rule \"Toss\" when Toss() then insert( new RollDie( \"coin\", \"d2\" ) ); end"));
        assertThat(Books.rule(book, "toss", "{}").outcome()).isEqualTo("success");
    }
}
