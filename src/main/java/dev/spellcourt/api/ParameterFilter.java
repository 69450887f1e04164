package dev.spellcourt.api;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Spelling;
import dev.spellcourt.table.Denied;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** Refuses a query parameter or an If-Match that the route does not take, since the caller would think that it had been honoured. */
@Singleton
public final class ParameterFilter {
    static final int ORDER = OriginFilter.ORDER + 1;

    private static final String IF_MATCH = "If-Match";

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(ParameterFilter::filter);
    }

    private static void filter(RoutingContext context) {
        HttpServerRequest request = context.request();
        boolean conditional = !request.method().equals(HttpMethod.GET)
                && !requireNonNullElse(request.getHeader(IF_MATCH), "*").equals("*");
        if (request.query() != null || conditional) {
            String method = request.method().equals(HttpMethod.HEAD)
                    ? "GET"
                    : request.method().name();
            Routes.at(context.normalizedPath())
                    .filter(route -> route.method().equals(method))
                    .findFirst()
                    .ifPresent(route -> {
                        requireKnown(context.queryParams(), route);
                        if (conditional && !route.takes().contains(IF_MATCH)) {
                            throw Denied.Reason.CHANGED_MEANWHILE.because(
                                    "This has no ETag. Send the request without If-Match.");
                        }
                    });
        }
        context.next();
    }

    private static void requireKnown(MultiMap query, Routes.Route route) {
        List<String> known = route.takes().stream()
                .filter(name -> Routes.OUTLINE
                        .at("/document/components/parameters/" + name + "/in")
                        .asText()
                        .equals("query"))
                .toList();
        for (String name : query.names()) {
            if (!known.contains(name) && !name.isEmpty()) {
                String advice = name.equals("variant")
                        ? "give \"variants\" in the request's body, or in a table's house rules"
                        : known.isEmpty() ? "it takes none" : Spelling.choices(name, known);
                throw new BadInput("is not a parameter of this route; " + advice).under(name);
            } else if (query.getAll(name).size() > 1
                    && !Set.of("variant", "column").contains(name)) {
                throw new BadInput("is given more than once").under(name);
            }
        }
    }
}
