package dev.spellcourt.table;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.store.Batcher;
import dev.spellcourt.table.store.RuleStore;
import dev.spellcourt.table.store.TableStore;
import dev.spellcourt.table.store.Unavailable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A whole table as one JSON document, written and read as a stream so that its size does not matter. Keys stay behind. */
public final class Archive {
    private static final String FORMAT = "spellcourt-table/1";
    private static final List<String> KINDS =
            List.of(Characters.KIND, Characters.WORLD, Plays.WAITING, TableRules.KIND, TableRules.VERSIONS);
    private static final int ENTRIES_AT_ONCE = 500;

    private Archive() {}

    /** All but the log is taken at one moment; the log is then written up to that moment. */
    public static Consumer<OutputStream> export(Visit visit) {
        Sitting table = visit.requireGm().table();
        ObjectNode head = Json.object()
                .put("format", FORMAT)
                .put("system", table.row().system())
                .set("header", Json.tree(table.header()));
        KINDS.forEach(
                kind -> head.withObjectProperty("documents").putObject(kind).setAll(table.all(kind)));
        Map<String, Editions.RuleSet> rules = new TreeMap<>();
        for (RuleStore.Saved save : new TableRules(visit).saves()) {
            String base = rules.computeIfAbsent(save.rulesVersion(), visit.editions()::find)
                    .base();
            if (base != null) {
                rules.computeIfAbsent(base, visit.editions()::find);
            }
        }
        head.set("rules", Json.tree(rules.values()));
        long end = table.header().position();
        return out -> {
            try (JsonGenerator json =
                    Json.MAPPER.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
                json.writeStartObject();
                for (Map.Entry<String, JsonNode> part : head.properties()) {
                    json.writeObjectField(part.getKey(), part.getValue());
                }
                json.writeArrayFieldStart("entries");
                for (long after = 0; after < end; ) {
                    List<TableStore.EntryRow> rows =
                            table.store().entries(table.row().id(), Visit.GM, after, false, ENTRIES_AT_ONCE);
                    for (TableStore.EntryRow row : rows) {
                        if (row.position() <= end) {
                            json.writeRawValue(row.body());
                        }
                    }
                    after = rows.isEmpty() ? end : rows.get(rows.size() - 1).position();
                }
                json.writeEndArray();
                json.writeEndObject();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    /** Makes a new table, which nobody sees until it is whole, and gives its id and new keys. */
    public static ObjectNode restore(Tables tables, InputStream file) {
        String id = Keys.random(8);
        try (JsonParser json = Json.MAPPER.createParser(file)) {
            ObjectNode head = Json.object();
            long last = 0;
            require(json.nextToken() == JsonToken.START_OBJECT, "it is no JSON object");
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                if (json.nextToken() == JsonToken.START_ARRAY && field.equals("entries")) {
                    last = restoreEntries(tables.store(), id, json);
                } else {
                    head.set(field, Json.next(json, JsonNode.class));
                }
            }
            return found(tables, id, head, last);
        } catch (IOException | RuntimeException e) {
            tables.store().dropEntries(id);
            if (e instanceof BadInput || e instanceof BrokenRules || e instanceof Unavailable) {
                throw (RuntimeException) e;
            }
            throw new BadInput("is no whole export of a table: "
                    + (e instanceof JsonProcessingException unreadable
                            ? unreadable
                                    .getOriginalMessage()
                                    .lines()
                                    .findFirst()
                                    .orElse("")
                            : "a part is missing or damaged"));
        }
    }

    private static long restoreEntries(TableStore store, String id, JsonParser json) throws IOException {
        List<TableStore.EntryRow> rows = new ArrayList<>();
        long last = 0;
        while (json.nextToken() != JsonToken.END_ARRAY) {
            LogEntry entry = Json.next(json, LogEntry.class);
            TableStore.EntryRow row = entry.row();
            require(
                    entry.id().equals(LogEntry.idAfter(last, entry.audience())),
                    "the log lacks what comes before entry " + entry.id());
            last = row.position();
            rows.add(row);
            if (rows.size() == ENTRIES_AT_ONCE) {
                store.addEntries(id, rows);
                rows.clear();
            }
        }
        store.addEntries(id, rows);
        return last;
    }

    private static ObjectNode found(Tables tables, String id, ObjectNode head, long lastEntry) {
        require(head.path("format").asText().equals(FORMAT), "its \"format\" must be " + FORMAT);
        Sitting table = tables.blank(
                id, head.path("system").asText(), Json.read(head.path("header").toString(), Header.class));
        require(table.header().position() == lastEntry, "its log is cut short");
        // Each set is stored under the hash of what it holds, so a file cannot pass its rules off as another table's.
        head.path("rules")
                .forEach(rules -> tables.editions().keep(Json.read(rules.toString(), Editions.RuleSet.class)));
        KINDS.forEach(
                kind -> head.path("documents").path(kind).forEachEntry((name, body) -> table.put(kind, name, body)));
        Visit visit = new Visit(table, tables.editions(), Visit.GM);
        require(visit.book().id().equals(table.row().system()), "its rules are those of another system");
        new View(visit).table();
        ObjectNode keys = Json.object().put("id", id).put("gmKey", new Keys(table).issue(Visit.GM));
        ObjectNode players = keys.putObject("playerKeys");
        table.all(Characters.KIND)
                .keySet()
                .forEach(character -> players.put(character, new Keys(table).issue(character)));
        Batcher.await(table.commit());
        return keys;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInput("is no whole export of a table: " + otherwise);
        }
    }
}
