package dev.spellcourt.api;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** What every request passes first: who may call, by host name and from a browser. */
@Singleton
public final class Gate {
    static final int ORDER = -100;

    private static final List<String> FOUNDRY = List.of("http://localhost:30000", "http://127.0.0.1:30000");
    private static final Pattern LOOPBACK =
            Pattern.compile("(?i)(localhost|127\\.\\d+\\.\\d+\\.\\d+|\\[?::1]?)(:\\d+)?");
    private static final String PAGE_POLICY =
            "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final Set<String> origins = new HashSet<>(FOUNDRY);
    private final Set<String> hosts = new HashSet<>();
    private final boolean onLoopback;

    Gate(Server.Settings settings) {
        origins.addAll(settings.origins());
        settings.origins().forEach(origin -> hosts.add(StringUtils.substringAfter(origin, "://")));
        onLoopback = LOOPBACK.matcher(settings.host()).matches();
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(this::admit);
    }

    private void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        HttpServerResponse response = context.response().putHeader("X-Content-Type-Options", "nosniff");
        String path = context.normalizedPath();
        if (path.startsWith("/api/tables")) {
            response.putHeader("Cache-Control", "no-store");
        } else if (!path.startsWith("/api/")) {
            response.putHeader("Content-Security-Policy", PAGE_POLICY).putHeader("Referrer-Policy", "no-referrer");
        }
        String origin = request.getHeader("Origin");
        if (isForeign(request, origin)) {
            Problems.send(
                    context,
                    Problems.problem(
                            403,
                            "foreign-origin",
                            "Forbidden",
                            "This server does not answer to this host name or web page. Its owner can allow one with --origin."));
            return;
        }
        if (origin != null && origins.contains(origin)) {
            response.putHeader("Access-Control-Allow-Origin", origin)
                    .putHeader("Vary", "Origin")
                    .putHeader("Access-Control-Expose-Headers", "ETag, Retry-After");
        }
        if (origin != null && request.method().equals(HttpMethod.OPTIONS)) {
            response.putHeader("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
                    .putHeader("Access-Control-Max-Age", "3600")
                    .putHeader(
                            "Access-Control-Allow-Headers",
                            "Authorization, Content-Type, Idempotency-Key, If-Match, Last-Event-ID")
                    .putHeader("Access-Control-Allow-Private-Network", "true")
                    .setStatusCode(204)
                    .end();
        } else {
            context.next();
        }
    }

    /** A foreign page can point a name of its own at loopback and so seem to be ours; there the name must be one that we know. */
    private boolean isForeign(HttpServerRequest request, @Nullable String origin) {
        String host = requireNonNullElse(request.getHeader("Host"), "");
        if (host.isEmpty() && request.authority() != null) {
            host = request.authority().toString();
        }
        return (onLoopback && !host.isEmpty() && !LOOPBACK.matcher(host).matches() && !hosts.contains(host))
                || (origin != null && !origins.contains(origin) && !origin.endsWith("://" + host));
    }
}
