package dev.spellcourt.table.access;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a caller sends to be let in, and to have a retry recognised.
 *
 * @param requestHash the same for a retry as for the first attempt; it is asked for only if there is an idempotency key
 */
public record Credentials(String key, @Nullable String idempotencyKey, Supplier<String> requestHash) {
    public static Credentials of(String key) {
        return new Credentials(key, null, () -> "");
    }

    /** An idempotency key came again with another request. */
    public static final class IdempotencyKeyReused extends RuntimeException {
        private static final long serialVersionUID = 1;

        IdempotencyKeyReused() {
            super(null, null, false, false);
        }
    }
}
