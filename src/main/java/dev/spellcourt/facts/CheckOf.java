package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/** The check of any other roll that has terms or an opponent. It is a type of its own, so that rules about {@link Check} ignore it. */
public final class CheckOf extends CheckTotal {
    private final String name;
    private final @Nullable Sheet who;

    public CheckOf(String name, @Nullable Sheet who, Parts parts) {
        super(parts);
        this.name = name;
        this.who = who;
    }

    public String getName() {
        return name;
    }

    public @Nullable Sheet getWho() {
        return who;
    }
}
