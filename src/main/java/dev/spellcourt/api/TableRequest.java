package dev.spellcourt.api;

import dev.spellcourt.table.access.TableAccess;
import dev.spellcourt.table.access.Tables;
import java.util.function.Supplier;

/** One HTTP request to one table. */
record TableRequest(Tables tables, String table, RequestParams params, SlowJobLimiter slowJobs, CheckedDrafts drafts) {
    TableAccess reading() {
        return tables.access(table, params.credentials());
    }

    TableAccess writing(byte[] body) {
        return tables.access(table, params.credentials(body));
    }

    TableAccess writing(String route, byte[] body) {
        return tables.access(table, params.credentials(route, body));
    }

    SlowJobLimiter.Client client() {
        return SlowJobLimiter.Client.at(table, reading(), params::isGone);
    }

    /** For the slow part of a request, once the table has been read. */
    <T> T slowly(Supplier<T> job) {
        return slowJobs.run(client(), job);
    }
}
