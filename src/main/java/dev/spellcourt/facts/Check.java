package dev.spellcourt.facts;

import dev.spellcourt.dice.Thrown;

/** The roll named {@code check} and every {@link Term}, added up. */
public final class Check {
    private final Thrown die;
    private final int added;
    private final int against;

    public Check(Thrown die, int added, int against) {
        this.die = die;
        this.added = added;
        this.against = against;
    }

    public int getTotal() {
        return die.value() + added;
    }

    public int getAgainst() {
        return against;
    }

    /** Whether the total is at least this. Odds are quicker to work out than if a rule compares the total itself. */
    public boolean reaches(int number) {
        return die.reaches((long) number - added);
    }

    public boolean isReached() {
        return reaches(against);
    }

    public boolean isTied() {
        return isReached() && !die.reaches(against + 1L - added);
    }

    /** The total for the ruling to show. Rules cannot call this. */
    public int shown() {
        return die.shown() + added;
    }
}
