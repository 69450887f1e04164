package dev.spellcourt.table;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OmittedIfEmpty;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thing that happened at a table. */
public sealed interface LogEntry {
    EntryHead head();

    /** Anything but an action: an edit, a join, an undo. */
    record Note(@JsonUnwrapped EntryHead head) implements LogEntry {}

    /** An action, or a further step of one that waited. */
    sealed interface OfAction extends LogEntry {
        ActionRequest play();

        /** The characters' ids, the actor's first. */
        List<String> seats();

        Disclosure disclosure();

        /** Null while the rules have not yet been asked. */
        @Nullable
        StoredRequest request();

        /** What went wrong after the server had thrown a die. */
        @Nullable
        ActionError error();

        /** Null once the action has ended. */
        Ruling.@Nullable Needs needs();

        /** The character whose dice or answer it waits for; none if that is the GM's answer. */
        default Optional<String> awaited() {
            Optional<Integer> seat = needs() instanceof Ruling.Face face
                    ? Optional.of(requireNonNullElse(face.seat(), 0))
                    : needs() instanceof Ruling.Choice choice && !choice.who().equals(Viewer.GM_ID)
                            ? Optional.of(requireNonNullElse(choice.seat(), 0))
                            : Optional.empty();
            return seat.filter(number -> number >= 0 && number < seats().size()).map(seats()::get);
        }

        /** Whether the viewer has a part in going on with it. Others throw no dice in an action that read a secret. */
        default boolean concerns(Viewer viewer) {
            return viewer.isGm()
                    || (head().audience().includes(viewer)
                            && (viewer.plays(play().actor())
                                    || (disclosure() == Disclosure.OPEN
                                            && awaited().filter(viewer::plays).isPresent())));
        }

        /** From its first die on, an action is decided on the sheets and the world of that moment. */
        default boolean hasThrownDice() {
            StoredRequest request = request();
            return request != null && !request.rolls().isEmpty();
        }
    }

    /** @param untouched the ids of the {@link SheetGroup}s with the sheets that the request and the ruling omit
     * @param concealed null if nothing is, and in format 1 */
    record Ruled(
            @JsonUnwrapped EntryHead head,
            ActionRequest play,
            List<String> seats,
            Disclosure disclosure,
            StoredRequest request,
            Ruling ruling,
            @OmittedIfEmpty List<String> untouched,
            @Nullable ActionError error,
            @Nullable Concealed concealed)
            implements OfAction {
        @Override
        public Ruling.@Nullable Needs needs() {
            return ruling.needs();
        }
    }

    /** An action that has no ruling yet: an input of the GM's is missing, or an error stopped the rules. */
    record Pending(
            @JsonUnwrapped EntryHead head,
            ActionRequest play,
            List<String> seats,
            Disclosure disclosure,
            @Nullable StoredRequest request,
            @JsonProperty("ruling") Wait waiting,
            @Nullable ActionError error)
            implements OfAction {
        @Override
        public Ruling.Needs needs() {
            return waiting.needs();
        }
    }

    /** What an action waits for, under the names that a ruling has for the same. */
    record Wait(
            Ruling.Status status,
            String summary,
            String rulesVersion,
            Ruling.Needs needs,
            @OmittedIfEmpty Map<String, List<Integer>> rolls) {}

    /** How much of an action its audience sees. */
    enum Disclosure {
        @JsonProperty("open")
        OPEN,
        @JsonProperty("summary")
        SUMMARY,
        @JsonProperty("outcome")
        OUTCOME
    }

    /**
     * Stored entries do not name their type.
     *
     * @throws BadInput unless the JSON is an entry
     */
    static LogEntry read(JsonNode json) {
        if (!json.has("play")) {
            return Json.convert(json, Note.class);
        }
        return json.path("ruling").has("trace") ? Json.convert(json, Ruled.class) : Json.convert(json, Pending.class);
    }
}
