package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.source.Hash;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** A value with the tag that a later write can give as {@code If-Match}. */
public record Tagged(JsonNode value, String etag) {
    /** The tag comes from the content alone, so that it shows no change that its reader cannot see. */
    public static Tagged of(JsonNode value) {
        return new Tagged(value, '"' + Hash.of(List.of(value.toString())) + '"');
    }

    /** Rules go by their version. */
    public static Tagged ofRules(ObjectNode value, String version) {
        return new Tagged(value.put("rulesVersion", version), '"' + version + '"');
    }

    /** @throws Denied if a tag is given, and is not this one */
    public void requireMatch(@Nullable String ifMatch) {
        if (ifMatch != null
                && Stream.of(ifMatch.split(","))
                        .map(tag -> StringUtils.unwrap(Strings.CS.removeStart(tag.strip(), "W/"), '"'))
                        .noneMatch(tag -> tag.equals("*") || etag.equals('"' + tag + '"'))) {
            throw Denied.Reason.CHANGED_MEANWHILE.because(
                    ifMatch.isBlank()
                            ? "If-Match is empty. Send the ETag that you read, or no such header."
                            : "Someone has changed this since you read it. Read it again, and redo your change.");
        }
    }

    /** For a write to something that has no tag, so that no given one can match. */
    public static void requireNoCondition(@Nullable String ifMatch) {
        if (ifMatch != null && !ifMatch.equals("*")) {
            throw Denied.Reason.CHANGED_MEANWHILE.because("This has no ETag. Send the request without If-Match.");
        }
    }
}
