package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Tables;
import dev.spellcourt.table.Visit;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;

/** One request's way to one table. */
record Door(Tables tables, String table, Call call, Costly costly) {
    <T> T read(Function<Visit, T> work) {
        return tables.read(table, call.key(), work);
    }

    <T> T write(Function<Visit, T> work) {
        return tables.write(table, call.key(), work);
    }

    <T> CompletionStage<T> startWriting(Function<Visit, T> work) {
        return tables.startWriting(table, call.key(), work);
    }

    /** No body is as good as an empty one. */
    static JsonNode json(byte[] body) {
        return body.length == 0 ? Json.object() : Json.parse(body);
    }
}
