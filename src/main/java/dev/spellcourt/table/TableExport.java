package dev.spellcourt.table;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.store.RuleStore;
import dev.spellcourt.table.store.TableStore;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A whole table as one JSON document, written as a stream so that its size does not matter. Keys stay behind. */
public final class TableExport {
    /** Format 1 is the same, without {@link UntouchedSheets}. */
    static final List<String> FORMATS = List.of("spellcourt-table/1", "spellcourt-table/2");

    private static final int ENTRIES_AT_ONCE = 500;

    private final Visit visit;
    private final Sitting table;
    private final Map<String, Map<String, JsonNode>> documents = new LinkedHashMap<>();
    private final List<String> untouched;
    private final List<RuleStore.Saved> saves;

    /** What can change is taken at one moment. The log up to that moment, and what it refers to, is read later. */
    private TableExport(Visit visit) {
        this.visit = visit;
        this.table = visit.table();
        Stream.of(Characters.KIND, Characters.WORLD, Plays.WAITING, TableRules.KIND, TableRules.VERSIONS)
                .forEach(kind -> documents.put(kind, table.all(kind)));
        untouched = table.store().documentIds(table.row().id(), UntouchedSheets.KIND);
        saves = new TableRules(visit).saves();
    }

    public static Consumer<OutputStream> of(Visit visit) {
        return new TableExport(visit.requireGm())::write;
    }

    private void write(OutputStream out) {
        try (JsonGenerator json =
                Json.MAPPER.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
            json.writeStartObject();
            json.writeStringField("format", FORMATS.get(FORMATS.size() - 1));
            json.writeStringField("system", table.row().system());
            json.writeFieldName("header");
            json.writeRawValue(Json.text(table.header()));
            writeDocuments(json);
            writeRules(json);
            writeEntries(json);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void writeDocuments(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("documents");
        for (Map.Entry<String, Map<String, JsonNode>> kind : documents.entrySet()) {
            json.writeFieldName(kind.getKey());
            json.writeRawValue(Json.text(kind.getValue()));
        }
        json.writeObjectFieldStart(UntouchedSheets.KIND);
        for (String id : untouched) {
            json.writeFieldName(id);
            writeStored(
                    json,
                    table.store()
                            .document(table.row().id(), new TableStore.Key(UntouchedSheets.KIND, id))
                            .orElseThrow());
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private void writeRules(JsonGenerator json) throws IOException {
        Set<String> written = new HashSet<>();
        json.writeArrayFieldStart("rules");
        for (RuleStore.Saved save : saves) {
            String version = save.rulesVersion();
            while (version != null && written.add(version)) {
                Editions.RuleSet rules = visit.editions().find(version);
                json.writeObject(rules);
                version = rules.base();
            }
        }
        json.writeEndArray();
    }

    private void writeEntries(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("entries");
        Iterator<TableStore.EntryRow> rows = table.store()
                .entries(table.row().id(), Visit.GM, 0, false, ENTRIES_AT_ONCE)
                .takeWhile(row -> row.position() <= table.header().position())
                .iterator();
        while (rows.hasNext()) {
            writeStored(json, rows.next().body());
        }
        json.writeEndArray();
    }

    /** Only text with a surrogate in it needs writing anew, in case that is half a character. */
    private static void writeStored(JsonGenerator json, String stored) throws IOException {
        json.writeRawValue(stored.contains("\\uD") ? Json.text(Json.stored(stored)) : stored);
    }
}
