package dev.spellcourt.facts;

import dev.spellcourt.dice.Thrown;

/** A die as it fell, before anything is added. */
public final class Roll {
    private final String name;
    private final Thrown thrown;

    public Roll(String name, Thrown thrown) {
        this.name = name;
        this.thrown = thrown;
    }

    public String getName() {
        return name;
    }

    public int getValue() {
        return thrown.value();
    }

    public int atLeast(int least) {
        return thrown.within(least, Integer.MAX_VALUE);
    }

    public boolean marked(String mark) {
        return thrown.marked(mark);
    }
}
