package dev.spellcourt.facts;

/** How the action went for one of the others. */
public record OutcomeFor(Sheet who, String name) implements Finding {}
