package dev.spellcourt.api;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Flag;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.table.Page;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** The headers and query parameters that mean the same on every route. */
public record Call(
        @HeaderParam("Authorization") @Nullable String authorization,
        @HeaderParam("If-Match") @Nullable String ifMatch,
        @HeaderParam("Idempotency-Key") @Nullable String idempotencyKey,
        @HeaderParam("Accept") @Nullable String accept,
        @QueryParam("format") @Nullable String format,
        @QueryParam("dryRun") @Nullable String dryRun,
        @QueryParam("after") @Nullable String after,
        @QueryParam("limit") @Nullable String limit,
        @QueryParam("order") @Nullable String order) {
    /** Empty if there is none. */
    static String key(@Nullable String authorization) {
        return authorization == null
                ? ""
                : Strings.CI.removeStart(authorization, "Bearer ").strip();
    }

    String key() {
        return key(authorization);
    }

    Page page() {
        return Page.of(after, limit, order);
    }

    /** A misspelt value must not turn a trial into a save. */
    boolean isDryRun() {
        return dryRun != null
                && (dryRun.isEmpty() || BadInput.at("dryRun", () -> new Flag().read(new Flag().fromCell(dryRun))));
    }

    String format(String... known) {
        return negotiate(format, accept, known);
    }

    /** The first that is known, unless the query names another or the first type in Accept does. */
    static String negotiate(@Nullable String asked, @Nullable String accept, String... known) {
        if (asked != null) {
            return BadInput.at("format", () -> new OneOf(List.of(known)).read(TextNode.valueOf(asked)));
        }
        for (String format : known) {
            if (Strings.CS.startsWith(accept, "text/" + (format.equals("text") ? "plain" : format))) {
                return format;
            }
        }
        return known[0];
    }
}
