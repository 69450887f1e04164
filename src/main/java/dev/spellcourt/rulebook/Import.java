package dev.spellcourt.rulebook;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.data.Csv;
import dev.spellcourt.rulebook.data.Foundry;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.FolderShelf;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A spreadsheet or a Foundry roll table, read as a house chart or list. Nothing is saved.
 *
 * @param text the file to put among the house rules
 * @param rows the chart or list as it would then be
 */
public record Import(String path, String text, List<Map<String, String>> rows, List<Fault> warnings) {
    private static final Pattern PATH = Pattern.compile("(charts|lists)/([^/]+)\\.csv");

    /** @throws BrokenRules if the file cannot be read as that chart or list */
    public static Import of(Rulebook book, String path, byte[] file) {
        Matcher parts = PATH.matcher(path);
        if (!parts.matches()) {
            throw new BadInput("path", "must be charts/NAME.csv or lists/NAME.csv");
        }
        boolean chart = parts.group(1).equals("charts");
        String text = new Sources("", Map.of(path, FolderShelf.text(file, new Source(path, "").at(0))))
                .files()
                .getOrDefault(path, "");
        if (chart && text.stripLeading().startsWith("{")) {
            text = Csv.write(Foundry.rows(Json.parse(text), book.charts().get(parts.group(2))));
        }
        ObjectNode files = Json.<ObjectNode>tree(book.house().files()).put(path, text);
        Rulebook with = book.under(book.house().amended(Json.object().set("files", files)));
        Lint lint = Lint.of(with).beyond(Lint.of(book));
        return new Import(
                path,
                text,
                chart
                        ? Csv.rows(requireNonNull(with.charts().get(parts.group(2))))
                        : Csv.rows(requireNonNull(with.lists().get(parts.group(2)))),
                Stream.concat(lint.faults().stream(), lint.warnings().stream()).toList());
    }
}
