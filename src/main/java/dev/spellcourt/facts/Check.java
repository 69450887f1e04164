package dev.spellcourt.facts;

/** The action's own check: the roll named {@code check}. */
public final class Check extends CheckTotal {
    public Check(Parts parts) {
        super(parts);
    }
}
