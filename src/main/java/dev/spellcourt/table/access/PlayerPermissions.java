package dev.spellcourt.table.access;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.schema.Property;
import dev.spellcourt.table.ActionRequest;
import dev.spellcourt.table.Commands;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.Parties;
import dev.spellcourt.table.Viewer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a player may ask for. Everything else in a request is the GM's, as the rules mark it. The GM passes every check. */
public record PlayerPermissions(TableContext context, Action action) {
    public void toStart(ActionRequest play, Commands.StartAction given) {
        toAct(play);
        spellNobodyOut(play);
        forbid("place", given.place());
        forbid("private", given.hidden());
        forbid("revealed", given.revealed());
        forbid("seed", given.seed());
        forbid("choices", given.choices());
        for (Property field : action.input().properties().values()) {
            JsonNode value = play.input().path(field.name());
            require(
                    !field.isForGm(value),
                    "input." + field.name() + (field.is(Property.Trait.GM) ? "" : ", or a part of it,")
                            + " is the GM's to give.");
            require(
                    field.shape().isByName(value),
                    "Only the GM may spell out input." + field.name() + "; give a name from the list.");
        }
        for (Parties.Other other : play.parties().others()) {
            require(
                    action.rolesForPlayers().contains(other.as()),
                    "Only the GM may name a character as " + other.as() + "; a player may say "
                            + String.join(" or ", action.rolesForPlayers()) + ".");
        }
        toThrow(given.answers());
    }

    public void toAnswer(LogEntry.OfAction waiting, Commands.Answers given) {
        if (!context.viewer().plays(waiting.play().actor())) {
            require(
                    given.rolls() == null
                            || (waiting.needs() instanceof Ruling.Face face
                                    && Set.of(face.roll())
                                            .containsAll(given.rolls().keySet())),
                    "In another's action, a player enters only the roll that is asked of them.");
        } else {
            toAct(waiting.play());
        }
        forbid("input", given.input());
        forbid("others", given.others());
        forbid("private", given.hidden());
        forbid("revealed", given.revealed());
        forbid("seed", given.seed());
        Ruling.Choice question = waiting.needs() instanceof Ruling.Choice choice ? choice : null;
        require(
                !waiting.play().hidden() && (question == null || !question.who().equals(Viewer.GM_ID)),
                "This ruling waits for the GM.");
        Set<String> asked = question == null
                        || waiting.awaited().filter(context.viewer()::plays).isEmpty()
                ? Set.of()
                : Set.of(question.choice());
        require(
                given.choices() == null || asked.containsAll(given.choices().keySet()),
                "Only the question that was put to the player can be answered"
                        + asked.stream()
                                .map(name -> ", which is \"" + name + "\"")
                                .findFirst()
                                .orElse("") + ".");
        toThrow(given);
    }

    public void toGetOdds(ActionRequest play) {
        toAct(play);
        spellNobodyOut(play);
        require(!action.readsSecrets(), "These odds would betray a secret.");
        require(
                play.parties().others().stream()
                        .noneMatch(other -> context.sheets().roster().hasPlayer(other.character())),
                "Odds against other players' characters would betray their sheets.");
    }

    private void spellNobodyOut(ActionRequest play) {
        require(play.parties().npcs().isEmpty(), "Only the GM may spell out a sheet; name a character of the table.");
    }

    private void toAct(ActionRequest play) {
        require(action.isForPlayers(), "Only the GM may take the action " + action.name() + ".");
        require(context.viewer().plays(play.actor()), "A player acts only for their own character.");
    }

    private void toThrow(Commands.Answers given) {
        if (given.rolls() != null || Boolean.FALSE.equals(given.rollRest())) {
            require(!action.readsSecrets(), "The dice of " + action.name() + " are thrown out of the player's sight.");
            require(context.table().header().playersThrow(), "At this table the server throws the players' dice.");
        }
    }

    private void forbid(String field, @Nullable Object given) {
        require(given == null, field + " is the GM's to give.");
    }

    private void require(boolean allowed, String otherwise) {
        if (!allowed && !context.viewer().isGm()) {
            throw Denied.Reason.NOT_ALLOWED.because(otherwise);
        }
    }
}
