package dev.spellcourt.facts;

/** The rules forbid the action. The ruling ends with this phase and changes nothing. */
public record Refusal(String reason) implements Finding {}
