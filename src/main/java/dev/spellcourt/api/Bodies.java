package dev.spellcourt.api;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.impl.RoutingContextInternal;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Collects a request's body on the event loop, up to a limit, so that no worker waits for a slow sender. Vert.x's own
 * handler would take JSON for a form whenever curl's default Content-Type says that it is one.
 */
@Singleton
public final class Bodies {
    /** A route of this order gets its request before the body is collected. */
    static final int STREAMING_ORDER = Gate.ORDER + 1;

    private static final int MAX_BYTES = 2 << 20;

    void install(@Observes Router router) {
        router.route().order(STREAMING_ORDER + 1).handler(Bodies::collect);
    }

    private static void collect(RoutingContext context) {
        HttpServerRequest request = context.request();
        if (NumberUtils.toLong(request.getHeader(HttpHeaders.CONTENT_LENGTH)) > MAX_BYTES) {
            refuse(context);
            return;
        }
        if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
            request.headers().remove(HttpHeaders.EXPECT);
            context.response().writeContinue();
        }
        Buffer body = Buffer.buffer();
        request.handler(part -> {
                    if (body.appendBuffer(part).length() > MAX_BYTES) {
                        request.endHandler(null);
                        refuse(context);
                    }
                })
                .endHandler(end -> {
                    ((RoutingContextInternal) context).setBody(body);
                    context.next();
                })
                .resume();
    }

    private static void refuse(RoutingContext context) {
        Problems.send(
                context,
                Problems.problem(
                        413,
                        "too-large",
                        "The request is too large",
                        "A body may hold at most " + (MAX_BYTES >> 20) + " MB."));
    }
}
