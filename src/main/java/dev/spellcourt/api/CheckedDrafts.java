package dev.spellcourt.api;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.table.Denied;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Keeps the rules that a dry run has passed for a while, so that whoever sent them can name them with {@code ?draft=}. */
@Singleton
public final class CheckedDrafts {
    /** The drafts of the server's own games. A table's are under its id, which no other table's GM can name. */
    static final String OWNER = "the owner";

    private static final int MOST_KEPT = 32;
    private final Cache<List<String>, Rulebook> books = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MOST_KEPT)
            .expireAfterAccess(Duration.ofMinutes(30))
            .softValues()
            .build();

    void keep(String holder, Rulebook draft) {
        books.put(List.of(holder, draft.version()), draft);
    }

    /** @throws Denied if it is not kept */
    Rulebook get(String holder, String version) {
        return Optional.ofNullable(books.getIfPresent(List.of(holder, version)))
                .orElseThrow(() -> Denied.Reason.CONFLICT.because(
                        "The server does not hold this draft now. Send it again with ?dryRun=true."));
    }
}
