package dev.spellcourt.table;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OmittedIfEmpty;
import dev.spellcourt.schema.OmittedIfFalse;
import dev.spellcourt.schema.OneOf;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Who is named in an action at a table. Characters go by their ids.
 *
 * @param actor null if everyone takes part
 * @param npcs the sheets that are spelled out for this action alone, under ids that are made up for it
 * @param revealed whether players see those
 */
public record Parties(
        @Nullable String actor,
        List<Other> others,
        @OmittedIfEmpty Map<String, ObjectNode> npcs,
        @OmittedIfFalse boolean revealed) {

    public record Other(String as, String character) {}

    /** Finds the id of a character whom the viewer may know of. */
    public interface Lookup {
        Optional<String> idOf(String idOrName);
    }

    /** @throws BadInput if the action needs an actor and has none */
    static Parties ofActor(@Nullable JsonNode given, Action action, Viewer by, Lookup lookup) {
        if (given instanceof ObjectNode sheet) {
            String id = madeUpId();
            return new Parties(id, List.of(), Map.of(id, sheet), false);
        }
        String named = given == null ? null : given.textValue();
        if (named == null && by.isGm() && action.roleOfTheRest().isEmpty()) {
            throw new BadInput("actor", "is required: the id or the name of a character");
        }
        String actor = named != null ? lookup.idOf(named).orElse(named) : by.isGm() ? null : by.id();
        return new Parties(actor, List.of(), Map.of(), false);
    }

    /** @throws BadInput if the others do not fit the action */
    Parties with(Commands.Answers given, Action action, Lookup lookup) {
        boolean shown = requireNonNullElse(given.revealed(), revealed);
        if (given.others() == null) {
            return new Parties(actor, others, npcs, shown);
        } else if (actor == null && !given.others().isEmpty()) {
            throw new BadInput("actor", "is required when others are named");
        } else if (given.others().size() > Request.MAX_OTHERS) {
            throw new BadInput("others", "must hold at most " + Request.MAX_OTHERS + " characters");
        }
        Map<String, ObjectNode> sheets = new LinkedHashMap<>(npcs);
        Set<String> named = new HashSet<>(Collections.singleton(actor));
        List<Other> all = new ArrayList<>();
        for (Commands.Other other : given.others()) {
            String role = BadInput.at("others[" + all.size() + "]", () -> roleOf(other, action));
            String name = other.character();
            String id = name == null
                    ? madeUpId()
                    : npcs.containsKey(name) ? name : lookup.idOf(name).orElseThrow(() -> Denied.noCharacter(name));
            if (!named.add(id)) {
                throw new BadInput("others", "names a character twice, or the actor");
            } else if (other.sheet() != null) {
                sheets.put(id, other.sheet());
            }
            all.add(new Other(role, id));
        }
        sheets.keySet().retainAll(named);
        return new Parties(actor, all, sheets, shown);
    }

    private static String roleOf(Commands.Other other, Action action) {
        if (action.roles().isEmpty()) {
            throw new BadInput("has no part in " + action.name());
        }
        String role = requireNonNullElse(other.as(), action.rolesForPlayers().get(0));
        return BadInput.at("as", () -> new OneOf(action.roles()).read(TextNode.valueOf(role)));
    }

    private static String madeUpId() {
        return "npc-" + UUID.randomUUID();
    }
}
