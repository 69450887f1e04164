package dev.spellcourt.authoring.imports;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.Books;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkbookImportTest {
    private static final String HEADER = row(3, text("d100"), text("Effect"));

    private static String text(String words) {
        return "t=\"inlineStr\"><is><t>" + words + "</t></is>";
    }

    /** Style 1 is a date, and style 2 shows two digits. */
    private static String number(String value, int style) {
        return "s=\"" + style + "\"><v>" + value + "</v>";
    }

    private static String row(int number, String... cells) {
        return IntStream.range(0, cells.length)
                .mapToObj(i -> "<c r=\"" + (char) ('A' + i) + number + "\" " + cells[i] + "</c>")
                .collect(joining("", "<row r=\"" + number + "\">", "</row>"));
    }

    private static byte[] workbook(String cover, String omens) {
        String relation =
                "<Relationship Id=\"r%1$d\" Type=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet\" Target=\"s%1$d.xml\"/>";
        String part =
                "<Override PartName=\"/xl/%s.xml\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml\"/>";
        return Imports.zip(Map.of(
                "[Content_Types].xml",
                        "<Types>" + part.formatted("workbook", "sheet.main") + part.formatted("styles", "styles")
                                + "</Types>",
                "xl/workbook.xml",
                        "<workbook xmlns:r=\"http://schemas.openxmlformats.org/officeDocument/2006/relationships\"><sheets>"
                                + "<sheet name=\"Cover\" sheetId=\"1\" r:id=\"r1\"/><sheet name=\"Signs\" sheetId=\"2\" r:id=\"r2\"/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                        "<Relationships>" + relation.formatted(1) + relation.formatted(2) + "</Relationships>",
                "xl/styles.xml",
                        "<styleSheet><numFmts><numFmt numFmtId=\"164\" formatCode=\"00\"/></numFmts>"
                                + "<cellXfs><xf numFmtId=\"0\"/><xf numFmtId=\"16\"/><xf numFmtId=\"164\"/></cellXfs></styleSheet>",
                "xl/s1.xml", "<worksheet><sheetData>" + cover + "</sheetData></worksheet>",
                "xl/s2.xml", "<worksheet><sheetData>" + omens + "</sheetData></worksheet>"));
    }

    private static GridImport read(byte[] file, String sheet) {
        return GridImport.of(
                Books.DARK_MAGIC, new ImportOptions("charts/omens.csv", "book.xlsx", sheet, false, List.of()), file);
    }

    @Test
    void theSheetWithAHeaderIsReadUnlessAnotherIsChosen() {
        byte[] file = workbook(
                row(1, text("Frogs")) + row(2, text("Toads")),
                HEADER
                        + row(4, text("1-98"), text("Rain"))
                        + row(5, number("99.0", 0), number("0.30000000000000004", 0))
                        + row(6, number("0", 2), text("Sun"), text("rare")));

        assertThat(Imports.told(read(file, null))).isEqualTo("d100: 1-98 Rain / 99 0.3 / 100 Sun (column C: rare)");
        assertThat(read(file, null).warnings().toString()).contains("\"Signs\" was read", "Cover, Signs");
        assertThat(Imports.told(read(file, "cover"))).isEqualTo("d2: 1 Frogs / 2 Toads");
        assertThatThrownBy(() -> read(file, "Sings")).hasMessageContaining("Signs");
    }

    @Test
    void aRangeThatBecameADateIsReportedWithItsCell() {
        assertThatThrownBy(() -> read(workbook("", HEADER + row(7, number("45293", 1), text("Rain"))), "2"))
                .hasMessageContaining("book.xlsx, sheet Signs:7: Cell A7: \"02-Jan\" is no range");
    }

    @Test
    void whatIsTooLargeDamagedOrOfAnotherKindIsRefused() {
        byte[] whole = workbook("", HEADER);
        String wide = IntStream.range(4, 1_000)
                .mapToObj(n -> "<row r=\"%1$d\"><c r=\"XFD%1$d\"/></row>".formatted(n))
                .collect(joining());

        assertThatThrownBy(() -> read(workbook("", " ".repeat(41 << 20)), null))
                .hasMessageContaining("larger than 40 MB");
        assertThatThrownBy(() -> read(workbook("", row(1, text("x".repeat(9 << 20)))), null))
                .hasMessageContaining("more than 8 MB of text");
        assertThatThrownBy(() -> read(workbook("", wide), null)).hasMessageContaining("more than 200000 rows or");
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length / 2), null))
                .hasMessageContaining("damaged");
        assertThatThrownBy(() -> read(workbook("", "<row"), "Signs")).hasMessageContaining("damaged");
        assertThatThrownBy(() -> read(Imports.zip(Map.of("content.xml", "")), null))
                .hasMessageContaining(".ods");
    }
}
