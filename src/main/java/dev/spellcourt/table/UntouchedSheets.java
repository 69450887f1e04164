package dev.spellcourt.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.schema.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Keeps out of a log entry the sheets that its ruling left as they were, if there are many. They are stored in groups,
 * each under the hash of its content, so entry after entry refers to the same groups and a replay still has them all.
 */
record UntouchedSheets(Sitting table) {
    static final String KIND = "untouched";

    private static final int FEWEST = 16;

    /** Ids begin with the order of joining, in hex, so this makes groups of 16 that stay as others come and go. */
    private static final int GROUP_PREFIX = 5;

    /** Takes the sheets out of the request and the ruling, and gives the ids of their groups. */
    List<String> takeOut(List<String> seats, JsonNode request, JsonNode ruling) {
        List<Integer> untouched = IntStream.range(1, seats.size())
                .filter(seat -> other(request, seat)
                        .get("sheet")
                        .equals(other(ruling, seat).get("sheet")))
                .boxed()
                .toList();
        if (untouched.size() < FEWEST) {
            return List.of();
        }
        Map<String, ObjectNode> groups = new TreeMap<>();
        for (int seat : untouched) {
            other(ruling, seat).remove("sheet");
            groups.computeIfAbsent(StringUtils.left(seats.get(seat), GROUP_PREFIX), prefix -> Json.object())
                    .set(seats.get(seat), other(request, seat).remove("sheet"));
        }
        return groups.values().stream().map(this::store).toList();
    }

    private String store(ObjectNode group) {
        String id = Hash.of(List.of(Json.write(group)));
        if (table.get(KIND, id).isEmpty()) {
            table.put(KIND, id, group);
        }
        return id;
    }

    /** A copy of the entry's request or ruling, with every sheet. */
    JsonNode putBack(LogEntry entry, JsonNode requestOrRuling) {
        if (entry.untouched().isEmpty()) {
            return requestOrRuling;
        }
        Map<String, JsonNode> sheets = new HashMap<>();
        entry.untouched().forEach(id -> table.get(KIND, id).orElseThrow().forEachEntry(sheets::put));
        JsonNode whole = requestOrRuling.deepCopy();
        List<String> seats = requireNonNull(entry.seats());
        for (int seat = 1; seat < seats.size(); seat++) {
            other(whole, seat).putIfAbsent("sheet", sheets.getOrDefault(seats.get(seat), Json.object()));
        }
        return whole;
    }

    private static ObjectNode other(JsonNode requestOrRuling, int seat) {
        return (ObjectNode) requestOrRuling.path("others").get(seat - 1);
    }
}
