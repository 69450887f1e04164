package dev.spellcourt.table.transfer;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Text;
import dev.spellcourt.table.DocumentKind;
import dev.spellcourt.table.StoredSheet;
import dev.spellcourt.table.TableHeader;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.access.Credentials;
import dev.spellcourt.table.access.Keys;
import dev.spellcourt.table.access.Receipts;
import dev.spellcourt.table.access.Tables;
import dev.spellcourt.table.rules.RuleVersions;
import dev.spellcourt.table.store.ImportStore;
import dev.spellcourt.table.store.TableStore;
import dev.spellcourt.table.store.TableTransaction;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a new table from what {@link TableExport} wrote. It reads one part at a time, in whatever order they come. */
public final class TableImport {
    private final Tables tables;
    private final String id;
    private final ImportStore store;
    private final PartLimit json;
    private final ImportCheck check = new ImportCheck();
    private final ObjectNode head = Json.object();

    /** The small parts of the file. */
    private record Head(String format, String system, TableHeader header) {}

    private TableImport(Tables tables, String id, JsonParser file) {
        this.tables = tables;
        this.id = id;
        this.json = new PartLimit(file.enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION));
        this.store = tables.store().beginImport(id);
    }

    /** For the owner, whose key has been checked. Gives a {@link Tables.NewTable}. If anything is wrong, nothing is kept. */
    public static JsonNode read(Tables tables, InputStream file, Credentials owner) {
        return tables.createOnce(owner, id -> read(tables, id, file, Receipts.ofOwner(owner)));
    }

    private static JsonNode read(Tables tables, String id, InputStream file, Receipts receipts) {
        try (JsonParser json = Json.MAPPER.createParser(file).disable(JsonParser.Feature.AUTO_CLOSE_SOURCE)) {
            TableImport table = new TableImport(tables, id, json);
            try {
                table.readParts();
                return table.finish(receipts);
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
                case "entries" -> readList(field, part -> store.add(TableStore.EntryRow.of(check.entry(part))));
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
                    store.add(new TableStore.Key(kind, name), Json.write(check.document(kind, name, body)));
                } catch (BadInput e) {
                    throw e.under(name).under(kind).under("documents");
                }
            }
        }
    }

    /** Each set is stored under the hash of what it holds, so a file cannot pass its rules off as another table's. */
    private void addRules(JsonNode part) {
        RuleVersions.RuleSet rules = check.rules(part);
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

    private JsonNode finish(Receipts receipts) {
        store.flush();
        Head parts = Json.convert(head, Head.class);
        Text.SHORT.require("system", parts.system());
        check.whole(
                TableTransaction.create(tables.store(), id, parts.system(), parts.header()),
                version -> tables.versions().book(version, this::stagedRules));
        Map<String, String> playerKeys = new TreeMap<>();
        tables.store().documents(id, DocumentKind.CHARACTER.name()).forEach((character, body) -> {
            if (Json.read(body, StoredSheet.class).npc() == null) {
                playerKeys.put(character, issueKey(new Viewer.Player(character)));
            }
        });
        JsonNode answer = Json.tree(new Tables.NewTable(id, issueKey(Viewer.gm()), playerKeys));
        receipts.id()
                .ifPresent(receipt -> store.add(
                        new TableStore.Key(DocumentKind.RECEIPT.name(), receipt),
                        Json.write(receipts.receiptFor(answer))));
        store.finish(parts.system(), Json.write(parts.header()));
        return answer;
    }

    private RuleVersions.RuleSet stagedRules(String version) {
        return Json.read(
                tables.store()
                        .document(id, new TableStore.Key(ImportStore.RULE_SETS, version))
                        .orElseThrow(),
                RuleVersions.RuleSet.class);
    }

    private String issueKey(Viewer holder) {
        String key = Keys.fresh();
        store.add(new TableStore.Key(DocumentKind.KEY_HOLDER.name(), Keys.hash(key)), Json.write(holder));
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
