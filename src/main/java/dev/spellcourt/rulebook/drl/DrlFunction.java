package dev.spellcourt.rulebook.drl;

import dev.spellcourt.rulebook.source.Place;

/** A function, which every rule of the system may call. */
public record DrlFunction(String name, Place place, String text) {}
