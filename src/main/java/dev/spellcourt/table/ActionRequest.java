package dev.spellcourt.table;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.OmittedIfFalse;
import dev.spellcourt.schema.Property;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An action at a table, with all that has been given for it so far.
 *
 * @param byHand the rolls whose faces somebody entered
 * @param enteredBy for an action with others in it: the rolls whose faces a player entered, who must own them
 * @param hidden whether the GM keeps it from the players
 * @param byPlayer whether a player started it
 */
public record ActionRequest(
        String action,
        @JsonUnwrapped Parties parties,
        ObjectNode input,
        @Nullable String place,
        Map<String, List<Integer>> rolls,
        List<String> byHand,
        @OmittedIfEmpty Map<String, Viewer> enteredBy,
        boolean rollRest,
        @Nullable Long seed,
        Map<String, String> choices,
        @JsonProperty("private") boolean hidden,
        @OmittedIfFalse boolean byPlayer) {

    /** @throws BadInput if the command does not fit the action */
    public static ActionRequest start(Action action, Commands.StartAction given, Viewer by, Parties.Lookup lookup) {
        return new ActionRequest(
                        action.name(),
                        Parties.ofActor(given.actor(), action, by, lookup),
                        Json.object(),
                        given.place(),
                        Map.of(),
                        List.of(),
                        Map.of(),
                        true,
                        null,
                        Map.of(),
                        false,
                        !by.isGm())
                .with(given.answers(), action, by, lookup);
    }

    /** Null if everyone takes part. */
    public @Nullable String actor() {
        return parties.actor();
    }

    /** @throws BadInput if an answer does not fit the action, or changes a face that was thrown */
    public ActionRequest with(Commands.Answers given, Action rules, Viewer by, Parties.Lookup lookup) {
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
                parties.with(given, rules, lookup),
                newInput,
                place,
                newRolls,
                List.copyOf(newByHand),
                newEnteredBy,
                requireNonNullElse(given.rollRest(), rollRest && given.rolls() == null),
                given.seed() != null ? given.seed() : seed,
                newChoices,
                requireNonNullElse(given.hidden(), hidden),
                byPlayer);
    }

    /** Adds each of these inputs that has not been given, if the action still takes it. */
    public ActionRequest withStandingInputs(ObjectNode standing, Action rules) {
        ObjectNode all = input.deepCopy();
        standing.forEachEntry((field, value) -> {
            if (rules.input().takes(field, value)) {
                all.putIfAbsent(field, value);
            }
        });
        return new ActionRequest(
                action, parties, all, place, rolls, byHand, enteredBy, rollRest, seed, choices, hidden, byPlayer);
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
                parties,
                input,
                place,
                faces,
                byHand.stream().filter(faces::containsKey).toList(),
                stillEntered,
                rollRest,
                seed,
                choices,
                hidden,
                byPlayer);
    }

    public ActionRequest withChoices(Map<String, String> answers) {
        return new ActionRequest(
                action, parties, input, place, rolls, byHand, enteredBy, rollRest, seed, answers, hidden, byPlayer);
    }
}
