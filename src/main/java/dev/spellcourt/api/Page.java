package dev.spellcourt.api;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.WholeNumber;
import dev.spellcourt.table.access.TableView;
import dev.spellcourt.table.access.Views;
import dev.spellcourt.table.rules.History;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one way to page.
 *
 * @param after the cursor: the id of the last entry of the page before
 */
record Page(Optional<String> after, int limit, boolean newestFirst) {
    /** A page ends with the entry that takes it past this size. */
    private static final int MAX_CHARACTERS = 4 << 20;

    private static final WholeNumber LIMIT = new WholeNumber(1, 500);

    /** An entry that is already written, as JSON or a message, which takes far less memory than the entry. */
    record Written(String id, @JsonValue @JsonRawValue String text) {}

    /** Next is the cursor to go on from, if more follows. */
    record Filled(List<Written> entries, @Nullable String next) {}

    static Page of(@Nullable String after, @Nullable String limit, @Nullable String order) {
        return new Page(
                Optional.ofNullable(after),
                limit == null
                        ? 100
                        : BadInput.at("limit", () -> LIMIT.read(LIMIT.fromCell(limit)))
                                .intValue(),
                order != null
                        && BadInput.at(
                                        "order",
                                        () -> new OneOf(List.of("oldest", "newest")).read(TextNode.valueOf(order)))
                                .equals("newest"));
    }

    /** The format is json, text or markdown. */
    Filled ofLog(TableView view, String format) {
        return fill(
                view.log(after, newestFirst, limit + 1),
                Views.Entry::id,
                entry -> format.equals("json") ? Json.text(entry) : view.message(entry, format.equals("markdown")));
    }

    Filled ofHistory(History history) {
        List<History.Version> versions = new ArrayList<>(history.versions());
        if (newestFirst) {
            Collections.reverse(versions);
        }
        return fill(
                after.map(id -> versions.stream()
                                .dropWhile(version -> !version.id().equals(id))
                                .skip(1))
                        .orElse(versions.stream()),
                History.Version::id);
    }

    /** Takes from the stream one entry more than fits, if there is one, to know that a page follows. */
    <T> Filled fill(Stream<T> all, Function<T, String> idOf) {
        return fill(all, idOf, Json::text);
    }

    private <T> Filled fill(Stream<T> all, Function<T, String> idOf, Function<T, String> write) {
        List<Written> entries = new ArrayList<>();
        AtomicLong characters = new AtomicLong();
        boolean more = all.anyMatch(entry -> {
            if (entries.size() == limit || characters.get() > MAX_CHARACTERS) {
                return true;
            }
            String text = write.apply(entry);
            entries.add(new Written(idOf.apply(entry), text));
            characters.addAndGet(text.length());
            return false;
        });
        return new Filled(entries, more ? entries.get(entries.size() - 1).id() : null);
    }
}
