package dev.spellcourt.authoring.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.spellcourt.Books;
import dev.spellcourt.authoring.RuleCheck;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Imports for tests. */
final class Imports {
    private Imports() {}

    static GridImport chart(String text) {
        return into(Books.DARK_MAGIC, "charts/omens.csv", text);
    }

    static GridImport into(Rulebook book, String path, String text) {
        return GridImport.of(book, ImportOptions.of(path), text.getBytes(UTF_8));
    }

    /** It passes the check that a save gets. */
    static Rulebook saved(Rulebook book, GridImport read) {
        Map<String, String> files = new HashMap<>(book.house().files());
        files.put(read.path(), read.text());
        return RuleCheck.houseRules(book, book.house().amended(new HouseRules.Edit(null, null, files)));
    }

    /** Such as "d6: 1-3 Rain / 4-6 Sun". */
    static String told(GridImport read) {
        return read.die() + ": "
                + read.rows().stream()
                        .map(row ->
                                row.get("from") + (row.getOrDefault("to", "").isEmpty() ? "" : "-" + row.get("to"))
                                        + " " + row.get("text"))
                        .collect(joining(" / "));
    }

    /** A zip file of names and their texts. */
    static byte[] zip(Map<String, String> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
