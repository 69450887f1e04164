package dev.spellcourt.api;

import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.Denied;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Names one state of a resource, so that a write can be made on condition that it still holds. */
record ETag(String value) {
    /** From the content alone, so that it shows no change that its reader cannot see. */
    static ETag ofContent(Object body) {
        return new ETag(Hash.of(List.of(Json.write(body))));
    }

    /** @throws Denied if If-Match is given, and is not this tag */
    void requireMatch(@Nullable String ifMatch) {
        if (ifMatch != null
                && Stream.of(ifMatch.split(","))
                        .map(tag -> StringUtils.unwrap(Strings.CS.removeStart(tag.strip(), "W/"), '"'))
                        .noneMatch(tag -> tag.equals("*") || tag.equals(value))) {
            throw Denied.Reason.CHANGED_MEANWHILE.because(
                    ifMatch.isBlank()
                            ? "If-Match is empty. Send the ETag that you read, or no such header."
                            : "Someone has changed this since you read it. Read it again, and redo your change.");
        }
    }

    Response on(Object body) {
        return Responses.of(200, MediaType.APPLICATION_JSON, body)
                .header("ETag", '"' + value + '"')
                .build();
    }

    static Response tagged(Object body) {
        return ofContent(body).on(body);
    }
}
