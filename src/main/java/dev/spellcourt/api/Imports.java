package dev.spellcourt.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.OwnerKey;
import dev.spellcourt.table.TableImport;
import dev.spellcourt.table.Tables;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.quarkus.vertx.http.runtime.VertxInputStream;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;

/** The one route whose body may be large, and so is read as it arrives. */
@Singleton
public final class Imports {

    static final String PATH = "/api/tables/import";
    private static final long MAX_BYTES = 4L << 30;
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Tables tables;
    private final OwnerKey owner;
    private final DatabaseCleanup cleanup;

    Imports(Tables tables, OwnerKey owner, DatabaseCleanup cleanup) {
        this.cleanup = cleanup;
        this.tables = tables;
        this.owner = owner;
    }

    void install(@Observes Router router) {
        router.post(PATH)
                .order(Bodies.STREAMING_ORDER)
                .handler(context -> {
                    context.request().pause();
                    context.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, MAX_BYTES)
                            .next();
                })
                .blockingHandler(this::restore, false);
    }

    private void restore(RoutingContext context) {
        try {
            owner.require(new RequestParams(context.request()).key());
            cleanup.removeUnfinishedImports();
            ObjectNode keys = TableImport.read(tables, new VertxInputStream(context, PATIENCE.toMillis()));
            context.response()
                    .setStatusCode(201)
                    .putHeader("Content-Type", MediaType.APPLICATION_JSON)
                    .end(Json.text(keys));
        } catch (RuntimeException e) {
            ProblemResponses.send(context, Problems.of(e));
        }
    }
}
