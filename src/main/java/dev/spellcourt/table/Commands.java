package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.OmittedIfFalse;
import dev.spellcourt.schema.Text;
import dev.spellcourt.schema.WholeNumber;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What callers ask of a table. A part that is null was left out. */
public final class Commands {
    private Commands() {}

    public record CreateTable(
            String name,
            String system,
            @Nullable Boolean playersThrow,
            @Nullable Boolean trustPlayers) {
        public CreateTable {
            Text.SHORT.require("name", name);
        }
    }

    public record ChangeSettings(
            @Nullable String name,
            @Nullable Boolean playersThrow,
            @Nullable Boolean trustPlayers,
            @Nullable Map<String, ObjectNode> standingInputs) {
        public ChangeSettings {
            Text.SHORT.require("name", name);
        }
    }

    public record ReplaceKey(Viewer holder) {}

    public record AddCharacter(
            @OmittedIfEmpty ObjectNode sheet,
            @OmittedIfFalse boolean npc,
            @Nullable Boolean revealed,
            @Nullable Integer copies) {
        public AddCharacter {
            new WholeNumber(1, 100).asInt().require("copies", copies);
            if (!npc && (copies != null || revealed != null)) {
                throw new BadInput(copies != null ? "copies" : "revealed", "is for an NPC; add \"npc\": true");
            }
        }
    }

    /** Only the sheet, revealed and setAside count, so that what was read can be sent back. An empty setAside drops what is set aside. */
    @JsonIgnoreProperties({"id", "name", "npc", "status", "warnings"})
    public record EditCharacter(
            @Nullable ObjectNode sheet,
            @Nullable Boolean revealed,
            @Nullable List<JsonNode> setAside) {
        public EditCharacter {
            if (sheet == null && revealed == null) {
                throw new BadInput("sheet", "is required");
            }
        }
    }

    public record EditWorld(ObjectNode world, @Nullable List<JsonNode> setAside) {}

    /** A character by its id or its name, or an NPC that is spelled out for one action. */
    public record Other(
            @Nullable String as,
            @Nullable String character,
            @Nullable ObjectNode sheet) {
        public Other {
            if ((character == null) == (sheet == null)) {
                throw new BadInput("character", sheet == null ? "is required" : "cannot stand beside a sheet");
            }
        }
    }

    /**
     * @param actor an id, a name or a sheet
     * @param revealed whether players see the NPCs that are spelled out
     */
    public record StartAction(
            @Nullable JsonNode actor,
            @OmittedIfEmpty List<Other> others,
            @Nullable Boolean revealed,
            @Nullable String place,
            @JsonProperty("private") @Nullable Boolean hidden,
            @Nullable ObjectNode input,

            @JsonDeserialize(converter = Rolls.class) @Nullable
            Map<String, List<Integer>> rolls,

            @Nullable Boolean rollRest,
            @Nullable Long seed,

            @JsonDeserialize(converter = Choices.class) @Nullable
            Map<String, String> choices) {

        public StartAction {
            Text.SHORT.require("place", place);
            if (actor != null && !actor.isNull() && !actor.isTextual() && !actor.isObject()) {
                throw BadInput.expected("a character's id or name, or a sheet", actor)
                        .under("actor");
            }
        }

        public Answers answers() {
            return new Answers(others, hidden, revealed, input, rolls, rollRest, seed, choices);
        }
    }

    /** For an action that waits. An input that is null is cleared. */
    public record Answers(
            @Nullable List<Other> others,
            @JsonProperty("private") @Nullable Boolean hidden,
            @Nullable Boolean revealed,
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
