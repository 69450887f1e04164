package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.WholeNumber;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The one way to page.
 *
 * @param after the id of the last entry of the page before
 */
public record Page(Optional<String> after, int limit, boolean newestFirst) {
    private static final WholeNumber LIMIT = new WholeNumber(1, 500);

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

    /** Takes one entry more than the limit, if there is one, to know that a page follows. */
    ObjectNode of(List<? extends JsonNode> entries) {
        ObjectNode page = Json.object();
        page.putArray("entries").addAll(entries.subList(0, Math.min(limit, entries.size())));
        return entries.size() > limit ? page.set("next", entries.get(limit - 1).get("id")) : page;
    }

    /** Cuts the page out of all the entries, given oldest first. */
    ObjectNode within(List<? extends JsonNode> all) {
        List<JsonNode> ordered = new ArrayList<>(all);
        if (newestFirst) {
            Collections.reverse(ordered);
        }
        return of(after.map(id -> ordered.stream()
                        .dropWhile(entry -> !entry.path("id").asText().equals(id))
                        .skip(1)
                        .toList())
                .orElse(ordered));
    }
}
