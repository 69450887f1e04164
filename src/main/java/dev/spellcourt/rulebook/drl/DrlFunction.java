package dev.spellcourt.rulebook.drl;

import dev.spellcourt.rulebook.source.SourceLine;

/** A function, which every rule of the system may call. */
public record DrlFunction(String name, SourceLine place, String text) {}
