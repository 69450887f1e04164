package dev.spellcourt.facts;

/** Asks for a {@link Roll}. The roll named {@code check} is then added up into the {@link Check}. */
public record RollDie(String name, String die) implements Ask {
    public static final String CHECK = "check";
}
