package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What callers ask of a table. A part that is null was left out. */
public final class Commands {
    private Commands() {}

    public record CreateTable(
            String name, String system, @Nullable Boolean playersThrow) {
        public CreateTable {
            Text.SHORT.require("name", name);
        }
    }

    public record ChangeSettings(
            @Nullable String name, @Nullable Boolean playersThrow) {
        public ChangeSettings {
            Text.SHORT.require("name", name);
        }
    }

    public record ReplaceKey(Viewer holder) {}

    public record AddCharacter(@OmittedIfEmpty ObjectNode sheet) {}

    /** The id and the name are ignored, so that what was read can be sent back. An empty setAside drops what is set aside. */
    public record EditCharacter(
            @Nullable String id,
            @Nullable String name,
            ObjectNode sheet,
            @Nullable List<JsonNode> setAside) {}

    public record EditWorld(ObjectNode world, @Nullable List<JsonNode> setAside) {}

    public record StartAction(
            @Nullable String actor,
            @OmittedIfEmpty List<Other> others,
            @Nullable String place,
            @JsonProperty("private") @Nullable Boolean hidden,
            @Nullable ObjectNode input,

            @JsonDeserialize(converter = Rolls.class) @Nullable
            Map<String, List<Integer>> rolls,

            @Nullable Boolean rollRest,
            @Nullable Long seed,

            @JsonDeserialize(converter = Choices.class) @Nullable
            Map<String, String> choices) {
        public record Other(@Nullable String as, String character) {}

        public StartAction {
            Text.SHORT.require("place", place);
            if (others.size() > Request.MAX_OTHERS) {
                throw new BadInput("others", "must hold at most " + Request.MAX_OTHERS + " characters");
            }
        }

        public Answers answers() {
            return new Answers(input, rolls, rollRest, seed, choices);
        }
    }

    /** For an action that waits. An input that is null is cleared. */
    public record Answers(
            @Nullable ObjectNode input,

            @JsonDeserialize(converter = Rolls.class) @Nullable
            Map<String, List<Integer>> rolls,

            @Nullable Boolean rollRest,
            @Nullable Long seed,

            @JsonDeserialize(converter = Choices.class) @Nullable
            Map<String, String> choices) {}

    public record RecordChoices(
            @JsonDeserialize(converter = Choices.class) Map<String, String> choices) {}

    /** If an entry is given, it must be the one that would be taken back. */
    public record Undo(@Nullable String entry) {}

    /** Reads faces as a request without a table does. */
    static final class Rolls extends StdConverter<JsonNode, Map<String, List<Integer>>> {
        @Override
        public Map<String, List<Integer>> convert(JsonNode json) {
            return Request.ROLLS.read(json);
        }
    }

    static final class Choices extends StdConverter<JsonNode, Map<String, String>> {
        @Override
        public Map<String, String> convert(JsonNode json) {
            return Request.CHOICES.read(json);
        }
    }
}
