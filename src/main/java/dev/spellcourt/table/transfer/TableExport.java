package dev.spellcourt.table.transfer;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.RulesSave;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.rules.RuleVersions;
import dev.spellcourt.table.store.TableStore;
import dev.spellcourt.table.store.TableTransaction;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A whole table as one JSON document, written as a stream so that its size does not matter. Keys stay behind. */
public final class TableExport {
    /** Format 1 is the same, without {@link UntouchedSheets}. */
    static final List<String> FORMATS = List.of("spellcourt-table/1", "spellcourt-table/2");

    static final List<DocumentKind<?>> KINDS = List.of(
            DocumentKind.CHARACTER,
            DocumentKind.WORLD,
            DocumentKind.WAITING,
            DocumentKind.RULES,
            DocumentKind.SAVE,
            DocumentKind.SAVE_COUNT,
            DocumentKind.UNTOUCHED);

    private static final int ENTRIES_AT_ONCE = 500;

    private final TableTransaction table;
    private final RuleVersions versions;
    private final Map<String, Map<String, Object>> documents = new LinkedHashMap<>();
    private final List<String> untouched;
    private final Collection<RulesSave> saves;

    /** What can change is taken at one moment. The log up to that moment, and what it refers to, is read later. */
    private TableExport(TableContext context) {
        table = context.table();
        versions = context.rules().versions();
        KINDS.stream()
                .filter(kind -> !kind.equals(DocumentKind.UNTOUCHED))
                .forEach(kind -> documents
                        .computeIfAbsent(kind.name(), name -> new TreeMap<>())
                        .putAll(table.all(kind)));
        untouched = table.store().documentIds(table.id(), DocumentKind.UNTOUCHED.name());
        saves = table.all(DocumentKind.SAVE).values();
    }

    public static Consumer<OutputStream> of(TableContext context) {
        return new TableExport(context.requireGm())::write;
    }

    private void write(OutputStream out) {
        try (JsonGenerator json =
                Json.MAPPER.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)) {
            json.writeStartObject();
            json.writeStringField("format", FORMATS.get(FORMATS.size() - 1));
            json.writeStringField("system", table.system());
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
        for (Map.Entry<String, Map<String, Object>> kind : documents.entrySet()) {
            json.writeFieldName(kind.getKey());
            json.writeRawValue(Json.text(kind.getValue()));
        }
        json.writeObjectFieldStart(DocumentKind.UNTOUCHED.name());
        for (String id : untouched) {
            json.writeFieldName(id);
            writeStored(
                    json,
                    table.store()
                            .document(table.id(), new TableStore.Key(DocumentKind.UNTOUCHED.name(), id))
                            .orElseThrow());
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private void writeRules(JsonGenerator json) throws IOException {
        Set<String> written = new HashSet<>();
        json.writeArrayFieldStart("rules");
        for (RulesSave save : saves) {
            String version = save.rulesVersion();
            while (version != null && written.add(version)) {
                RuleVersions.RuleSet rules = versions.find(version);
                json.writeObject(rules);
                version = rules.base();
            }
        }
        json.writeEndArray();
    }

    private void writeEntries(JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("entries");
        Iterator<TableStore.EntryRow> rows = table.store()
                .entries(table.id(), Viewer.gm(), 0, false, ENTRIES_AT_ONCE)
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
