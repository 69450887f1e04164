package dev.spellcourt.api;

import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.rulebook.source.Resources;
import dev.spellcourt.table.store.Database;
import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.Map;

/** For those who run the server, and for tools that generate clients. */
@Path("/q")
public final class OperationsResource {
    private final LiveRules liveRules;
    private final Database database;

    OperationsResource(LiveRules liveRules, Database database) {
        this.liveRules = liveRules;
        this.database = database;
    }

    @GET
    @Path("health")
    public Response health() {
        return ready();
    }

    @GET
    @Path("health/live")
    @NonBlocking
    public Response live() {
        return Responses.ok(Map.of("status", "UP"));
    }

    @GET
    @Path("health/ready")
    public Response ready() {
        database.ping();
        return live();
    }

    @GET
    @Path("metrics")
    public Response metrics() throws IOException {
        return Metrics.scrape();
    }

    @GET
    @Path("openapi")
    public Response openApi() {
        return Responses.ok(OpenApi.of(liveRules.books()));
    }

    @GET
    @Path("swagger-ui")
    public Response swaggerUi() {
        return Responses.text("text/html", Resources.text("/META-INF/resources/swagger.html"));
    }
}
