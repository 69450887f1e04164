package dev.spellcourt.facts;

/** What was chosen for a {@link Question}. */
public record Answer(String name, String value) {}
