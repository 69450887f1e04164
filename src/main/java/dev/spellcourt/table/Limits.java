package dev.spellcourt.table;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.schema.Json;
import dev.spellcourt.schema.Property;

/** What a player may ask for. Everything else in a request is the GM's, as the rules mark it. */
record Limits(Visit visit, Action action) {
    void onStarting(Play play, JsonNode body) {
        onOwnAction(play);
        forbid(body, "place", "private", "seed", "choices");
        for (Property field : action.input().properties().values()) {
            JsonNode given = body.path("input").path(field.name());
            require(
                    Json.isAbsent(given) || !(field.is(Property.Trait.GM) || field.is(Property.Trait.SECRET)),
                    "input." + field.name() + " is the GM's to give.");
            require(
                    field.shape().isByName(given),
                    "Only the GM may spell out input." + field.name() + "; give a name from the list.");
        }
        for (Play.Other other : play.others()) {
            require(
                    action.rolesForPlayers().contains(other.as()),
                    "Only the GM may name a character as " + other.as() + "; a player may say "
                            + String.join(" or ", action.rolesForPlayers()) + ".");
        }
        onThrowing(body);
    }

    void onAnswering(Play play, JsonNode needs, JsonNode body) {
        onOwnAction(play);
        forbid(body, "input", "seed");
        require(!play.hidden() && !needs.path("who").asText().equals(Visit.GM), "This ruling waits for the GM.");
        body.path("choices")
                .forEachEntry((name, answer) -> require(
                        name.equals(needs.path("choice").asText()),
                        "Only the question that was put to the player can be answered."));
        onThrowing(body);
    }

    void onOdds(Play play) {
        onOwnAction(play);
        require(!action.readsSecrets(), "These odds would betray a secret.");
        require(play.others().isEmpty(), "Odds against other characters would betray their sheets.");
    }

    private void onOwnAction(Play play) {
        require(action.isForPlayers(), "Only the GM may take the action " + action.name() + ".");
        require(visit.viewer().equals(play.actor()), "A player acts only for their own character.");
    }

    private void onThrowing(JsonNode body) {
        if (body.hasNonNull("rolls")
                || (body.hasNonNull("rollRest") && !body.get("rollRest").asBoolean())) {
            require(!action.readsSecrets(), "The dice of " + action.name() + " are thrown out of the player's sight.");
            require(visit.table().header().playersThrow(), "At this table the server throws the players' dice.");
        }
    }

    private void forbid(JsonNode body, String... fields) {
        for (String field : fields) {
            require(!body.hasNonNull(field), field + " is the GM's to give.");
        }
    }

    private void require(boolean allowed, String otherwise) {
        if (!allowed && !visit.isGm()) {
            throw Denied.Reason.NOT_ALLOWED.because(otherwise);
        }
    }
}
