package dev.spellcourt.rulebook.drl;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.source.SourceLine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@code declare} block. */
public record DrlType(
        String name, @Nullable String parent, SourceLine place, Annotations annotations, List<DrlField> fields) {
    /**
     * One of its fields.
     *
     * @param fallback the default, or a missing node
     */
    public record DrlField(String name, String type, JsonNode fallback, SourceLine place, Annotations annotations) {}
}
