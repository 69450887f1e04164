package dev.spellcourt.rulebook.data;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.rulebook.source.Source;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.schema.Struct;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a list from a spreadsheet whose columns are the fields of a declared type. */
public final class ListFile {
    private ListFile() {}

    /** @throws BrokenRules if a column is no field of the type, or a cell does not fit its field */
    public static List<ObjectNode> read(Source source, Struct entry) {
        Map<String, Property> columns = new LinkedHashMap<>();
        entry.properties().forEach((name, property) -> columns.put(Spreadsheet.key(name), property));
        return BrokenRules.mapAll(Spreadsheet.read(source, "name").stream(), line -> {
            ObjectNode row = Json.object().put("name", line.required("name"));
            line.cells().forEach((column, cell) -> {
                Property property = columns.get(column);
                if (property == null) {
                    throw line.place()
                            .broken(
                                    "The list has no column \"" + column + "\".",
                                    "Here "
                                            + Spelling.choices(
                                                    column, entry.properties().keySet()));
                }
                row.set(property.name(), property.shape().fromCell(cell));
            });
            try {
                entry.read(row);
            } catch (BadInput e) {
                throw line.place().broken(e.field() + " " + e.reason() + ".", "Correct the cell.");
            }
            return row;
        });
    }
}
