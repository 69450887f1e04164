package dev.spellcourt.authoring.drafts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellcourt.Books;
import dev.spellcourt.schema.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftMergeTest {
    private static DraftMerge merge(String base, String mine, String theirs, String... theirsFor) {
        return DraftMerge.of(
                Books.DARK_MAGIC,
                new DraftMerge.Request(Books.edit(base), Books.edit(mine), Books.edit(theirs), List.of(theirsFor)));
    }

    @Test
    void optionsAndVariantsMergeByName() {
        DraftMerge merge = merge(
                "{options: {a: 1, b: 1}, variants: [x]}",
                "{options: {a: 2, b: 1}, variants: [y]}",
                "{options: {a: 1, c: true}, variants: [x, z]}");

        assertThat(merge.merged().options()).hasToString("{\"a\":2,\"c\":true}");
        assertThat(merge.merged().variants()).containsExactly("z", "y");
        assertThat(merge.clashes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        charts/mishaps.csv | key,text~a,A         | key,text~a,A~b,B      | key,text~a,A~c,C     | key,text~a,A~c,C~b,B~
        charts/mishaps.csv | key,text~a,A         | key,text~a,B          | key,text,tag~a,A,t   | key,text,tag~a,B,t~
        charts/mishaps.csv | ''                   | key,text~a,A          | key,tag~b,t          | key,tag,text~b,t~a,,A~
        house.drl          | declare A end        | declare A end~declare B end | declare C end  | declare C end~~declare B end~
        options.yaml       | 'a: 1'               | 'a: 2'                | 'a: 1~b: 3'          | 'a: 2~b: 3~'
        scenarios/a.yaml   | ''                   | '- name: a~  x: 1'    | '- name: b~  x: 1'   | '- name: b~  x: 1~- name: a~  x: 1~'
        """)
    void differentPartsOfOneFileBothStay(String path, String base, String mine, String theirs, String merged) {
        DraftMerge merge = merge(file(path, base), file(path, mine), file(path, theirs));

        assertThat(merge.merged().files()).containsExactly(Map.entry(path, merged.replace('~', '\n')));
        assertThat(merge.clashes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        charts/mishaps.csv | key,text~a,old   | key,text~a,mine   | key,text~a,theirs        | charts/mishaps.csv, row a, text
        charts/mishaps.csv | ''               | key,text~a,mine   | key,edit,tag~a,remove,theirs | charts/mishaps.csv, row a
        house.drl          | rule "A" old end | rule "A" mine end | rule "A" theirs end      | house.drl, rule "A"
        dice/x.csv         | old              | mine              | theirs                   | dice/x.csv
        """)
    void twoChangesToOnePartClashAndEitherCanBeKept(
            String path, String base, String mine, String theirs, String where) {
        DraftMerge merge = merge(file(path, base), file(path, mine), file(path, theirs));

        assertThat(merge.clashes()).extracting(DraftMerge.Clash::where).containsExactly(where);
        assertThat(merge.merged().files().get(path)).contains("mine").doesNotContain("theirs");
        assertThat(merge(file(path, base), file(path, mine), file(path, theirs), where)
                        .merged()
                        .files()
                        .get(path))
                .contains("theirs")
                .doesNotContain("mine");
    }

    private static String file(String path, String text) {
        return Json.write(Map.of("files", Map.of(path, text.replace('~', '\n'))));
    }
}
