package dev.spellcourt.mcp;

import dev.spellcourt.api.RequestParams;
import dev.spellcourt.api.SlowJobLimiter;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.access.Credentials;
import dev.spellcourt.table.access.SystemAccess;
import dev.spellcourt.table.access.TableAccess;
import dev.spellcourt.table.access.Tables;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One call of a tool, with what its caller's key opens. */
record ToolCall(SystemAccess systems, Tables tables, SlowJobLimiter slowJobs, RequestParams http) {
    /** For a tool that takes either. A game that is named wins over the table in the address. */
    boolean isAtTable(@Nullable String game, @Nullable String table) {
        if (game != null && table != null) {
            throw new BadInput("game", "cannot stand beside a table, which has its own; give one of them");
        } else if (game == null && table == null && http.query("table") == null) {
            throw new BadInput("game", "or table is required; list_games gives the games");
        }
        return game == null;
    }

    String tableId(@Nullable String given) {
        return Optional.ofNullable(given)
                .or(() -> Optional.ofNullable(http.query("table")))
                .orElseThrow(() -> new BadInput(
                        "table", "is required; ask the user for its id, which follows #/join/ in their link"));
    }

    TableAccess table(@Nullable String given) {
        return tables.access(tableId(given), Credentials.of(http.key()));
    }

    /** For a write, which acts once for each word that it is given. */
    TableAccess table(@Nullable String given, @Nullable String once, Object request) {
        return tables.access(
                tableId(given),
                new Credentials(
                        http.key(),
                        StringUtils.trimToNull(once),
                        () -> Hash.of(List.of(Json.canonical(Json.tree(request))))));
    }

    <T> T slowly(Supplier<T> job) {
        return slowJobs.run(SlowJobLimiter.Client.of(systems, http::isGone), job);
    }

    <T> T slowlyAt(@Nullable String table, Supplier<T> job) {
        return slowJobs.run(SlowJobLimiter.Client.at(tableId(table), table(table), http::isGone), job);
    }
}
