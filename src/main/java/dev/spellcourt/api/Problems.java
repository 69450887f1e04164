package dev.spellcourt.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.odds.TooLarge;
import dev.spellcourt.rulebook.Library;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.store.Unavailable;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Every failure, as an RFC 9457 problem. */
public final class Problems {
    private static final String MEDIA_TYPE = "application/problem+json";
    private static final Logger LOG = Logger.getLogger(Problems.class);

    static ObjectNode problem(int status, String type, String title, @Nullable String detail) {
        Metrics.refused(type);
        return Json.object()
                .put("type", "urn:spellcourt:problem:" + type)
                .put("title", title)
                .put("status", status)
                .put("detail", detail);
    }

    static ObjectNode of(Throwable failure) {
        if (failure instanceof BadInput bad) {
            return bad.field().isEmpty()
                    ? problem(400, "unreadable", "The request cannot be read", bad.getMessage())
                    : problem(422, "bad-input", "The request does not fit the rules", bad.getMessage())
                            .put("field", bad.field());
        } else if (failure instanceof Unknown unknown) {
            return problem(404, "unknown", "Not found", unknown.getMessage()).set("known", Json.array(unknown.known()));
        } else if (failure instanceof RuleFailure rule) {
            LOG.warn(rule.getMessage());
            return problem(422, "rule-failed", "A rule went wrong", rule.fault().message())
                    .set("faults", Json.tree(List.of(rule.fault())));
        } else if (failure instanceof BrokenRules broken) {
            return problem(
                            broken instanceof Library.NeverWorked ? 503 : 422,
                            "broken-rules",
                            "The rules have faults",
                            broken.getMessage())
                    .set("faults", Json.tree(broken.faults()));
        } else if (failure instanceof TooLarge) {
            return problem(422, "too-much-work", "Too much to work out", failure.getMessage());
        } else if (failure instanceof Denied denied) {
            return of(denied);
        } else if (failure instanceof Unavailable) {
            LOG.warn(failure.getMessage());
            return problem(
                    503,
                    "unavailable",
                    "The database cannot be used",
                    "The change was made whole or not at all. Try again, with the same Idempotency-Key if you sent one.");
        } else if (failure instanceof WebApplicationException http) {
            Response.StatusType status = http.getResponse().getStatusInfo();
            return problem(
                    status.getStatusCode(),
                    "http",
                    status.getReasonPhrase(),
                    "No route takes this request. Start at GET /api/systems, or see /q/swagger-ui.");
        }
        LOG.error("A request failed", failure);
        return problem(
                500, "internal", "Spellcourt has a bug", "Nothing was changed. The server's log has the details.");
    }

    private static ObjectNode of(Denied denied) {
        Response.Status status = switch (denied.reason()) {
            case NO_KEY -> Response.Status.UNAUTHORIZED;
            case NOT_ALLOWED -> Response.Status.FORBIDDEN;
            case NOT_FOUND -> Response.Status.NOT_FOUND;
            case CONFLICT -> Response.Status.CONFLICT;
            case CHANGED_MEANWHILE -> Response.Status.PRECONDITION_FAILED;
            case BUSY -> Response.Status.TOO_MANY_REQUESTS;
        };
        return problem(
                status.getStatusCode(),
                denied.reason().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                status.getReasonPhrase(),
                denied.getMessage());
    }

    private static Map<String, String> headers(int status) {
        return status == 429 || status == 503
                ? Map.of("Retry-After", "2")
                : status == 401 ? Map.of("WWW-Authenticate", "Bearer") : Map.of();
    }

    @ServerExceptionMapper({RuntimeException.class, WebApplicationException.class})
    public Response reply(RuntimeException failure) {
        ObjectNode problem = of(failure);
        Response.ResponseBuilder response = Reply.of(problem.path("status").intValue(), MEDIA_TYPE, problem);
        headers(problem.path("status").intValue()).forEach(response::header);
        return response.build();
    }

    /** For the routes that stream, and so stand outside Quarkus REST. What is left of the body is thrown away. */
    static void send(RoutingContext request, ObjectNode problem) {
        int status = problem.path("status").intValue();
        request.response().headers().addAll(headers(status));
        if (!request.request().isEnded()) {
            request.request().handler(unread -> {}).resume();
        }
        request.response()
                .setStatusCode(status)
                .putHeader("Content-Type", MEDIA_TYPE)
                .end(Json.write(problem));
    }
}
