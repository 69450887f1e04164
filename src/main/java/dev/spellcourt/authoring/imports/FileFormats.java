package dev.spellcourt.authoring.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.spellcourt.rulebook.data.CellTable;
import dev.spellcourt.rulebook.data.ChartHeadings;
import dev.spellcourt.rulebook.data.DelimitedText;
import dev.spellcourt.rulebook.data.Range;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.rulebook.source.Sources;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/** Tells what kind of file was given, and hands it to its reader. */
final class FileFormats {
    private static final String AS_CSV = "Save or export it as .xlsx or CSV.";
    private static final String PASTE = "Copy the table from it, and import that as text.";
    private static final String LEVEL_DB =
            "This is a LevelDB pack, as Foundry has kept them since version 11, and cannot be read.";
    private static final String UNPACK =
            "Unpack it with Foundry's command line, \"fvtt package unpack NAME\", and import a file that it writes. Or choose \"Export Data\" on the table in Foundry.";

    /** By the bytes that it starts with, read as Latin-1. */
    private record Unread(String start, String name, String hint) {}

    private static final List<Unread> UNREAD = List.of(
            new Unread("\u00D0\u00CF\u0011\u00E0", "an old Office file (.xls or .doc), or one with a password", AS_CSV),
            new Unread("%PDF", "a PDF", PASTE),
            new Unread("{\\rtf", "rich text (.rtf)", PASTE),
            new Unread("\u0089PNG", "a picture", "Type the table, or copy it as text."),
            new Unread("\u00FF\u00D8\u00FF", "a picture", "Type the table, or copy it as text."),
            new Unread("SQLite format", "an SQLite database", AS_CSV),
            new Unread("\u001F\u008B", "a gzip archive", "Unpack it first."));

    private static final Pattern MARKUP = Pattern.compile("(?i)\\s*+<(?:\\?xml|!doctype|html|table|meta|div|body)\\b");

    private FileFormats() {}

    /** The sheets of a workbook; empty if the file is text. */
    static Optional<List<NamedTable>> workbook(String name, byte[] file) {
        SourceLine whole = new Source(name, "").at(0);
        String bytes = new String(file, ISO_8859_1);
        for (Unread format : UNREAD) {
            if (bytes.startsWith(format.start())) {
                throw whole.broken("This is " + format.name() + ", a format that is not read.", format.hint());
            }
        }
        if (bytes.startsWith("PK\u0003\u0004")) {
            return Optional.of(sheetsOf(new WorkbookReader(name, file), whole));
        } else if (bytes.endsWith("W\u00FB\u0080\u008B$uG\u00DB")
                || bytes.startsWith("MANIFEST-")
                || (bytes.indexOf('\0') >= 0 && (bytes.contains("!tables") || bytes.contains("leveldb.")))) {
            throw whole.broken(LEVEL_DB, UNPACK);
        }
        return Optional.empty();
    }

    private static List<NamedTable> sheetsOf(WorkbookReader reader, SourceLine whole) {
        List<String> entries = reader.entries();
        Predicate<String> has = pattern -> entries.stream().anyMatch(entry -> entry.matches(pattern));
        if (has.test("(?i)/?xl/workbook\\w*\\.xml")) {
            return reader.sheets();
        } else if (has.test("(?:.*/)?(?:CURRENT|MANIFEST-\\d+|.*\\.ldb)")) {
            throw whole.broken(LEVEL_DB, UNPACK);
        }
        String kind = has.test("content\\.xml")
                ? "an OpenDocument file (.ods or .odt)"
                : has.test("word/.*")
                        ? "a Word document (.docx)"
                        : has.test("xl/.*")
                                ? "a binary workbook (.xlsb)"
                                : has.test(".*\\.iwa") ? "a Numbers or Pages file" : "a zip archive";
        throw whole.broken(
                "This is " + kind + ", a format that is not read.",
                "Save the table as .xlsx or CSV, or copy it and import that as text.");
    }

    static Source text(String name, byte[] file) {
        SourceLine whole = new Source(name, "").at(0);
        String text = new Sources("", Map.of(name, DirectoryRules.text(file, whole)))
                .fileOrEmpty(name)
                .text();
        if (text.isBlank()) {
            throw whole.broken("The file is empty.", "Save or export it again.");
        } else if (text.indexOf('\0') >= 0) {
            throw whole.broken(
                    "The file is not UTF-8 text, and in no other format that is read.",
                    "Save it as .xlsx, or as \"CSV UTF-8\".");
        } else if (MARKUP.matcher(text).lookingAt()) {
            throw whole.broken(
                    "This is HTML or XML, a format that is not read.",
                    "Open it, copy the table, and import that as text.");
        }
        return new Source(name, text);
    }

    /** Of text that is neither JSON nor YAML. */
    static List<NamedTable> charts(Source source, ChartHeadings headings) {
        if (Roll20Reader.reads(source)) {
            return Roll20Reader.read(source, headings.dice());
        }
        return markdownOr(
                source,
                () -> hasColumns(DelimitedText.start(source, headings::score), headings)
                        ? DelimitedText.read(source, headings::score)
                        : PastedLines.read(source, headings));
    }

    static List<NamedTable> markdownOr(Source source, Supplier<CellTable> otherwise) {
        List<NamedTable> tables = MarkdownReader.reads(source) ? MarkdownReader.read(source) : List.of();
        return tables.isEmpty() ? List.of(new NamedTable("", otherwise)) : tables;
    }

    /** Commas also stand in sentences, so they part cells only under a header, after a bare number, or with no space after them. */
    private static boolean hasColumns(CellTable start, ChartHeadings headings) {
        List<CellTable.Row> parted =
                start.rows().stream().filter(row -> row.cells().size() > 1).toList();
        OptionalInt header = start.headerRow(headings::score);
        if (header.isPresent()) {
            CellTable.Row row = start.rows().get(header.getAsInt());
            // One heading's word alone may be the end of a wrapped line, as in "Rain, then".
            if (row.filled() > 1
                    && (headings.score(row.cells()) > 2
                            || 2 * parted.size() > start.rows().size() - header.getAsInt())) {
                return true;
            }
        }
        if (2 * parted.size() <= start.rows().size() || start.layout() == CellTable.Layout.COLUMNS) {
            return 2 * parted.size() > start.rows().size();
        }
        boolean numbered = parted.stream()
                .skip(1)
                .noneMatch(row -> Range.parse(row.cell(0)).isEmpty());
        boolean unspaced =
                !Strings.CS.containsAny(start.source().startOfLine(parted.get(0).line(), 2_000), ", ", "; ");
        return (unspaced || (numbered && parted.size() > 1))
                && parted.stream().map(row -> row.cells().size()).distinct().count() == 1;
    }
}
