package dev.spellcourt.facts;

/** A clause that is added to the summary, after the outcome. */
public record Aside(String text) implements Finding {}
