package dev.spellcourt.rulebook;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.source.DirectoryRules;
import dev.spellcourt.rulebook.source.Hash;
import dev.spellcourt.rulebook.source.Sources;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.ListOf;
import dev.spellcourt.schema.MapOf;
import dev.spellcourt.schema.Shape;
import dev.spellcourt.schema.Text;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a table, or one request, departs from a system.
 *
 * @param variants laid over the system in this order
 * @param files laid over the variants: text by path
 */
public record HouseRules(List<String> variants, JsonNode options, Map<String, String> files) {
    public static final HouseRules NONE = new HouseRules(List.of(), Json.object(), Map.of());
    public static final Shape<List<String>> VARIANTS = new ListOf<>(Text.SHORT, 0, 20);
    public static final Shape<Map<String, String>> FILES = new MapOf<>(new Text(DirectoryRules.MAX_FILE_BYTES));
    public static final String FOLDER = "house-rules";
    private static final int MAX_FILES = 100;
    private static final int MAX_DRL_CHARACTERS = 50_000;

    public HouseRules {
        files = new Sources(FOLDER, files).files();
    }

    /** New parts for some house rules. A part that is null stays as it is. */
    public record Edit(
            @Nullable List<String> variants,
            @Nullable ObjectNode options,
            @Nullable Map<String, String> files) {
        public static final Edit NONE = new Edit(null, null, null);

        public Edit {
            VARIANTS.require("variants", variants);
            FILES.require("files", files);
        }
    }

    /** @throws BadInput if the files would pass the limits */
    public HouseRules amended(Edit edit) {
        Map<String, String> newFiles = requireNonNullElse(edit.files(), files);
        requireWithinLimits(newFiles, "files");
        return new HouseRules(
                requireNonNullElse(edit.variants(), variants), requireNonNullElse(edit.options(), options), newFiles);
    }

    /** The limits on all that a GM may have compiled in one request. */
    public static void requireWithinLimits(Map<String, String> files, String field) {
        files.keySet().forEach(DirectoryRules::requireRulePath);
        if (files.size() > MAX_FILES || new Sources(FOLDER, files).characters(".drl") > MAX_DRL_CHARACTERS) {
            throw new BadInput(
                    field,
                    "may be at most %d, with at most %d characters of DRL in all"
                            .formatted(MAX_FILES, MAX_DRL_CHARACTERS));
        }
    }

    @JsonIgnore
    public boolean isNone() {
        return variants.isEmpty() && options.isEmpty() && files.isEmpty();
    }

    public Sources folder() {
        return new Sources(FOLDER, files);
    }

    public HouseRules withVariants(List<String> more) {
        return new HouseRules(Stream.concat(variants.stream(), more.stream()).toList(), options, files);
    }

    /** The version of a system under these rules. */
    public String versionOver(String systemVersion) {
        return isNone() ? systemVersion : Hash.of(List.of(systemVersion, Json.write(this)));
    }
}
