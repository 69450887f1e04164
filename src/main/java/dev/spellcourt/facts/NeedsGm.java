package dev.spellcourt.facts;

/** A player's action waits for the GM's approval. In any other request this is only a note. */
public record NeedsGm(String reason) implements Finding {}
