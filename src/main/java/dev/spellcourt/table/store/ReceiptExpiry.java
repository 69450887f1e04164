package dev.spellcourt.table.store;

import java.time.Duration;
import java.time.Instant;

/** Deletes the receipts of idempotency keys after a week. */
public final class ReceiptExpiry {

    private static final Duration KEPT_FOR = Duration.ofDays(7);

    private ReceiptExpiry() {}

    /** Dates the new receipts, and deletes those whose time is up. */
    public static void prune(Database database, Instant now) {
        // The kind is spelled out, so that the partial index applies.
        database.query(handle -> handle.execute(
                        "UPDATE document SET expires = ? WHERE kind = 'receipt' AND expires IS NULL",
                        now.plus(KEPT_FOR).getEpochSecond())
                + handle.execute("DELETE FROM document WHERE kind = 'receipt' AND expires < ?", now.getEpochSecond()));
    }
}
