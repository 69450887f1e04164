package dev.spellcourt.facts;

/** How the action went, and the words that open the summary. A resolved ruling has exactly one. */
public record Outcome(String name, String phrase) implements Finding {}
