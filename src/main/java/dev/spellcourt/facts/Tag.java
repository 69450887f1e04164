package dev.spellcourt.facts;

/** A word that programs can test for, such as {@code critical}. */
public record Tag(String name) implements Finding {}
