package dev.spellcourt.table;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Parsed;
import dev.spellcourt.schema.Text;
import dev.spellcourt.table.store.ImportStore;
import dev.spellcourt.table.store.TableStore;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a new table from what {@link TableExport} wrote. It reads one part at a time, in whatever order they come. */
public final class TableImport {
    private final Tables tables;
    private final String id = Keys.random(8);
    private final ImportStore store;
    private final PartLimit json;
    private final ImportCheck check = new ImportCheck();
    private final ObjectNode head = Json.object();

    private TableImport(Tables tables, JsonParser file) {
        this.tables = tables;
        this.json = new PartLimit(file.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION));
        this.store = tables.store().beginImport(id);
    }

    /** Gives the new table's id and keys. If anything is wrong, nothing is kept. */
    public static ObjectNode read(Tables tables, InputStream file) {
        try (JsonParser json = Json.MAPPER.createParser(file)) {
            TableImport table = new TableImport(tables, json);
            try {
                table.readParts();
                return table.finish();
            } catch (IOException | RuntimeException e) {
                table.store.abandon();
                throw e;
            }
        } catch (BadInput e) {
            throw noExport(e.field().isEmpty() ? "it " + e.reason() : e.field() + " " + e.reason());
        } catch (JsonProcessingException e) {
            throw noExport(e.getOriginalMessage().lines().findFirst().orElse(""));
        } catch (IOException e) {
            throw noExport("it broke off, or is not UTF-8");
        }
    }

    private static BadInput noExport(String why) {
        return new BadInput("is no whole export of a table: " + why);
    }

    private void readParts() throws IOException {
        expect(JsonToken.START_OBJECT, "");
        for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
            switch (field) {
                case "entries" -> readList(field, part -> store.add(check.entry(part)));
                case "rules" -> readList(field, this::addRules);
                case "documents" -> readDocuments();
                case "format" -> readFormat();
                case "system", "header" -> head.set(field, nextPart());
                default -> throw new BadInput("is not a field").under(field);
            }
        }
        if (json.nextToken() != null) {
            throw new BadInput("goes on after its end");
        }
    }

    private void readFormat() throws IOException {
        JsonNode format = nextPart();
        head.put("format", BadInput.at("format", () -> new OneOf(TableExport.FORMATS).read(format)));
    }

    private void readList(String field, Consumer<JsonNode> reader) throws IOException {
        expect(JsonToken.START_ARRAY, field);
        for (int index = 0; json.nextToken() != JsonToken.END_ARRAY; index++) {
            try {
                reader.accept(json.readPart());
            } catch (BadInput e) {
                throw e.under(index).under(field);
            }
        }
    }

    private void readDocuments() throws IOException {
        expect(JsonToken.START_OBJECT, "documents");
        for (String kind = json.nextFieldName(); kind != null; kind = json.nextFieldName()) {
            expect(JsonToken.START_OBJECT, "documents." + kind);
            for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                JsonNode body = nextPart();
                try {
                    check.document(kind, name, body);
                } catch (BadInput e) {
                    throw e.under(name).under(kind).under("documents");
                }
                store.add(new TableStore.Key(kind, name), Json.write(body));
            }
        }
    }

    /** Each set is stored under the hash of what it holds, so a file cannot pass its rules off as another table's. */
    private void addRules(JsonNode part) {
        Editions.RuleSet rules = check.rules(part);
        store.add(new TableStore.Key(ImportStore.RULE_SETS, rules.version()), Json.write(rules));
    }

    private JsonNode nextPart() throws IOException {
        json.nextToken();
        return json.readPart();
    }

    private void expect(JsonToken start, String field) throws IOException {
        if (json.nextToken() != start) {
            throw new BadInput(field, start == JsonToken.START_ARRAY ? "must be a list" : "must be an object");
        }
    }

    private ObjectNode finish() {
        store.flush();
        Envelope parts = new Envelope(head);
        parts.required("format", Text.SHORT);
        String system = parts.required("system", Text.SHORT);
        Header header = parts.required("header", new Parsed<>(part -> Json.convert(part, Header.class)));
        Sitting table = tables.blank(id, system, header);
        check.whole(table, version -> tables.editions().book(version, wanted -> stagedRules(table, wanted)));

        ObjectNode keys = Json.object().put("id", id).put("gmKey", issueKey(Visit.GM));
        ObjectNode players = keys.putObject("playerKeys");
        tables.store()
                .documentIds(id, Characters.KIND)
                .forEach(character -> players.put(character, issueKey(character)));
        store.finish(system, Json.write(header));
        return keys;
    }

    private static Editions.RuleSet stagedRules(Sitting table, String version) {
        return Json.convert(table.get(ImportStore.RULE_SETS, version).orElseThrow(), Editions.RuleSet.class);
    }

    private String issueKey(String holder) {
        String key = Keys.fresh();
        store.add(new TableStore.Key(Keys.KIND, Keys.hash(key)), Json.write(holder));
        return key;
    }

    /** A file may hold gigabytes, but each part of it must fit in memory. */
    private static final class PartLimit extends JsonParserDelegate {
        private static final int MAX_BYTES = 48 << 20;
        private static final int BYTES_PER_TOKEN = 32;

        private long bytes;

        PartLimit(JsonParser file) {
            super(file);
        }

        JsonNode readPart() throws IOException {
            bytes = 0;
            return Json.next(this, JsonNode.class);
        }

        @Override
        public @Nullable JsonToken nextToken() throws IOException {
            JsonToken token = super.nextToken();
            bytes += BYTES_PER_TOKEN + getTextLength();
            if (bytes > MAX_BYTES) {
                throw new BadInput("is too large");
            }
            return token;
        }
    }
}
