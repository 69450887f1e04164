package dev.spellcourt.table;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Envelope;
import dev.spellcourt.schema.Flag;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.ListOf;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Parsed;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An action at a table, with all that has been given for it so far. Characters go by their ids.
 *
 * @param actor null if everyone takes part
 * @param byHand the rolls whose faces somebody entered
 * @param hidden whether the GM keeps it from the players
 */
record Play(
        String action,
        @Nullable String actor,
        List<Other> others,
        JsonNode input,
        @Nullable String place,
        Map<String, List<Integer>> rolls,
        List<String> byHand,
        boolean rollRest,
        @Nullable Long seed,
        Map<String, String> choices,
        @JsonProperty("private") boolean hidden) {
    private static final List<String> ANSWERS = List.of("input", "rolls", "rollRest", "seed", "choices");

    record Other(String as, String character) {}

    static Play read(Visit visit, Action action, JsonNode body) {
        Envelope given = Envelope.of(
                body,
                Stream.concat(Stream.of("actor", "others", "place", "private"), ANSWERS.stream())
                        .toList());
        String actor = given.optional("actor", Text.SHORT).orElse(visit.isGm() ? null : visit.viewer());
        if (actor == null && action.roleOfTheRest().isEmpty()) {
            throw new BadInput("actor", "is required: the id of a character");
        }
        List<Other> others = given.optional(
                        "others", new ListOf<>(new Parsed<>(json -> other(json, action)), 0, Request.MAX_OTHERS))
                .orElse(List.of());
        if (Stream.concat(Stream.ofNullable(actor), others.stream().map(Other::character))
                        .distinct()
                        .count()
                < others.size() + (actor == null ? 0 : 1)) {
            throw new BadInput("others", "names a character twice, or the actor");
        }
        if (actor == null && !others.isEmpty()) {
            throw new BadInput("actor", "is required when others are named");
        }
        return new Play(
                        action.name(),
                        actor,
                        others,
                        Json.object(),
                        given.optional("place", Text.SHORT).orElse(null),
                        Map.of(),
                        List.of(),
                        !given.has("rolls"),
                        null,
                        Map.of(),
                        given.optional("private", new Flag()).orElse(false))
                .with(given, action);
    }

    private static Other other(JsonNode json, Action action) {
        Envelope other = Envelope.of(json, List.of("as", "character"));
        if (action.roles().isEmpty()) {
            throw new BadInput("has no part in " + action.name());
        }
        return new Other(
                other.optional("as", new OneOf(action.roles()))
                        .orElse(action.rolesForPlayers().get(0)),
                other.required("character", Text.SHORT));
    }

    /** With the answers to what it was waiting for. */
    Play answered(JsonNode body, Action rules) {
        return with(Envelope.of(body, ANSWERS), rules);
    }

    private Play with(Envelope given, Action rules) {
        ObjectNode newInput = input.deepCopy();
        given.optional(
                        "input",
                        new Parsed<>(json -> Envelope.of(
                                        json, rules.input().properties().keySet())
                                .node()))
                .ifPresent(more -> more.forEachEntry(newInput::set));
        Map<String, String> newChoices = new LinkedHashMap<>(choices);
        given.optional("choices", Request.CHOICES)
                .orElse(Map.of())
                .forEach((name, answer) -> lacking(rules)
                        .filter(field -> field.name().equals(name))
                        .ifPresentOrElse(
                                field -> newInput.set(name, field.shape().fromCell(answer)),
                                () -> newChoices.put(name, answer)));
        newInput.removeNulls()
                .forEachEntry((name, value) -> BadInput.at(
                        "input." + name,
                        () -> requireNonNull(rules.input().properties().get(name))
                                .shape()
                                .read(value)));

        Map<String, List<Integer>> newRolls = new LinkedHashMap<>(rolls);
        Set<String> newByHand = new LinkedHashSet<>(byHand);
        given.optional("rolls", Request.ROLLS).orElse(Map.of()).forEach((name, faces) -> {
            List<Integer> kept = rolls.getOrDefault(name, List.of());
            if (Collections.indexOfSubList(faces, kept) != 0) {
                throw new BadInput("rolls." + name, "must start with the faces already thrown, " + kept);
            }
            if (faces.size() > kept.size()) {
                newRolls.put(name, faces);
                newByHand.add(name);
            }
        });
        return new Play(
                action,
                actor,
                others,
                newInput,
                place,
                newRolls,
                List.copyOf(newByHand),
                given.optional("rollRest", new Flag()).orElse(rollRest && !given.has("rolls")),
                given.optional("seed", Request.SEED).orElse(seed),
                newChoices,
                hidden);
    }

    /** The first input that has no default, is the GM's to give, and has not been given. */
    Optional<Property> lacking(Action rules) {
        return rules.input().properties().values().stream()
                .filter(field ->
                        field.is(Property.Trait.GM) && field.is(Property.Trait.REQUIRED) && !input.has(field.name()))
                .findFirst();
    }

    /** Keeps the faces that a ruling used, whoever threw them. */
    Play after(Ruling ruling) {
        boolean over = ruling.needs() == null;
        Map<String, List<Integer>> kept = new LinkedHashMap<>(over ? Map.of() : rolls);
        kept.putAll(ruling.rolls());
        return new Play(
                action,
                actor,
                others,
                input,
                place,
                kept,
                byHand.stream().filter(kept::containsKey).toList(),
                rollRest,
                seed,
                choices,
                hidden);
    }
}
