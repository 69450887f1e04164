package dev.spellcourt.api;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.access.OwnerKey;
import dev.spellcourt.table.access.Tables;
import dev.spellcourt.table.transfer.TableImport;
import io.quarkus.vertx.http.runtime.VertxHttpRecorder;
import io.quarkus.vertx.http.runtime.VertxInputStream;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestInputStream;
import java.time.Duration;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** The one route whose body may be large, and so is read as it arrives. */
@Singleton
public final class TableImportRoute {

    static final String PATH = "/api/tables/import";
    private static final long MAX_BYTES = 4L << 30;
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Tables tables;
    private final OwnerKey owner;
    private final DatabaseCleanup cleanup;

    TableImportRoute(Tables tables, OwnerKey owner, DatabaseCleanup cleanup) {
        this.cleanup = cleanup;
        this.tables = tables;
        this.owner = owner;
    }

    void install(@Observes Router router) {
        router.post(PATH)
                .order(BodyCollector.STREAMING_ORDER)
                .handler(context -> {
                    context.request().pause();
                    context.put(VertxHttpRecorder.MAX_REQUEST_SIZE_KEY, MAX_BYTES)
                            .next();
                })
                .blockingHandler(this::restore, false);
    }

    private void restore(RoutingContext context) {
        try {
            RequestParams params = new RequestParams(context.request());
            owner.require(params.key());
            cleanup.removeUnfinishedImports();
            DigestInputStream file = new DigestInputStream(
                    new VertxInputStream(context, PATIENCE.toMillis()), DigestUtils.getSha256Digest());
            JsonNode keys = TableImport.read(tables, file, params.credentials(() -> hashOfWhole(file)));
            context.response()
                    .setStatusCode(201)
                    .putHeader("Content-Type", MediaType.APPLICATION_JSON)
                    .end(Json.text(keys));
        } catch (RuntimeException e) {
            ProblemResponses.send(context, Problems.of(e));
        }
    }

    private static String hashOfWhole(DigestInputStream file) {
        try {
            file.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(file.getMessageDigest().digest());
        } catch (IOException e) {
            throw new BadInput("broke off");
        }
    }
}
