package dev.spellcourt.ruling;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.spellcourt.facts.ByPlayer;
import dev.spellcourt.facts.Effect;
import dev.spellcourt.facts.Entry;
import dev.spellcourt.facts.InPrivate;
import dev.spellcourt.facts.Involve;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.World;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The facts that a request brings, as objects that rules may change; and their conversion back to JSON. */
final class RequestFacts {
    private final Rulebook book;
    private final Action action;
    private final Request request;
    private final List<Object> facts = new ArrayList<>();
    private final List<Object> worldParts;
    private final Baseline worldBaseline;
    private final Characters characters;
    private final Effects effects;

    /** The baselines of those on whom {@code prepare} has yet to run. */
    private final List<Baseline> unprepared = new ArrayList<>(2);

    /** @throws BadInput if the request does not fit the declared types */
    RequestFacts(Rulebook book, Action action, Request request, Bystanders bystanders) {
        this.book = book;
        this.action = action;
        this.request = request;
        worldParts = BadInput.at("world", () -> book.world().read(request.world()));
        facts.addAll(worldParts);
        facts.addAll(BadInput.at("options", () -> book.options().read(request.options())));
        // The GM may turn an action down before giving its inputs.
        if (!Approval.isDenied(request)) {
            addInput(action.input(), request.input());
        }
        characters = new Characters(book, action, request, bystanders);
        Request.Circumstances circumstances = request.circumstances();
        World world = (World) worldParts.get(0);
        world.open(
                book.timescale(),
                book::lookUp,
                circumstances.place() != null
                        ? circumstances.place()
                        : characters.at(0).seat.ownPlace());
        worldBaseline = new Baseline(book.world(), worldParts, request.world());
        unprepared.add(worldBaseline);
        effects = new Effects(world, characters, circumstances.hidden());
        List<Characters.Seated> named = characters.enter(world);
        effects.expire(world.marks());
        addCharacters(named, world.marks(), facts);
        if (circumstances.byPlayer()) {
            facts.add(new ByPlayer(Approval.isGiven(request)));
        }
        if (circumstances.hidden()) {
            facts.add(new InPrivate());
        }
    }

    private void addInput(Struct input, JsonNode json) {
        List<Object> parts = BadInput.at("input", () -> input.read(json));
        facts.addAll(parts);
        for (int i = 0; i < parts.size(); i++) {
            for (Property property : input.parts().get(i).properties()) {
                if (property.valueIn(parts.get(i)) instanceof Entry entry) {
                    facts.addAll(entry.namesakes());
                }
            }
        }
    }

    private void addCharacters(List<Characters.Seated> joining, List<Effect> marks, List<Object> into) {
        for (Characters.Seated character : joining) {
            character.baseline = new Baseline(book.sheet(), character.parts, character.given);
            unprepared.add(character.baseline);
            effects.expire(character.seat.effects());
            into.addAll(character.parts.subList(1, character.parts.size()));
        }
        into.addAll(marks);
        joining.forEach(character -> into.addAll(character.seat.effects()));
    }

    /** Adds the sheets and the effects of the bystanders who are asked for. */
    void involve(Involve ask, List<Object> answers) {
        addCharacters(characters.involve(ask), List.of(), answers);
    }

    void prepared() {
        unprepared.forEach(Baseline::prepared);
        unprepared.clear();
    }

    /** As the request brought them, with whoever has been fetched since. */
    RequestFacts unchanged() {
        RequestFacts again = new RequestFacts(book, action, request.withOthers(characters.others()), Bystanders.NONE);
        again.effects.expire();
        return again;
    }

    Rulebook book() {
        return book;
    }

    List<Object> all() {
        return facts;
    }

    Effects effects() {
        return effects;
    }

    /** How many characters there are. */
    int size() {
        return characters.all().size();
    }

    String roleOf(int seat) {
        return characters.at(seat).seat.role();
    }

    /** Null in a game that declares no sheet. */
    @Nullable
    Sheet character(int seat) {
        List<Object> parts = characters.at(seat).parts;
        return parts.size() > 1 ? (Sheet) parts.get(1) : null;
    }

    /** With the seat's number, if another character has the same name. */
    String nameOf(int seat) {
        String name = characters.at(seat).seat.label();
        boolean shared = seat > 0
                && characters.all().stream()
                        .filter(other -> !action.isBystander(other.seat.role()) && other.seat.number() != seat)
                        .anyMatch(other -> Names.same(other.seat.label(), name));
        return shared ? name + " (no. " + seat + ")" : name;
    }

    /** Call once the sheets have been written, which finds a value that is unfit to keep. */
    List<Ruling.Changed> changes() {
        List<Ruling.Changed> changes = new ArrayList<>(2);
        for (Characters.Seated character : characters.all()) {
            if (character.baseline != null) {
                character.baseline.addChanges(changes, character.seat.number(), character.seat.label());
            }
        }
        worldBaseline.addChanges(changes, null, "the world");
        return changes;
    }

    ObjectNode sheet(int seat) {
        Characters.Seated character = characters.at(seat);
        ObjectNode sheet =
                toJson(book.sheet(), character.parts, () -> seat == 0 ? "actor" : "others[" + (seat - 1) + "].sheet");
        return book.sheet().withoutSecretDefaults(sheet, character.given);
    }

    ObjectNode world() {
        return book.world().withoutSecretDefaults(toJson(book.world(), worldParts, () -> "world"), request.world());
    }

    /** What a ruling returns must be fit to send again, so a value that it would push past a limit is refused. */
    private ObjectNode toJson(Struct shape, List<Object> parts, Supplier<String> path) {
        try {
            return shape.write(parts);
        } catch (BadInput e) {
            throw new BadInput(
                    e.under(path.get()).field(), "would pass its limit through this action: it " + e.reason());
        } catch (Property.Unwritable e) {
            throw new RuleFailure(action.place()
                    .fault(
                            "A rule for \"%s\" left %s unfit to keep: %s."
                                    .formatted(action.name(), path.get(), e.getMessage()),
                            "Look at the rules that set this field, or add to it."));
        }
    }
}
