package dev.spellcourt.facts;

/** The GM keeps the action from the players. The effects that it begins are hidden. */
public record InPrivate() {}
