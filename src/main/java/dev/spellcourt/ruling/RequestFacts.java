package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.facts.Effect;
import dev.spellcourt.facts.Entry;
import dev.spellcourt.facts.Names;
import dev.spellcourt.facts.Seat;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.World;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.rulebook.Rulebook;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OneOf;
import dev.spellcourt.schema.Property;
import dev.spellcourt.schema.Struct;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The facts that a request brings, as objects that rules may change; and their conversion back to JSON. */
final class RequestFacts {
    private final Rulebook book;
    private final Action action;
    private final Request request;
    private final List<Object> facts = new ArrayList<>();
    private final List<List<Object>> sheets = new ArrayList<>();
    private final List<String> roles = new ArrayList<>();
    private final List<Object> worldParts;
    private final World world;
    private final List<Ruling.Ended> ended = new ArrayList<>();

    /** @throws BadInput if the request does not fit the declared types */
    RequestFacts(Rulebook book, Action action, Request request) {
        this.book = book;
        this.action = action;
        this.request = request;
        worldParts = BadInput.at("world", () -> book.world().read(request.world()));
        world = (World) worldParts.get(0);
        world.open(book.timescale());
        facts.addAll(worldParts);
        facts.addAll(BadInput.at("options", () -> book.options().read(request.options())));
        addInput(action.input(), request.input());
        addCharacter(Seat.ACTOR, BadInput.at("actor", () -> book.sheet().read(request.actor())));
        addOthers(request.others());
        expire();
        facts.addAll(world.marks());
        sheets.forEach(sheet -> facts.addAll(seatOf(sheet).effects()));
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

    private void addOthers(List<Request.Other> others) {
        for (Request.Other other : others) {
            if (action.roles().isEmpty()) {
                throw new BadInput("others", "must be empty: nobody else has a part in " + action.name());
            }
            try {
                String role = BadInput.at("as", () -> new OneOf(action.roles()).read(TextNode.valueOf(other.as())));
                addCharacter(role, BadInput.at("sheet", () -> book.sheet().read(other.sheet())));
            } catch (BadInput e) {
                throw e.under(sheets.size() - 1).under("others");
            }
        }
    }

    private void addCharacter(String role, List<Object> sheet) {
        List<Sheet> declared = new ArrayList<>(sheet.size());
        sheet.subList(1, sheet.size()).forEach(part -> declared.add((Sheet) part));
        seatOf(sheet).take(sheets.size(), role, declared);
        sheets.add(sheet);
        roles.add(role);
        facts.addAll(declared);
    }

    private static Seat seatOf(List<Object> sheet) {
        return (Seat) sheet.get(0);
    }

    Rulebook book() {
        return book;
    }

    List<Object> all() {
        return facts;
    }

    void start(Effect effect) {
        effect.begin(world);
        holderOf(effect).add(effect);
    }

    void end(Effect effect) {
        if (holderOf(effect).remove(effect) && !effect.isFresh()) {
            noteEnded(effect);
        }
    }

    private List<Effect> holderOf(Effect effect) {
        Sheet bearer = effect.getBearer();
        return bearer == null ? world.marks() : bearer.getSeat().effects();
    }

    /** Ends every effect whose time is up. */
    void expire() {
        expire(world.marks());
        sheets.forEach(sheet -> expire(seatOf(sheet).effects()));
    }

    private void expire(List<Effect> effects) {
        for (Iterator<Effect> each = effects.iterator(); each.hasNext(); ) {
            Effect effect = each.next();
            if (effect.isOverAt(world.getTime())) {
                noteEnded(effect);
                each.remove();
            }
        }
    }

    private void noteEnded(Effect effect) {
        Sheet bearer = effect.getBearer();
        ended.add(
                bearer == null
                        ? new Ruling.Ended(null, requireNonNullElse(effect.getPlace(), ""), effect.getName())
                        : new Ruling.Ended(bearer.getNumber(), bearer.getName(), effect.getName()));
    }

    List<Ruling.Ended> ended() {
        return ended;
    }

    /** Null in a game that declares no sheet. */
    @Nullable
    Sheet character(int seat) {
        return sheets.get(seat).size() > 1 ? (Sheet) sheets.get(seat).get(1) : null;
    }

    /** With the seat's number, if another character has the same name. */
    String nameOf(int seat) {
        String name = seatOf(sheets.get(seat)).label();
        boolean shared = seat > 0
                && sheets.stream()
                                .filter(sheet -> Names.same(seatOf(sheet).label(), name))
                                .count()
                        > 1;
        return shared ? name + " (no. " + seat + ")" : name;
    }

    /** The roles of everyone, the actor first. */
    List<String> roles() {
        return roles;
    }

    ObjectNode sheet(int seat) {
        ObjectNode sheet =
                toJson(book.sheet(), sheets.get(seat), () -> seat == 0 ? "actor" : "others[" + (seat - 1) + "].sheet");
        return book.sheet()
                .withoutSecretDefaults(
                        sheet,
                        seat == 0
                                ? request.actor()
                                : request.others().get(seat - 1).sheet());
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
