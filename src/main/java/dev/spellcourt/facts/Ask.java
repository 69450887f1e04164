package dev.spellcourt.facts;

/** A fact that the engine answers with another, once no rule of the phase is left to fire. */
public sealed interface Ask permits RollDie, RollOnChart, ReadChart, Step, Question, Involve {}
