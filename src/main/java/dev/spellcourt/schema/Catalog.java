package dev.spellcourt.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.Entry;
import dev.spellcourt.facts.Names;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A system's list of spells, rituals or the like. Rows stay JSON, so that no ruling can change another's entry. */
public final class Catalog {
    private final String name;
    private final Struct entry;
    private final Map<String, List<ObjectNode>> rowsByKey = new LinkedHashMap<>();

    private final List<String> keys;
    private final IdentityHashMap<ObjectNode, Map<String, String>> furtherCells = new IdentityHashMap<>();

    /** @param further for each row, its cells in the columns that no field declares */
    public Catalog(
            String name, Struct entry, List<String> keys, List<ObjectNode> rows, List<Map<String, String>> further) {
        IntStream.range(0, rows.size())
                .filter(i -> !further.get(i).isEmpty())
                .forEach(i -> furtherCells.put(rows.get(i), further.get(i)));
        this.keys = keys;
        this.name = name;
        this.entry = entry;
        for (ObjectNode row : rows) {
            rowsByKey
                    .computeIfAbsent(Names.key(row.path("name").asText()), key -> new ArrayList<>())
                    .add(row);
        }
    }

    public String name() {
        return name;
    }

    /** The fields that tell one row from another. */
    public List<String> keys() {
        return keys;
    }

    public Struct entry() {
        return entry;
    }

    public List<ObjectNode> rows() {
        return rowsByKey.values().stream().flatMap(List::stream).toList();
    }

    /** Of one of its {@link #rows}: the cells that are shown, and that no rule reads. */
    public Map<String, String> furtherCells(ObjectNode row) {
        return furtherCells.getOrDefault(row, Map.of());
    }

    /** The first row of that name, if there is one. */
    public @Nullable Entry lookUp(String wanted) {
        return rowsByKey.containsKey(Names.key(wanted)) ? find(wanted) : null;
    }

    /** The first row of that name. {@link Entry#namesakes} gives the others. */
    Entry find(String wanted) {
        List<ObjectNode> rows = rowsByKey.get(Names.key(wanted));
        if (rows == null) {
            List<String> known = rowsByKey.values().stream()
                    .map(same -> same.get(0).path("name").asText())
                    .toList();
            throw new BadInput("names \"%s\", which is not among the %s; %s"
                    .formatted(wanted, name, Spelling.choices(wanted, known)));
        }
        return new Namesakes(rows).get(0);
    }

    /** Reads a row only when it is asked for, so that naming an entry costs the same however many share the name. */
    private final class Namesakes extends AbstractList<Entry> {
        private final List<ObjectNode> rows;
        private final Map<Integer, Entry> found = new HashMap<>(2);

        Namesakes(List<ObjectNode> rows) {
            this.rows = rows;
        }

        @Override
        public Entry get(int position) {
            return found.computeIfAbsent(position, unread -> {
                Entry namesake = read(rows.get(position));
                namesake.listAmong(this, position);
                return namesake;
            });
        }

        @Override
        public int size() {
            return rows.size();
        }
    }

    Entry read(JsonNode row) {
        return (Entry) entry.read(row).get(0);
    }
}
