package dev.spellcourt.table.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.Viewer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The actions that a table takes by itself, with no die and no log entry: those marked {@code @onView} and {@code @onEdit}. */
public record AutomaticActions(FittedSheets sheets) {

    /** How things stand at the table, and for each character by id. */
    public record Status(@Nullable String table, Map<String, List<String>> characters) {
        public List<String> of(String id) {
            return characters.getOrDefault(id, List.of());
        }
    }

    /** A sheet as the rules would have it saved, and what they warn of. */
    public record Review(ObjectNode sheet, List<String> warnings) {}

    public Status status(List<String> ids, Viewer viewer) {
        Map<String, List<String>> characters = new HashMap<>();
        try {
            Optional<Ruling> ruling = rule(
                    action -> action.runsOnView() && (viewer.isGm() || !action.readsSecrets()),
                    () -> ids.stream().map(id -> sheets.character(id).fields()).toList());
            for (int seat = 0; ruling.isPresent() && seat < ids.size(); seat++) {
                ObjectNode values = seat == 0
                        ? ruling.get().values()
                        : ruling.get().others().get(seat - 1).values();
                characters.put(
                        ids.get(seat),
                        values.path("status")
                                .valueStream()
                                .map(JsonNode::asText)
                                .toList());
            }
            return new Status(ruling.map(Ruling::summary).orElse(null), characters);
        } catch (BadInput | RuleFailure e) {
            return new Status(
                    viewer.isGm() ? "The rules cannot say how things stand: " + e.getMessage() : null, Map.of());
        }
    }

    /** Effects stay as they are, since only a logged ruling tells that one has run out. */
    public Review review(ObjectNode before, ObjectNode after) {
        try {
            return rule(Action::runsOnEdit, () -> List.of(after, before))
                    .map(ruling -> new Review(
                            ruling.actor()
                                    .<ObjectNode>set("effects", after.get("effects"))
                                    .removeNulls(),
                            ruling.notes().stream()
                                    .filter(note -> note.kind().equals(Ruling.Remark.GM))
                                    .map(Ruling.Remark::text)
                                    .toList()))
                    .orElse(new Review(after, List.of()));
        } catch (BadInput | RuleFailure e) {
            return new Review(after, List.of("The rules could not check this sheet: " + e.getMessage()));
        }
    }

    /** The first sheet is the actor's, and the rest have the action's first part, if it has one. */
    private Optional<Ruling> rule(Predicate<Action> marked, Supplier<List<ObjectNode>> seats) {
        return sheets.book().actions().values().stream()
                .filter(marked)
                .findFirst()
                .map(action -> {
                    List<ObjectNode> all = seats.get();
                    String role = action.rolesWithBystander().get(0);
                    StoredRequest request = new StoredRequest(
                            all.isEmpty() ? Json.object() : all.get(0),
                            Json.object(),
                            all.stream()
                                    .skip(1)
                                    .map(sheet -> new StoredRequest.Other(role, sheet, false))
                                    .toList(),
                            sheets.world().fields(),
                            Map.of(),
                            Map.of(),
                            null,
                            false,
                            false);
                    return Judge.rule(sheets.book(), action, request.toRequest());
                });
    }
}
