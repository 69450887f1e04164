package dev.spellcourt.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.HouseRules;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.data.Csv;
import dev.spellcourt.rulebook.data.Foundry;
import dev.spellcourt.rulebook.data.Grid;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.ListOf;
import dev.spellcourt.schema.MapOf;
import dev.spellcourt.schema.Shape;
import dev.spellcourt.schema.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A spreadsheet, a Foundry roll table or an edited grid, read as a house chart or list. Nothing is saved.
 *
 * @param text the file to put among the house rules, in place of any that has this path
 * @param whole the chart or list as it would then be, as one file
 * @param rows the same, as cells
 */
public record GridImport(String path, String text, String whole, List<Map<String, String>> rows, List<Fault> warnings) {
    /** A roll table in JSON is larger than the chart that it becomes. */
    public static final int MAX_BYTES = 2 * DirectoryRules.MAX_FILE_BYTES;

    private static final Pattern PATH = Pattern.compile("(charts|lists)/([^/]+)\\.csv");
    private static final Shape<List<Map<String, String>>> ROWS = new ListOf<>(new MapOf<>(Text.LONG), 0, 50_000);

    /** @throws BrokenRules if the file cannot be read as that chart or list */
    public static GridImport of(Rulebook book, String path, byte[] file) {
        if (!PATH.matcher(path).matches()) {
            throw new BadInput("path", "must be charts/NAME.csv or lists/NAME.csv");
        }
        if (file.length > MAX_BYTES) {
            throw new Source(path, "")
                    .at(0)
                    .broken("The file is larger than " + (MAX_BYTES >> 20) + " MB.", "Split it.");
        }
        String text = new Sources("", Map.of(path, DirectoryRules.text(file, new Source(path, "").at(0))))
                .fileOrEmpty(path)
                .text();
        if (text.isBlank()) {
            throw new Source(path, "").at(0).broken("The file is empty.", "Save or export it again.");
        }
        if (text.stripLeading().startsWith("{")) {
            JsonNode json = Json.parse(text);
            Grid below = grid(with(book, path, ""), path);
            String die = grid(book, path).die();
            text = Csv.write(
                    below.editsTo(
                            json.has("rows")
                                    ? BadInput.at("rows", () -> ROWS.read(json.get("rows")))
                                    : Foundry.rows(json)),
                    die == null || die.equals(below.die()) ? Map.of() : Map.of("from", die));
        }
        Rulebook changed = with(book, path, text);
        Lint lint = Lint.of(changed).beyond(Lint.of(book));
        Grid whole = grid(changed, path);
        return new GridImport(
                path,
                text,
                whole.csv(),
                whole.rows(),
                Stream.concat(lint.faults().stream(), lint.warnings().stream()).toList());
    }

    private static Rulebook with(Rulebook book, String path, String text) {
        Map<String, String> files = new HashMap<>(book.house().files());
        files.compute(path, (same, old) -> text.isEmpty() ? null : text);
        return book.under(book.house().amended(new HouseRules.Edit(null, null, files)));
    }

    private static Grid grid(Rulebook book, String path) {
        String name = new Source(path, "").stem();
        return path.startsWith("lists/")
                ? Grid.of(Unknown.pick("list", name, book.lists()))
                : Optional.ofNullable(book.charts().get(name)).map(Grid::of).orElseGet(() -> Grid.ofNewChart(name));
    }
}
