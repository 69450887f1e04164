package dev.spellcourt.api;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.ruling.RulingFields;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Flag;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.table.access.Credentials;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Context;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** The headers and query parameters that mean the same on every route. They are read raw, so an empty one is not a missing one. */
public record RequestParams(@Context HttpServerRequest request) {
    /** Empty if there is none. */
    public String key() {
        return Strings.CI
                .removeStart(requireNonNullElse(request.getHeader("Authorization"), ""), "Bearer ")
                .strip();
    }

    @Nullable
    String ifMatch() {
        return request.headers().contains("If-Match")
                ? String.join(",", request.headers().getAll("If-Match"))
                : null;
    }

    /** For a read. */
    Credentials credentials() {
        return Credentials.of(key());
    }

    /** For a write with a JSON body. */
    Credentials credentials(byte[] body) {
        return credentials(request.method().name() + " " + request.path(), body);
    }

    /** Stored receipts hold a hash of the route's name, so that must not change. */
    Credentials credentials(String route, byte[] body) {
        return credentials(() -> Hash.of(List.of(route, Json.canonical(Body.tree(body)))));
    }

    Credentials credentials(Supplier<String> requestHash) {
        String idempotencyKey = request.getHeader("Idempotency-Key");
        if (idempotencyKey != null && idempotencyKey.isBlank()) {
            throw new BadInput(
                    "Idempotency-Key", "is empty; send a value of your own for each request, or no such header");
        }
        return new Credentials(key(), StringUtils.unwrap(idempotencyKey, '"'), requestHash);
    }

    /** The name says whose share of the slow jobs the call takes. */
    SlowJobLimiter.Client client(String name) {
        return new SlowJobLimiter.Client(name, this::isGone);
    }

    public boolean isGone() {
        return request.response().closed();
    }

    Page page() {
        return Page.of(query("after"), query("limit"), query("order"));
    }

    /** A message has no parts to pick from. */
    RulingFields fields(String format) {
        if (query("fields") != null && !format.equals("json")) {
            throw new BadInput("fields", "goes only with JSON; leave it or the format out");
        }
        return RulingFields.parse(query("fields"));
    }

    /** A misspelt value is an error, so that it cannot turn a trial into a save. */
    boolean flag(String name) {
        String value = request.getParam(name);
        return value != null
                && (value.isEmpty() || BadInput.at(name, () -> new Flag().read(new Flag().fromCell(value))));
    }

    /** The first that is known, unless the query names another or the first type in Accept does. */
    String format(String... known) {
        String asked = query("format");
        if (asked != null) {
            return BadInput.at("format", () -> new OneOf(List.of(known)).read(TextNode.valueOf(asked)));
        }
        for (String format : known) {
            if (Strings.CS.startsWith(
                    request.getHeader("Accept"), "text/" + (format.equals("text") ? "plain" : format))) {
                return format;
            }
        }
        return known[0];
    }

    public @Nullable String query(String name) {
        return request.query() == null ? null : StringUtils.defaultIfEmpty(request.getParam(name), null);
    }
}
