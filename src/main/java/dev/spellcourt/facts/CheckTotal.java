package dev.spellcourt.facts;

import dev.spellcourt.dice.Statistic;
import dev.spellcourt.dice.Thrown;
import org.jspecify.annotations.Nullable;

/** A roll and its {@link Term}s, added up, with the number that it is rolled against. */
public abstract sealed class CheckTotal permits Check, CheckOf {
    private final Parts parts;

    /**
     * @param under whether the total must stay at or under the number
     * @param opponent the other roll's dice, which add to the number, if it is an opposed check
     */
    public record Parts(
            Thrown dice,
            int added,
            int against,
            boolean under,
            @Nullable Thrown opponent) {
        public int shownTotal() {
            return dice.shown().total() + added;
        }

        public int shownAgainst() {
            return against + (opponent == null ? 0 : opponent.shown().total());
        }
    }

    CheckTotal(Parts parts) {
        this.parts = parts;
    }

    /** For the ruling to show. Rules cannot call this. */
    public Parts parts() {
        return parts;
    }

    public int getTotal() {
        return parts.dice().get(Statistic.TOTAL) + parts.added();
    }

    public int getAgainst() {
        return parts.against()
                + (parts.opponent() == null ? 0 : parts.opponent().get(Statistic.TOTAL));
    }

    /** By how much it succeeded; below 0 if it failed. */
    public int getMargin() {
        return (parts.under() ? -1 : 1) * (getTotal() - getAgainst());
    }

    /** Whether the total is at least this. */
    public boolean reaches(int number) {
        return parts.dice().totalIs(value -> (long) value + parts.added() >= number);
    }

    /** Whether the check succeeds. A tie does. */
    public boolean isReached() {
        return parts.under() ? !reaches(getAgainst() + 1) : reaches(getAgainst());
    }

    public boolean isTied() {
        int against = getAgainst();
        return parts.dice().totalIs(value -> value + parts.added() == against);
    }
}
