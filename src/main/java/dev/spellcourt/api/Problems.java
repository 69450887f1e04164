package dev.spellcourt.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;

/** Every failure, as an RFC 9457 problem. */
public final class Problems {
    static final String MEDIA_TYPE = "application/problem+json";

    private static final Logger LOG = Logger.getLogger(Problems.class);

    static ObjectNode problem(int status, String type, String title, @Nullable String detail) {
        return Json.object()
                .put("type", "urn:spellcourt:problem:" + type)
                .put("title", title)
                .put("status", status)
                .put("detail", detail);
    }

    private static Response reply(ObjectNode problem) {
        return Reply.of(problem.path("status").intValue(), MEDIA_TYPE, problem).build();
    }

    @ServerExceptionMapper
    public Response badInput(BadInput e) {
        return reply(
                e.field().isEmpty()
                        ? problem(400, "unreadable", "The request cannot be read", e.getMessage())
                        : problem(422, "bad-input", "The request does not fit the rules", e.getMessage())
                                .put("field", e.field()));
    }

    @ServerExceptionMapper
    public Response unknown(Unknown e) {
        return reply(problem(404, "unknown", "Not found", e.getMessage()).set("known", Json.array(e.known())));
    }

    @ServerExceptionMapper
    public Response ruleFailure(RuleFailure e) {
        LOG.warn(e.getMessage());
        return reply(problem(422, "rule-failed", "A rule went wrong", e.fault().message())
                .putPOJO("faults", List.of(e.fault())));
    }

    @ServerExceptionMapper
    public Response brokenRules(BrokenRules e) {
        return reply(problem(503, "broken-rules", "The system's rules do not compile", e.getMessage())
                .putPOJO("faults", e.faults()));
    }

    @ServerExceptionMapper
    public Response http(WebApplicationException e) {
        Response.StatusType status = e.getResponse().getStatusInfo();
        return reply(problem(
                status.getStatusCode(),
                "http",
                status.getReasonPhrase(),
                "No route takes this request. Start at GET /api/systems."));
    }

    @ServerExceptionMapper
    public Response unexpected(RuntimeException e) {
        LOG.error("A request failed", e);
        return reply(problem(
                500, "internal", "Spellcourt has a bug", "Nothing was changed. The server's log has the details."));
    }
}
