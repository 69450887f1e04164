package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.facts.Effect;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Starts and ends the effects of one ruling, and tells of both. */
final class Effects {
    private final World world;
    private final Characters characters;
    private final boolean hidden;
    private final List<Ruling.EffectOn> ended = new ArrayList<>(0);
    private final List<Effect> started = new ArrayList<>(0);

    /** Those that have ended while the other side of their tie may not have. */
    private final Deque<Effect> untied = new ArrayDeque<>(0);

    /** @param hidden whether new effects are kept from the players */
    Effects(World world, Characters characters, boolean hidden) {
        this.world = world;
        this.characters = characters;
        this.hidden = hidden;
    }

    void start(Effect effect) {
        effect.begin(world);
        effect.setHidden(hidden || effect.isHidden());
        holderOf(effect).add(effect);
        started.add(effect);
    }

    void end(Effect effect) {
        if (holderOf(effect).remove(effect)) {
            noteEnded(effect);
            if (!effect.partners().isEmpty()) {
                untied.add(effect);
            }
        }
    }

    private List<Effect> holderOf(Effect effect) {
        Sheet bearer = effect.getBearer();
        return bearer == null ? world.marks() : bearer.getSeat().effects();
    }

    /** Once the rules are done: ends what was tied to an ended effect, and what has run out. */
    void settle() {
        while (!untied.isEmpty()) {
            Effect over = untied.remove();
            characters.fetchMissing(over.partners());
            characters.all().stream()
                    .flatMap(character -> character.seat.effects().stream())
                    .filter(effect -> effect.isOtherSideOf(over))
                    .toList()
                    .forEach(effect -> {
                        if (!effect.outlives(over) && holderOf(effect).remove(effect)) {
                            noteEnded(effect);
                        }
                    });
        }
        expire();
    }

    /** Ends every effect whose time is up. */
    void expire() {
        expire(world.marks());
        characters.all().forEach(character -> expire(character.seat.effects()));
    }

    void expire(List<Effect> effects) {
        for (Iterator<Effect> each = effects.iterator(); each.hasNext(); ) {
            Effect effect = each.next();
            if (effect.isOverAt(world.getTime())) {
                noteEnded(effect);
                each.remove();
            }
        }
    }

    /** What a ruling begins and cancels is told as neither begun nor ended. */
    private void noteEnded(Effect effect) {
        if (!started.remove(effect) || effect.isOverAt(world.getTime())) {
            ended.add(told(effect));
        }
    }

    private static Ruling.EffectOn told(Effect effect) {
        Sheet bearer = effect.getBearer();
        return new Ruling.EffectOn(
                bearer == null ? null : bearer.getNumber(),
                bearer == null ? requireNonNullElse(effect.getPlace(), "") : bearer.getName(),
                effect.getName(),
                effect.isSource() && !effect.getKind().isEmpty() ? effect.getKind() : null,
                effect.isHidden() ? true : null);
    }

    List<Ruling.EffectOn> began() {
        return started.isEmpty()
                ? List.of()
                : started.stream()
                        .map(Effects::told)
                        .sorted(Comparator.comparing(
                                Ruling.EffectOn::seat, Comparator.nullsLast(Comparator.naturalOrder())))
                        .toList();
    }

    List<Ruling.EffectOn> ended() {
        return ended;
    }
}
