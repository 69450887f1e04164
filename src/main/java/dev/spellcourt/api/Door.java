package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Tables;
import dev.spellcourt.table.Visit;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.Supplier;

/** One request's way to one table. */
record Door(Tables tables, String table, RequestParams call, SlowJobLimiter slowJobs) {
    <T> T read(Function<Visit, T> work) {
        return tables.read(table, call.key(), work);
    }

    <T> T write(Function<Visit, T> work) {
        return tables.write(table, call.key(), work);
    }

    <T> CompletionStage<T> startWriting(Function<Visit, T> work) {
        return tables.startWriting(table, call.key(), work);
    }

    /** A table's players share slots, and its GM has others, so that neither can crowd the other out. */
    SlowJobLimiter.Client client(Visit visit) {
        return call.client(table + (visit.isGm() ? "/gm" : "/players"));
    }

    /** Reads the table, and then does the slow part away from it. */
    <T> T slowly(Function<Visit, Supplier<T>> job) {
        Visit visit = read(admitted -> admitted);
        return slowJobs.run(client(visit), job.apply(visit));
    }

    /** No body is as good as an empty one. */
    static JsonNode json(byte[] body) {
        return body.length == 0 ? Json.object() : Json.parse(body);
    }
}
