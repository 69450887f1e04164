package dev.spellcourt.api;

import dev.spellcourt.table.Denied;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Collects a request's body on the event loop, within limits, so that no worker waits for a slow sender. Vert.x's own
 * handler would take JSON for a form whenever curl's default Content-Type says that it is one.
 */
@Singleton
public final class BodyCollector {
    /** A route of this order gets its request before the body is collected. */
    static final int STREAMING_ORDER = ParameterFilter.ORDER + 1;

    static final String MCP = "/mcp";

    private static final int MAX_BYTES = 2 << 20;
    private static final Duration MAX_SENDING_TIME = Duration.ofSeconds(60);

    /** An ordinary request is smaller, and is not counted. */
    private static final int SMALL_BYTES = 4_096;

    /** As a tree, {@code [{},{},…]} takes this many times its size. */
    private static final int TREE_FACTOR = 32;

    private final MemoryQuota quota = new MemoryQuota(Runtime.getRuntime().maxMemory() / 2);

    void install(@Observes Router router) {
        router.route().order(STREAMING_ORDER + 1).handler(context -> new Upload(context).start());
    }

    /** One request's body, and the memory that is reserved for it until the request is answered. */
    private final class Upload {
        private final RoutingContext context;
        private final HttpServerRequest request;
        private Buffer body = Buffer.buffer();
        private long reserved;
        private long timer = -1;

        Upload(RoutingContext context) {
            this.context = context;
            this.request = context.request();
        }

        void start() {
            if (NumberUtils.toLong(request.getHeader(HttpHeaders.CONTENT_LENGTH)) > MAX_BYTES) {
                refuse(tooLarge());
                return;
            }
            if (context.normalizedPath().startsWith(MCP)) {
                admitUnread();
                return;
            }
            if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
                request.headers().remove(HttpHeaders.EXPECT);
                context.response().writeContinue();
            }
            request.handler(this::append).endHandler(end -> finish()).resume();
        }

        /** The MCP extension reads the body itself, so it is bounded by its declared length. The tools send nothing unasked, so there is no stream to GET. */
        private void admitUnread() {
            int length = NumberUtils.toInt(request.getHeader(HttpHeaders.CONTENT_LENGTH));
            if (!context.normalizedPath().equals(MCP) || request.method().equals(HttpMethod.GET)) {
                refuse(Problem.of(
                        405,
                        "http",
                        "Method Not Allowed",
                        "Send MCP messages with POST to " + MCP + ", as streamable HTTP."));
            } else if (request.headers().contains(HttpHeaders.TRANSFER_ENCODING)) {
                refuse(Problem.of(411, "http", "Length Required", "Send the message with a Content-Length."));
            } else if (reserve(length, TREE_FACTOR)) {
                context.next();
            }
        }

        private void append(Buffer part) {
            if (body.appendBuffer(part).length() > MAX_BYTES) {
                refuse(tooLarge());
            } else {
                reserve(body.length(), 2);
            }
        }

        private void finish() {
            if (reserve(body.length(), TREE_FACTOR)) {
                context.vertx().cancelTimer(timer);
                ((RoutingContextInternal) context).setBody(body);
                context.next();
            }
        }

        /** Raises the reservation to so many times the length, or else refuses the request. */
        private boolean reserve(int length, int factor) {
            long bytes = (long) length * factor;
            if (length <= SMALL_BYTES) {
                return true;
            } else if (!quota.raise(reserved, bytes)) {
                refuse(Problems.of(Denied.Reason.BUSY.because(
                        "The server is busy with other large requests. Try again shortly.")));
                return false;
            }
            if (reserved == 0) {
                timer = context.vertx()
                        .setTimer(
                                MAX_SENDING_TIME.toMillis(),
                                id -> refuse(Problem.of(
                                        408,
                                        "too-slow",
                                        "The request took too long",
                                        "A body must arrive within " + MAX_SENDING_TIME.toSeconds() + " seconds.")));
                context.addEndHandler(answered -> release(answered.failed() && request.isEnded()));
            }
            reserved = bytes;
            return true;
        }

        /** A worker may still hold the body of a caller who has gone. */
        private void release(boolean abandoned) {
            context.vertx().cancelTimer(timer);
            if (abandoned) {
                context.vertx().setTimer(SlowJobLimiter.BUDGET.toMillis(), id -> quota.release(reserved));
            } else {
                quota.release(reserved);
            }
        }

        private void refuse(Problem problem) {
            body = Buffer.buffer();
            if (!request.isEnded()) {
                request.endHandler(null);
            }
            ProblemResponses.send(context, problem);
        }
    }

    private static Problem tooLarge() {
        return Problem.of(
                413, "too-large", "The request is too large", "A body may hold at most " + (MAX_BYTES >> 20) + " MB.");
    }
}
