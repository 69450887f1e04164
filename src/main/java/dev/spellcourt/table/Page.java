package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one way to page.
 *
 * @param after the id of the last entry of the page before
 */
public record Page(Optional<String> after, int limit, boolean newestFirst) {
    /** A page ends with the entry that takes it past this size. */
    static final int MAX_CHARACTERS = 4 << 20;

    private static final WholeNumber LIMIT = new WholeNumber(1, 500);

    /** An entry that is already written as JSON, which takes far less memory than its tree. */
    public record Written(
            String id, @JsonValue @JsonRawValue String json) {}

    /** Next is the id to go on after, if more follows. */
    public record Filled(List<Written> entries, @Nullable String next) {}

    public static Page of(@Nullable String after, @Nullable String limit, @Nullable String order) {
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

    /** Takes from the stream one entry more than fits, if there is one, to know that a page follows. */
    Filled fill(Stream<? extends JsonNode> all) {
        List<Written> entries = new ArrayList<>();
        AtomicLong characters = new AtomicLong();
        boolean more = all.anyMatch(entry -> {
            if (entries.size() == limit || characters.get() > MAX_CHARACTERS) {
                return true;
            }
            String json = Json.text(entry);
            entries.add(new Written(entry.path("id").asText(), json));
            characters.addAndGet(json.length());
            return false;
        });
        return new Filled(entries, more ? entries.get(entries.size() - 1).id() : null);
    }

    /** Cuts the page out of all the entries, given oldest first. */
    Filled within(List<? extends JsonNode> all) {
        List<JsonNode> ordered = new ArrayList<>(all);
        if (newestFirst) {
            Collections.reverse(ordered);
        }
        return fill(after.map(id -> ordered.stream()
                        .dropWhile(entry -> !entry.path("id").asText().equals(id))
                        .skip(1))
                .orElse(ordered.stream()));
    }
}
