package dev.spellcourt.table;

import org.jspecify.annotations.Nullable;

/**
 * Proof that a request with an idempotency key was carried out.
 *
 * @param request the hash of its route and body
 * @param entry the log entry that its answer is built from
 * @param answer or else the answer itself, encrypted, since it may hold a key
 */
public record Receipt(
        String request,
        @Nullable String entry,
        @Nullable String answer,
        @Nullable Long epochSecond) {}
