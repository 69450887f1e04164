package dev.spellcourt.facts;

import dev.spellcourt.dice.Statistic;
import dev.spellcourt.dice.Thrown;
import org.jspecify.annotations.Nullable;

/** Dice as they fell, before anything is added. Counts, the highest, the lowest and sets cover every die, kept or not. */
public final class Roll {
    private final String name;
    private final @Nullable Sheet who;
    private final @Nullable Row row;
    private final Thrown thrown;

    public Roll(String name, @Nullable Sheet who, @Nullable Row row, Thrown thrown) {
        this.name = name;
        this.who = who;
        this.row = row;
        this.thrown = thrown;
    }

    public String getName() {
        return name;
    }

    /** Whose roll it is: the actor's, unless the rule said otherwise. */
    public @Nullable Sheet getWho() {
        return who;
    }

    /** The row that the rule which asked for it had matched, if any. */
    public @Nullable Row getRow() {
        return row;
    }

    public int getValue() {
        return thrown.get(Statistic.TOTAL);
    }

    public int atLeast(int least) {
        return thrown.ask(Statistic.TOTAL, value -> Math.max(least, value));
    }

    public boolean marked(String mark) {
        return thrown.get(Statistic.mark(mark)) == 1;
    }

    public int count(int face) {
        return count(face, face);
    }

    public int count(int from, int to) {
        return thrown.get(Statistic.count(from, to));
    }

    public int getHighest() {
        return thrown.get(Statistic.HIGHEST);
    }

    public int getLowest() {
        return thrown.get(Statistic.LOWEST);
    }

    /** The most dice that show the same. */
    public int getLargestSet() {
        return thrown.get(Statistic.LARGEST_SET);
    }

    /** How many dice there are. */
    public int getSize() {
        return thrown.shown().dice().size();
    }
}
