package dev.spellcourt.facts;

/** The request makes no sense, in a way that its schema cannot see. The field is a path such as {@code input.path}. */
public record Invalid(String field, String reason) implements Finding {}
