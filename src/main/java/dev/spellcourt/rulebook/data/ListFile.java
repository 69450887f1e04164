package dev.spellcourt.rulebook.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Names;
import dev.spellcourt.rulebook.drl.Annotations;
import dev.spellcourt.rulebook.drl.DrlType;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.Struct;
import dev.spellcourt.schema.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** Reads a list from spreadsheets whose columns are the fields of a declared type. */
public final class ListFile {
    static final Set<String> DASHES = Set.of("-", "–", "—");
    private static final int MOST_WARNINGS = 1_000;

    private final Struct entry;
    private final Map<String, Annotations> annotations = new LinkedHashMap<>();
    private final Map<String, Property> properties = new LinkedHashMap<>();
    private final Map<String, String> otherHeadings = new HashMap<>();
    private final Consumer<Fault> warnings;
    private final EntrySizes sizes;
    private int warned;

    /** One entry, and where its last change stands. */
    public record Listing(ObjectNode json, SourceLine place) {}

    public ListFile(
            Struct entry, DrlType type, List<DrlType.DrlField> fields, EntrySizes sizes, Consumer<Fault> warnings) {
        this.sizes = sizes;
        this.entry = entry;
        this.warnings = warnings;
        entry.properties().forEach((name, property) -> properties.put(Spreadsheet.key(name), property));
        annotations.put("name", type.annotations());
        fields.forEach(field -> annotations.put(Spreadsheet.key(field.name()), field.annotations()));
        annotations.forEach((column, marks) ->
                marks.texts("column").forEach(heading -> otherHeadings.put(Spreadsheet.key(heading), column)));
    }

    public List<String> keys() {
        return Stream.concat(
                        Stream.of("name"),
                        marked("key")
                                .map(column ->
                                        requireNonNull(properties.get(column)).name()))
                .toList();
    }

    /** @throws BrokenRules if a column is no field of the type, or a cell does not fit its field */
    public List<Listing> read(List<Source> layers) {
        List<String> keys = keys().stream().map(Spreadsheet::key).toList();
        Edits edits = new Edits(line -> keys.stream()
                .flatMap(column -> line.optional(column).stream())
                .map(Names::key)
                .collect(joining(", ")));
        layers.forEach(file -> edits.apply(underHeadings(Spreadsheet.read(file, otherHeadings, "name"))));
        return BrokenRules.mapAll(edits.rows(), this::entry);
    }

    private Stream<String> marked(String annotation) {
        return annotations.keySet().stream().filter(column -> marks(column).has(annotation));
    }

    private Annotations marks(String column) {
        return requireNonNull(annotations.get(column));
    }

    /** In a file without a column for the field marked {@code @section}, a row with only a name is a heading that fills it. */
    private List<Spreadsheet.Line> underHeadings(List<Spreadsheet.Line> lines) {
        String column = marked("section").findFirst().orElse(null);
        if (column == null || lines.stream().anyMatch(line -> line.cells().containsKey(column))) {
            return lines;
        }
        List<Spreadsheet.Line> rows = new ArrayList<>();
        String section = null;
        for (Spreadsheet.Line line : lines) {
            if (line.cells().keySet().equals(Set.of("name"))) {
                section = Strings.CI.removeEnd(
                        line.read("name", Text.LONG),
                        " " + marks(column).texts("section").stream().collect(joining()));
            } else {
                rows.add(section == null ? line : line.with(column, section));
            }
        }
        return rows;
    }

    private Listing entry(Spreadsheet.Line line) {
        ObjectNode row = Json.object().put("name", line.required("name"));
        line.cells().forEach((column, cell) -> {
            Property property = properties.get(column);
            if (property == null) {
                throw line.place()
                        .broken(
                                "The list has no column \"" + column + "\".",
                                "Here "
                                        + Spelling.choices(
                                                column, entry.properties().keySet()));
            }
            if (!DASHES.contains(cell)) {
                value(line, property, marks(column), cell).ifPresent(value -> row.set(property.name(), value));
            }
        });
        sizes.count(row, line.place());
        try {
            entry.read(row);
        } catch (BadInput e) {
            throw line.place().broken(e.getMessage(), "Correct the cell.");
        }
        return new Listing(row, line.place());
    }

    private Optional<JsonNode> value(Spreadsheet.Line line, Property property, Annotations marks, String cell) {
        for (String truth : List.of("yes", "no")) {
            if (marks.texts(truth).stream().anyMatch(word -> Names.same(word, cell))) {
                return Optional.of(BooleanNode.valueOf(truth.equals("yes")));
            }
        }
        JsonNode value = property.shape().fromCell(marks.has("lowerCase") ? Names.key(cell) : cell);
        if (marks.has("orLeftToGm") && value.isTextual()) {
            if (++warned <= MOST_WARNINGS) {
                warnings.accept(line.place()
                        .fault(
                                "The %s of %s is \"%s\", which is no number."
                                        .formatted(property.name(), BadInput.shorten(line.required("name")), cell),
                                "It is left for the GM to give in play."));
            }
            return Optional.empty();
        }
        return Optional.of(value);
    }
}
