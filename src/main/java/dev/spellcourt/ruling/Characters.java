package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.facts.Involve;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Seat;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.World;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OneOf;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The characters of one ruling, by seat. */
final class Characters {
    private final Rulebook book;
    private final Action action;
    private final Bystanders bystanders;
    private final List<Seated> seated = new ArrayList<>();
    private final List<Request.Other> others = new ArrayList<>();
    private @Nullable World world;

    /** The first part is the {@link Seat}, and the others are the declared sheets. */
    static final class Seated {
        final Seat seat;
        final List<Object> parts;
        final JsonNode given;

        /** Null while rules do not see the character. */
        @Nullable
        Baseline baseline;

        private Seated(List<Object> parts, JsonNode given) {
            this.seat = (Seat) parts.get(0);
            this.parts = parts;
            this.given = given;
        }
    }

    /** @throws BadInput if a sheet or a part does not fit */
    Characters(Rulebook book, Action action, Request request, Bystanders bystanders) {
        this.book = book;
        this.action = action;
        this.bystanders = bystanders;
        BadInput.at("actor", () -> add(Seat.ACTOR, request.actor()));
        for (Request.Other other : request.others()) {
            if (action.roles().isEmpty() && !Names.same(other.as(), Seat.BYSTANDER)) {
                throw new BadInput("others", "must be empty: nobody else has a part in " + action.name());
            }
            try {
                String role = action.roles().contains(other.as())
                        ? other.as()
                        : BadInput.at(
                                "as", () -> new OneOf(action.rolesWithBystander()).read(TextNode.valueOf(other.as())));
                BadInput.at("sheet", () -> add(role, other.sheet()));
                others.add(other);
            } catch (BadInput e) {
                throw e.under(others.size()).under("others");
            }
        }
    }

    private Seated add(String role, JsonNode sheet) {
        Seated character = new Seated(book.sheet().read(sheet), sheet);
        List<Sheet> declared = new ArrayList<>(character.parts.size());
        character.parts.subList(1, character.parts.size()).forEach(part -> declared.add((Sheet) part));
        character.seat.take(seated.size(), role, declared);
        seated.add(character);
        return character;
    }

    /** Gives those whom rules see from the start. */
    List<Seated> enter(World opened) {
        world = opened;
        List<Seated> named = new ArrayList<>(seated.size());
        for (Seated character : seated) {
            boolean bystander = action.isBystander(character.seat.role());
            character.seat.locate(opened, !bystander);
            if (!bystander) {
                named.add(character);
            }
        }
        return named;
    }

    /** The bystanders who are asked for, and whom rules do not see yet. */
    List<Seated> involve(Involve ask) {
        World opened = requireNonNull(world);
        String identity = ask.identity();
        if (identity == null) {
            fetch(who -> Names.same(requireNonNullElse(who.place(), opened.usualPlace()), opened.getPlace()));
        } else {
            fetchMissing(List.of(identity));
        }
        return seated.stream()
                .filter(character -> character.baseline == null
                        && (identity == null
                                ? character.seat.isHere()
                                : Names.same(character.seat.identity(), identity)))
                .toList();
    }

    void fetchMissing(List<String> identities) {
        Set<String> missing = identities.stream().map(Names::key).collect(Collectors.toCollection(HashSet::new));
        seated.forEach(character -> missing.remove(Names.key(character.seat.identity())));
        if (!missing.isEmpty()) {
            fetch(who -> missing.contains(Names.key(who.identity())));
        }
    }

    private void fetch(Predicate<Bystanders.Whereabouts> wanted) {
        for (ObjectNode sheet : bystanders.take(wanted)) {
            add(Seat.BYSTANDER, sheet).seat.locate(requireNonNull(world), false);
            others.add(new Request.Other(Seat.BYSTANDER, sheet, false));
        }
    }

    List<Seated> all() {
        return seated;
    }

    Seated at(int seat) {
        return seated.get(seat);
    }

    /** Those of the request, and those who were fetched since. */
    List<Request.Other> others() {
        return others;
    }
}
