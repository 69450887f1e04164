package dev.spellcourt.facts;

/** Something that the GM should know or decide. */
public record Note(String text) implements Finding {}
