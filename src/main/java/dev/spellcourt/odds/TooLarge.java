package dev.spellcourt.odds;

import dev.spellcourt.dice.Dice;

/** The odds would take more work than is allowed. */
public final class TooLarge extends Dice.Exhausted {
    private static final long serialVersionUID = 1;

    TooLarge(String why) {
        super("These odds cannot be worked out exactly: " + why + ".");
    }
}
