package dev.spellcourt.api;

import dev.spellcourt.schema.Json;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.apache.commons.lang3.math.NumberUtils;

/** Refuses an oversized request before it is read, with a problem instead of Quarkus' empty answer. */
@Singleton
public final class BodyLimit {
    static final int MAX_BYTES = 2 << 20;

    /** Ahead of the handler that enforces {@code quarkus.http.limits.max-body-size}. */
    private static final int ORDER = -10;

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(BodyLimit::check);
    }

    private static void check(RoutingContext request) {
        if (NumberUtils.toLong(request.request().getHeader("Content-Length")) <= MAX_BYTES) {
            request.next();
            return;
        }
        request.request().resume();
        request.response()
                .setStatusCode(413)
                .putHeader("Content-Type", Problems.MEDIA_TYPE)
                .end(Json.write(Problems.problem(
                        413,
                        "too-large",
                        "The request is too large",
                        "A body may hold at most " + (MAX_BYTES >> 20) + " MB.")));
    }
}
