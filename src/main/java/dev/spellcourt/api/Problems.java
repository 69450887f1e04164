package dev.spellcourt.api;

import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.odds.TooLarge;
import dev.spellcourt.rulebook.Unknown;
import dev.spellcourt.rulebook.guard.Budget;
import dev.spellcourt.rulebook.source.BrokenRules;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.StillWaiting;
import dev.spellcourt.table.access.Credentials;
import dev.spellcourt.table.store.Unavailable;
import io.netty.handler.codec.http.HttpResponseStatus;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletionException;
import org.jboss.logging.Logger;

/** Every failure, as an RFC 9457 problem. */
public final class Problems {
    private static final Logger LOG = Logger.getLogger(Problems.class);

    private Problems() {}

    /** For a client that is not HTTP, and so has no headers or routes to name. */
    public static String explain(Throwable failure) {
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        if (cause instanceof StillWaiting waiting) {
            return "%s Answer entry %s first, or let the GM cancel it."
                    .formatted(waiting.getMessage(), waiting.entry().id());
        } else if (cause instanceof Credentials.IdempotencyKeyReused) {
            return "That word for acting once was already used for another request. Give a new one.";
        }
        return String.valueOf(
                cause instanceof Denied ? cause.getMessage() : of(cause).detail());
    }

    static Problem of(Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return of(failure.getCause());
        } else if (failure instanceof BadInput bad) {
            return bad.field().isEmpty()
                    ? Problem.of(400, "unreadable", "The request cannot be read", bad.getMessage())
                    : Problem.of(422, "bad-input", "The request does not fit the rules", bad.getMessage())
                            .withField(bad.field());
        } else if (failure instanceof Unknown unknown) {
            return Problem.of(404, "unknown", "Not found", unknown.getMessage()).withKnown(unknown.known());
        } else if (failure instanceof RuleFailure rule) {
            LOG.warn(rule.getMessage());
            return Problem.of(
                            422,
                            "rule-failed",
                            "A rule went wrong",
                            rule.fault().message())
                    .withFaults(List.of(rule.fault()));
        } else if (failure instanceof BrokenRules broken) {
            return Problem.of(
                            broken instanceof LiveRules.NeverWorked ? 503 : 422,
                            "broken-rules",
                            "The rules have faults",
                            broken.getMessage())
                    .withFaults(broken.faults());
        } else if (failure instanceof TooLarge || failure instanceof Budget.Exhausted) {
            return Problem.of(422, "too-much-work", "Too much to work out", failure.getMessage());
        }
        return ofTable(failure);
    }

    private static Problem ofTable(Throwable failure) {
        if (failure instanceof Denied denied) {
            return of(denied);
        } else if (failure instanceof StillWaiting waiting) {
            return of(Denied.Reason.CONFLICT.because(
                            "%s Finish it at waiting/%s, where {\"rollRest\": true} has the server throw the rest; or let the GM cancel it."
                                    .formatted(waiting.getMessage(), waiting.slot())))
                    .withEntry(waiting.entry().id());
        } else if (failure instanceof Credentials.IdempotencyKeyReused) {
            return of(new BadInput("Idempotency-Key", "was already used for another request"));
        }
        return ofServer(failure);
    }

    private static Problem ofServer(Throwable failure) {
        if (failure instanceof Unavailable) {
            LOG.warn(failure.getMessage());
            return Problem.of(
                    503,
                    "unavailable",
                    "The database cannot be used",
                    "The change was made whole or not at all. Try again, with the same Idempotency-Key if you sent one.");

        } else if (failure instanceof OutOfMemoryError) {
            LOG.error("The heap is full; give Java more with -Xmx", failure);
            return Problem.of(
                    503,
                    "unavailable",
                    "The server is short of memory",
                    "The change was made whole or not at all. Try again shortly.");
        }
        LOG.error("A request failed", failure);
        return Problem.of(
                500, "internal", "Spellcourt has a bug", "Nothing was changed. The server's log has the details.");
    }

    /** For a request that Vert.x or Quarkus turns away before it reaches a route. */
    static Problem ofStatus(int status) {
        return Problem.of(
                status,
                "http",
                HttpResponseStatus.valueOf(status).reasonPhrase(),
                (status == 404 || status == 405
                                ? "No route takes this request."
                                : "The request's address or a header cannot be read.")
                        + " Start at GET /api/systems, or see /q/swagger-ui.");
    }

    private static Problem of(Denied denied) {
        Response.Status status = switch (denied.reason()) {
            case NO_KEY -> Response.Status.UNAUTHORIZED;
            case NOT_ALLOWED -> Response.Status.FORBIDDEN;
            case NOT_FOUND -> Response.Status.NOT_FOUND;
            case CONFLICT -> Response.Status.CONFLICT;
            case CHANGED_MEANWHILE -> Response.Status.PRECONDITION_FAILED;
            case BUSY -> Response.Status.TOO_MANY_REQUESTS;
        };
        return Problem.of(
                status.getStatusCode(),
                denied.reason().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                status.getReasonPhrase(),
                denied.getMessage()
                        + (denied.reason() == Denied.Reason.NO_KEY
                                ? " Send the key as \"Authorization: Bearer KEY\"."
                                : ""));
    }
}
