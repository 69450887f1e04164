package dev.spellcourt.authoring.imports;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.rulebook.data.Spreadsheet;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Text;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * How a file is to be imported.
 *
 * @param path charts/NAME.csv or lists/NAME.csv
 * @param name what messages call the file
 * @param sheet the name or the number of one of the file's tables
 * @param replace whether rows that the file lacks are removed
 * @param columns each is HEADING=FIELD; a dash for the field leaves the column out
 */
public record ImportOptions(
        String path, String name, @Nullable String sheet, boolean replace, List<String> columns) {
    private static final Pattern PATH = Pattern.compile("(charts|lists)/([^/]+)\\.csv");

    /** @throws BadInput unless the path is one of a chart or a list */
    public ImportOptions {
        if (!PATH.matcher(path).matches()) {
            throw new BadInput("path", "must be charts/NAME.csv or lists/NAME.csv");
        }
        Text.SHORT.require("name", name);
    }

    public static ImportOptions of(String path) {
        return new ImportOptions(path, "your file", null, false, List.of());
    }

    boolean isList() {
        return path.startsWith("lists/");
    }

    String stem() {
        return new Source(path, "").stem();
    }

    /** The column for the key of each heading. */
    Map<String, String> matches(Collection<String> fields) {
        OneOf field = new OneOf(
                Stream.concat(fields.stream(), Stream.of("-")).distinct().toList());
        Map<String, String> matches = new HashMap<>();
        for (String match : columns) {
            if (!match.contains("=")) {
                throw new BadInput(
                        "column", "must be HEADING=FIELD, such as Zauber=name, not " + BadInput.shorten(match));
            }
            String chosen = BadInput.at(
                    "column", () -> field.read(TextNode.valueOf(StringUtils.substringAfterLast(match, '='))));
            matches.put(
                    Spreadsheet.key(StringUtils.substringBeforeLast(match, "=")),
                    chosen.equals("-") ? chosen : Spreadsheet.key(chosen));
        }
        return matches;
    }
}
