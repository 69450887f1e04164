package dev.spellcourt.authoring.drafts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.difflib.DiffUtils;
import dev.spellcourt.Books;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.data.Chart;
import dev.spellcourt.rulebook.drl.Vocabulary;
import dev.spellcourt.schema.Json;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DraftGridTest {
    private static final String MISHAPS = "charts/mishaps.csv";

    private static DraftGrid edit(Rulebook book, String path, String file, String more) {
        ObjectNode request = (ObjectNode) Books.json("{" + more + "}");
        return DraftGrid.of(book, Json.convert(request.put("path", path).put("file", file), DraftGrid.Request.class));
    }

    static Stream<Arguments> shippedFiles() {
        return Books.shipped()
                .flatMap(book -> book.sources().files().keySet().stream()
                        .filter(path -> path.matches("(charts|lists)/.*"))
                        .map(path -> Arguments.of(Named.of(book.id(), book), path)));
    }

    @ParameterizedTest
    @MethodSource("shippedFiles")
    void oneCellChangesOneLine(Rulebook book, String path) {
        String file = book.sources().files().get(path);
        Map<String, String> row = edit(book, path, file, "").rows().get(1);
        String column = path.startsWith("charts/") ? "text" : "name";
        DraftGrid changed = edit(
                book,
                path,
                file,
                "changes: [{key: %s, cells: {%s: 'A \"new\", odd one'}}]".formatted(Json.write(row), column));

        assertThat(changed.rows().get(1)).containsEntry(column, "A \"new\", odd one");
        assertThat(DiffUtils.diff(file.lines().toList(), changed.file().lines().toList())
                        .getDeltas())
                .singleElement()
                .satisfies(delta -> assertThat(List.of(
                                delta.getSource().size(), delta.getTarget().size()))
                        .containsOnly(1));
    }

    @Test
    void aTableKeepsOnlyTheCellsThatDifferAndNothingOnceTheyDoNot() {
        DraftGrid changed = edit(
                Books.DARK_MAGIC, MISHAPS, "", "variants: [], changes: [{key: {key: glow}, cells: {damage: '2'}}]");

        assertThat(changed.file()).isEqualTo("key,damage\nglow,2\n");
        assertThat(changed.lines()).startsWith(0, 2, 0);
        assertThat(edit(
                                Books.DARK_MAGIC,
                                MISHAPS,
                                changed.file(),
                                "variants: [], changes: [{key: {key: glow}, cells: {damage: ''}}]")
                        .file())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "key,text\nglow,Dim.\n",
                "Roll\tEffect\n2-3\tCrows.\n",
                "key;text;edit\nweather;;remove\n",
                "key,from,text,edit\n*,,,remove\nfire,1-30,All burns.,\nother,31,More.,\n"
            })
    void whatIsShownIsWhatTheRulesRead(String file) {
        String changes =
                "variants: [gentle-mishaps], changes: [{key: {key: fire}, cells: {text: \"=1+1\\nhot\", effect: '', on: ''}}, {cells: {from: '-5', key: new, text: New.}}]";
        DraftGrid before = edit(Books.DARK_MAGIC, MISHAPS, file, "variants: [gentle-mishaps]");
        DraftGrid grid = edit(Books.DARK_MAGIC, MISHAPS, file, changes);
        Chart chart = Books.DARK_MAGIC
                .under(Books.house(MISHAPS, grid.file()).withVariants(List.of("gentle-mishaps")))
                .charts()
                .get("mishaps");

        assertThat(chart.rows())
                .extracting(row -> row.range() + row.key() + row.text())
                .isEqualTo(grid.rows().stream()
                        .map(row -> row.get("from") + row.get("key") + row.get("text"))
                        .toList())
                .hasSize(before.rows().size() + 1);
        assertThat(grid.rows())
                .containsAll(before.rows().stream()
                        .filter(row -> !row.get("key").equals("fire"))
                        .toList())
                .anySatisfy(row ->
                        assertThat(row).containsEntry("text", "=1+1\nhot").doesNotContainKey("effect"));
    }

    @Test
    void aFileKeepsItsTitleSeparatorAndHeadings() {
        String file = "My omens\n\nRoll;Key;Text\n1-2;a;\"Two\nlines\"\n3;b;B\n4;c;C\n";

        assertThat(edit(
                                Books.DARK_MAGIC,
                                "charts/omens.csv",
                                file,
                                "die: d4, changes: [{key: {key: b}}, {cells: {from: '3', key: d, text: 'x;y', damage: '1'}}]")
                        .file())
                .isEqualTo("My omens\n\nd4;Key;Text;damage\n1-2;a;\"Two\nlines\"\n3;d;\"x;y\";1\n4;c;C\n");
    }

    @Test
    void aHalfFilledRowIsKeptForTheCheckToPointAt() {
        DraftGrid grid =
                edit(Books.DARK_MAGIC, MISHAPS, "", "variants: [], changes: [{cells: {key: half, from: soon}}]");

        assertThat(grid.rows()).last().isEqualTo(Map.of("key", "half", "from", "soon"));
        assertThat(grid.lines()).last().isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "name,dr\nFire Magic,\nSpark,5\n"})
    void aNewEntryWithOnlyANameIsNoHeading(String file) {
        String added = edit(Books.AMAR, "lists/spells.csv", file, "variants: [], changes: [{cells: {name: Ember}}]")
                .file();

        DraftGrid filled = edit(
                Books.AMAR,
                "lists/spells.csv",
                added,
                "variants: [], changes: [{key: {name: Ember, path: ''}, cells: {dr: '6'}}]");
        assertThat(filled.rows())
                .last()
                .satisfies(row -> assertThat(row).containsEntry("name", "Ember").containsEntry("dr", "6"));
        assertThat(filled.file()).doesNotContain("edit");
    }

    @Test
    void aTablesDieIsWrittenThoughNoRowDiffers() {
        DraftGrid grid = edit(Books.DARK_MAGIC, MISHAPS, "", "variants: [], die: 2d10");

        assertThat(Books.DARK_MAGIC
                        .under(Books.house(MISHAPS, grid.file()))
                        .charts()
                        .get("mishaps")
                        .die()
                        .text())
                .isEqualTo("2d10");
        assertThatThrownBy(() -> edit(Books.DARK_MAGIC, MISHAPS, "", "variants: [], die: big"))
                .hasMessageContaining("die cannot be read");
    }

    @Test
    void aNewRowCannotTakeAnOldName() {
        assertThatThrownBy(
                        () -> edit(Books.AMAR, "lists/gods.csv", "", "variants: [], changes: [{cells: {name: taroc}}]"))
                .hasMessageContaining("already a row \"taroc\"");
    }

    @Test
    void theEnginesFactsAreDescribedAsTheyAre() {
        assertThat(Glossary.of(Books.AMAR).types())
                .filteredOn(type -> type.kind().equals("built-in"))
                .isNotEmpty()
                .allSatisfy(type -> {
                    List<String> methods = Stream.of(
                                    Vocabulary.TYPES.get(type.name()).getMethods())
                            .map(method ->
                                    StringUtils.uncapitalize(method.getName().replaceFirst("^(get|is)", "")))
                            .toList();
                    assertThat(methods)
                            .containsAll(type.fields().stream()
                                    .map(Glossary.Field::name)
                                    .toList());
                });
    }
}
