package dev.spellcourt.facts;

/** A fact that becomes part of the ruling. */
public sealed interface Finding
        permits RollModifier, Refusal, Invalid, Outcome, OutcomeFor, Tag, Value, Note, NeedsGm, Aside {}
