package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;

/** Sheets by character id, stored once for all the log entries whose rulings left them as they were. */
public record SheetGroup(@JsonValue Map<String, ObjectNode> sheets) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public SheetGroup {}
}
