package dev.spellcourt.ruling;

import static java.util.Objects.requireNonNull;

import dev.spellcourt.dice.Dice;
import dev.spellcourt.dice.Notation;
import dev.spellcourt.dice.Thrown;
import dev.spellcourt.facts.Sheet;
import dev.spellcourt.facts.Term;
import dev.spellcourt.rulebook.drl.DrlRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One roll of a ruling, through all the times that it is thrown. */
final class ThrownRoll {
    private final String name;
    private final String facesName;
    private final int seat;
    private final List<Thrown> earlier = new ArrayList<>();
    private @Nullable Thrown current;
    private @Nullable Notation dice;
    private @Nullable String twice;

    /** @param facesName what its faces go under: the name, or for a second roll of that name {@code name-2} */
    ThrownRoll(String name, String facesName, int seat) {
        this.name = name;
        this.facesName = facesName;
        this.seat = seat;
    }

    String name() {
        return name;
    }

    String facesName() {
        return facesName;
    }

    int seat() {
        return seat;
    }

    Thrown result() {
        return requireNonNull(current);
    }

    /** Whether a modifier or a reroll with this name and owner is for this roll. */
    boolean isMeantBy(String rollName, @Nullable Sheet who) {
        return name.equals(rollName) && (who == null || who.getNumber() == seat);
    }

    /** Throws the dice, unless the same ones already lie there. Gives what is missing, if anything. */
    Dice.@Nullable FacesNeeded land(Notation wanted, @Nullable String whyTwice, Dice source) {
        twice = whyTwice;
        if (current != null && wanted.equals(dice)) {
            return null;
        }
        pickUp();
        dice = wanted;
        Dice.Attempt attempt = source.roll(new Dice.Wanted(facesName, earlier.size(), wanted, seat));
        if (attempt instanceof Dice.Landed landed) {
            current = landed.result();
            return null;
        }
        return (Dice.FacesNeeded) attempt;
    }

    void pickUp() {
        if (current != null) {
            earlier.add(current);
            current = null;
        }
    }

    /** The dice as an addend of a check or a draw. */
    Ruling.Addend addend(DrlRule askedBy) {
        String all = rethrow()
                .map(again -> " with %s: %s".formatted(again.why(), StringUtils.join(again.totals(), ", ")))
                .orElse("");
        return new Ruling.Addend(
                Term.ROLL, result().shown().total(), requireNonNull(dice).text() + all, askedBy.name());
    }

    Optional<Ruling.Rethrow> rethrow() {

        if (current == null || (twice == null && earlier.isEmpty())) {
            return Optional.empty();
        }
        String why = twice == null ? "reroll" : twice + (earlier.isEmpty() ? "" : " and reroll");
        List<Integer> totals = Stream.concat(earlier.stream(), Stream.of(current))
                .flatMap(thrown -> thrown.shown().totals().stream())
                .toList();
        return Optional.of(
                new Ruling.Rethrow(facesName, seat, why, totals, current.shown().total()));
    }
}
