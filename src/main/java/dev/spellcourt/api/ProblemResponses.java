package dev.spellcourt.api;

import dev.spellcourt.schema.Json;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Sends a problem for whatever fails, in Quarkus REST or in front of it, so that neither answers with a page of its own. */
@Singleton
public final class ProblemResponses {
    private static final String MEDIA_TYPE = "application/problem+json";

    void install(@Observes Router router) {
        router.route().order(OriginFilter.ORDER).failureHandler(ProblemResponses::sendFailure);
        IntStream.of(400, 404, 405, 500)
                .forEach(status ->
                        router.errorHandler(status, context -> send(context, ofStatus(status, context.request()))));
    }

    private static void sendFailure(RoutingContext context) {
        send(
                context,
                context.failure() == null || context.statusCode() / 100 == 4
                        ? ofStatus(context.statusCode(), context.request())
                        : Problems.of(context.failure()));
    }

    @ServerExceptionMapper({Throwable.class, WebApplicationException.class})
    public Response reply(Throwable failure, HttpServerRequest request) {
        Problem problem = failure instanceof WebApplicationException http
                ? ofStatus(http.getResponse().getStatus(), request)
                : Problems.of(failure);
        int status = problem.status();
        Response.ResponseBuilder response = Responses.of(status, MEDIA_TYPE, problem);
        headers(status, request).forEach(response::header);
        return response.build();
    }

    /** Quarkus REST gives a 404 for a wrong method below a sub-resource, and does not know the routes that stream. */
    private static Problem ofStatus(int status, HttpServerRequest request) {
        List<String> methods = Routes.methodsAt(request.path());
        boolean wrongMethod = status == 404
                && !methods.isEmpty()
                && !methods.contains(request.method().name());
        return Problems.ofStatus(wrongMethod ? 405 : status);
    }

    private static Map<String, String> headers(int status, HttpServerRequest request) {
        return switch (status) {
            case 401 -> Map.of("WWW-Authenticate", "Bearer");
            case 405 ->
                Map.of(
                        "Allow",
                        request.path().startsWith(BodyCollector.MCP)
                                ? "POST, DELETE"
                                : String.join(", ", Routes.methodsAt(request.path())));
            case 429, 503 -> Map.of("Retry-After", "2");
            default -> Map.of();
        };
    }

    /** What is left of the request's body is thrown away. */
    static void send(RoutingContext context, Problem problem) {
        if (context.response().headWritten()) {
            context.response().reset();
            return;
        }
        int status = problem.status();
        context.response().headers().addAll(headers(status, context.request()));
        if (!context.request().isEnded()) {
            context.request().handler(unread -> {}).resume();
        }
        context.response()
                .setStatusCode(status)
                .putHeader("Content-Type", MEDIA_TYPE)
                .end(Json.text(problem));
    }
}
