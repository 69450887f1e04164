package dev.spellcourt.table;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An action at a table, with all that has been given for it so far. Characters go by their ids.
 *
 * @param actor null if everyone takes part
 * @param byHand the rolls whose faces somebody entered
 * @param enteredBy for an action with others in it: the rolls whose faces a player entered, who must own them
 * @param hidden whether the GM keeps it from the players
 */
public record ActionRequest(
        String action,
        @Nullable String actor,
        List<Other> others,
        ObjectNode input,
        @Nullable String place,
        Map<String, List<Integer>> rolls,
        List<String> byHand,
        @OmittedIfEmpty Map<String, Viewer> enteredBy,
        boolean rollRest,
        @Nullable Long seed,
        Map<String, String> choices,
        @JsonProperty("private") boolean hidden) {
    public record Other(String as, String character) {}

    /** @throws BadInput if the command does not fit the action */
    public static ActionRequest start(Action action, Commands.StartAction given, Viewer by) {
        String actor = given.actor() != null || by.isGm() ? given.actor() : by.id();
        if (actor == null && action.roleOfTheRest().isEmpty()) {
            throw new BadInput("actor", "is required: the id of a character");
        } else if (actor == null && !given.others().isEmpty()) {
            throw new BadInput("actor", "is required when others are named");
        }
        List<Other> others = new ArrayList<>();
        Set<String> named = new HashSet<>(Collections.singleton(actor));
        for (Commands.StartAction.Other other : given.others()) {
            others.add(BadInput.at("others[" + others.size() + "]", () -> withRole(other, action)));
            if (!named.add(other.character())) {
                throw new BadInput("others", "names a character twice, or the actor");
            }
        }
        return new ActionRequest(
                        action.name(),
                        actor,
                        others,
                        Json.object(),
                        given.place(),
                        Map.of(),
                        List.of(),
                        Map.of(),
                        true,
                        null,
                        Map.of(),
                        Boolean.TRUE.equals(given.hidden()))
                .with(given.answers(), action, by);
    }

    private static Other withRole(Commands.StartAction.Other other, Action action) {
        if (action.roles().isEmpty()) {
            throw new BadInput("has no part in " + action.name());
        }
        String role = requireNonNullElse(other.as(), action.rolesForPlayers().get(0));
        return new Other(
                BadInput.at("as", () -> new OneOf(action.roles()).read(TextNode.valueOf(role))), other.character());
    }

    /** @throws BadInput if an answer does not fit the action, or changes a face that was thrown */
    public ActionRequest with(Commands.Answers given, Action rules, Viewer by) {
        ObjectNode newInput = input.deepCopy().setAll(requireNonNullElse(given.input(), Json.object()));
        Map<String, String> newChoices = new LinkedHashMap<>(choices);
        requireNonNullElse(given.choices(), Map.<String, String>of())
                .forEach((name, answer) -> missingInput(rules)
                        .filter(field -> field.name().equals(name))
                        .ifPresentOrElse(
                                field -> newInput.set(name, field.shape().fromCell(answer)),
                                () -> newChoices.put(name, answer)));
        BadInput.at("input", () -> rules.input().requireFieldsFit(newInput.removeNulls()));

        Map<String, List<Integer>> newRolls = new LinkedHashMap<>(rolls);
        Map<String, Viewer> newEnteredBy = new LinkedHashMap<>(enteredBy);
        Set<String> newByHand = new LinkedHashSet<>(byHand);
        requireNonNullElse(given.rolls(), Map.<String, List<Integer>>of()).forEach((name, faces) -> {
            List<Integer> kept = rolls.getOrDefault(name, List.of());
            if (Collections.indexOfSubList(faces, kept) != 0) {
                throw new BadInput("rolls." + name, "must start with the faces already thrown, " + kept);
            } else if (faces.size() > kept.size()) {
                newRolls.put(name, faces);
                newByHand.add(name);
                newEnteredBy.compute(
                        name, (same, before) -> by.isGm() || rules.roles().isEmpty() ? null : by);
            }
        });
        return new ActionRequest(
                action,
                actor,
                others,
                newInput,
                place,
                newRolls,
                List.copyOf(newByHand),
                newEnteredBy,
                requireNonNullElse(given.rollRest(), rollRest && given.rolls() == null),
                given.seed() != null ? given.seed() : seed,
                newChoices,
                hidden);
    }

    /** The first input that has no default, is the GM's to give, and has not been given. */
    public Optional<Property> missingInput(Action rules) {
        return rules.input().properties().values().stream()
                .filter(field ->
                        field.is(Property.Trait.GM) && field.is(Property.Trait.REQUIRED) && !input.has(field.name()))
                .findFirst();
    }

    /** Whoever entered a roll that now has fewer faces no longer counts as having done so. */
    public ActionRequest withRolls(Map<String, List<Integer>> faces) {
        Map<String, Viewer> stillEntered = new LinkedHashMap<>(enteredBy);
        stillEntered
                .keySet()
                .removeIf(roll -> faces.getOrDefault(roll, List.of()).size()
                        < rolls.getOrDefault(roll, List.of()).size());
        return new ActionRequest(
                action,
                actor,
                others,
                input,
                place,
                faces,
                byHand.stream().filter(faces::containsKey).toList(),
                stillEntered,
                rollRest,
                seed,
                choices,
                hidden);
    }

    public ActionRequest withChoices(Map<String, String> answers) {
        return new ActionRequest(
                action, actor, others, input, place, rolls, byHand, enteredBy, rollRest, seed, answers, hidden);
    }
}
