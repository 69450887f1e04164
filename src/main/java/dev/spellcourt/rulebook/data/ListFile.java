package dev.spellcourt.rulebook.data;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Figure;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Span;
import dev.spellcourt.rulebook.drl.Annotations;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Fault;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.rulebook.source.SourceLine;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.Struct;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a list from spreadsheets whose columns are the fields of a declared type. */
public final class ListFile {
    static final Set<String> DASHES = Set.of("-", "–", "—");
    private static final int MOST_WARNINGS = 1_000;

    private final Struct entry;
    private final ListHeadings headings;
    private final Map<String, Property> properties = new LinkedHashMap<>();

    /** The headings of the columns that are not declared, by key. */
    private final Map<String, String> further = new LinkedHashMap<>();

    private final Consumer<Fault> warnings;
    private final EntrySizes sizes;
    private int warned;

    /** One entry, its cells in columns that are not declared, and where its last change stands. */
    public record Listing(ObjectNode json, Map<String, String> further, SourceLine place) {}

    public ListFile(Struct entry, ListHeadings headings, EntrySizes sizes, Consumer<Fault> warnings) {
        this.sizes = sizes;
        this.entry = entry;
        this.headings = headings;
        this.warnings = warnings;
        entry.properties().forEach((name, property) -> properties.put(Spreadsheet.key(name), property));
    }

    public List<String> keys() {
        return headings.keys().stream()
                .map(column -> requireNonNull(properties.get(column)).name())
                .toList();
    }

    /** @throws BrokenRules if a cell does not fit its field */
    public List<Listing> read(List<Source> layers) {
        Edits edits = new Edits(headings::keyOf);
        for (Source file : layers) {
            ListHeadings.Content content = headings.read(DelimitedText.read(file, headings::score));
            content.notes().forEach(warnings);
            noteFurtherColumns(content);
            edits.apply(content.lines());
        }
        return BrokenRules.mapAll(edits.rows(), this::entry);
    }

    /** Players see such a column, so one that may be a secret field misspelt is refused. */
    private void noteFurtherColumns(ListHeadings.Content content) {
        List<String> unknown = new ArrayList<>();
        List<String> secret = headings.marked("secret").toList();
        content.columns().forEach((heading, column) -> {
            if (!headings.isDeclared(column)) {
                Spelling.nearest(column, secret).ifPresent(near -> {
                    throw content.header()
                            .broken(
                                    "The list has no column \"" + heading + "\".",
                                    "Did you mean the secret column " + near + "?");
                });
                further.put(column, Names.key(heading));
                unknown.add("\"" + BadInput.shorten(heading) + "\""
                        + Spelling.nearest(column, properties.keySet())
                                .map(near -> " (did you mean " + near + "?)")
                                .orElse(""));
            }
        });
        if (!unknown.isEmpty()) {
            warnings.accept(content.header()
                    .fault(
                            "These columns are kept and shown, but no rule reads them: " + String.join(", ", unknown)
                                    + ".",
                            "The rules read "
                                    + String.join(", ", entry.properties().keySet()) + "."));
        }
    }

    private Listing entry(Spreadsheet.Line line) {
        ObjectNode row = Json.object().put("name", line.required("name"));
        Map<String, String> kept = new LinkedHashMap<>(0);
        line.cells().forEach((column, cell) -> {
            Property property = properties.get(column);
            if (DASHES.contains(cell)) {
                return;
            } else if (property == null) {
                kept.put(further.getOrDefault(column, column), cell);
            } else {
                value(line, property, headings.marks(column), cell).ifPresent(value -> row.set(property.name(), value));
            }
        });
        sizes.count(row, line.place());
        try {
            entry.read(row);
        } catch (BadInput e) {
            throw line.place().broken(e.getMessage(), "Correct the cell.");
        }
        return new Listing(row, kept, line.place());
    }

    private void warn(Spreadsheet.Line line, Property property, String cell, String what, String hint) {
        if (++warned <= MOST_WARNINGS) {
            warnings.accept(line.place()
                    .fault(
                            "The %s of %s is \"%s\", which %s."
                                    .formatted(property.name(), BadInput.shorten(line.required("name")), cell, what),
                            hint));
        }
    }

    private Optional<JsonNode> value(Spreadsheet.Line line, Property property, Annotations marks, String cell) {
        for (String truth : List.of("yes", "no")) {
            if (marks.texts(truth).stream().anyMatch(word -> Names.same(word, cell))) {
                return Optional.of(BooleanNode.valueOf(truth.equals("yes")));
            }
        }
        JsonNode value = property.shape().fromCell(marks.has("lowerCase") ? Names.key(cell) : cell);
        if (marks.has("orLeftToGm") && value.isTextual()) {
            warn(
                    line,
                    property,
                    cell,
                    Figure.looksLikeDate(cell) ? "looks like a date" : "is no number",
                    "It is left for the GM to give in play.");
            return Optional.empty();
        }
        boolean scales =
                property.field().getType() == Figure.class || property.field().getType() == Span.class;
        if (scales && Figure.looksLikeDate(cell)) {
            warn(
                    line,
                    property,
                    cell,
                    "looks like a date",
                    "It is shown as it is, and not scaled. A spreadsheet turns 1/2 into a date; write 0.5, or format the column as text.");
        } else if (scales && Figure.isAmbiguous(cell)) {
            warn(
                    line,
                    property,
                    cell,
                    "is ambiguous",
                    "It is shown as it is, and not scaled. Write 1000 or 1.5, with no comma and nothing between thousands.");
        }
        return Optional.of(value);
    }
}
