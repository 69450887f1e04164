package dev.spellcourt.api;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;

/** What every request passes first: who may call, by host name and from a browser. */
@Singleton
public final class OriginFilter {
    static final int ORDER = -100;

    private static final String PAGE_POLICY =
            "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final AllowedCallers callers;

    OriginFilter(Server.Settings settings) {
        callers = new AllowedCallers(settings.host(), settings.origins());
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(this::admit);
    }

    private void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        HttpServerResponse response = context.response().putHeader("X-Content-Type-Options", "nosniff");
        String path = context.normalizedPath();
        if (path.startsWith("/api/tables") || path.equals(BodyCollector.MCP)) {
            response.putHeader("Cache-Control", "no-store");
        } else if (!path.startsWith("/api/")) {
            response.putHeader("Content-Security-Policy", PAGE_POLICY).putHeader("Referrer-Policy", "no-referrer");
        }
        String origin = request.getHeader("Origin");
        Optional<String> refusal = callers.refusal(hostOf(request), origin);
        if (refusal.isPresent()) {
            ProblemResponses.send(context, Problem.of(403, "foreign-origin", "Forbidden", refusal.get()));
            return;
        }
        if (origin != null && callers.isListed(origin)) {
            response.putHeader("Access-Control-Allow-Origin", origin)
                    .putHeader("Vary", "Origin")
                    .putHeader("Access-Control-Expose-Headers", "ETag, Retry-After, Last-Entry, MCP-Session-Id");
        }
        if (origin != null && request.method().equals(HttpMethod.OPTIONS)) {
            response.putHeader("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
                    .putHeader("Access-Control-Max-Age", "3600")
                    .putHeader(
                            "Access-Control-Allow-Headers",
                            "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Last-Event-ID, MCP-Protocol-Version, MCP-Session-Id")
                    .putHeader("Access-Control-Allow-Private-Network", "true")
                    .setStatusCode(204)
                    .end();
        } else {
            context.next();
        }
    }

    private static String hostOf(HttpServerRequest request) {
        String host = request.getHeader("Host");
        return host != null ? host : Objects.toString(request.authority(), "");
    }
}
