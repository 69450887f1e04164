package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/**
 * Asks for a {@link Roll}. The roll named {@code check} is then added up into the {@link Check}.
 *
 * @param who null for the actor
 * @param opposed the name of the roll that it is rolled against, which is the opponent's
 */
public record RollDie(
        String name,
        String die,
        @Nullable Sheet who,
        @Nullable String opposed,
        @Nullable Sheet opponent) implements Ask {
    public static final String CHECK = "check";

    public RollDie(String name, String die) {
        this(name, die, null, null, null);
    }

    public RollDie by(Sheet character) {
        return new RollDie(name, die, character, opposed, opponent);
    }

    /** Against the actor's roll of that name. */
    public RollDie versus(String roll) {
        return new RollDie(name, die, who, roll, null);
    }

    public RollDie versus(String roll, Sheet character) {
        return new RollDie(name, die, who, roll, character);
    }
}
