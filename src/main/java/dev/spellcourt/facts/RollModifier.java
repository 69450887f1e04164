package dev.spellcourt.facts;

import org.jspecify.annotations.Nullable;

/** A finding that bears on the rolls of one name. */
public sealed interface RollModifier extends Finding permits Term, Advantage, Disadvantage {
    /** Of the roll or the chart. */
    String name();

    /** Null if it holds for whoever rolls. */
    @Nullable
    Sheet who();
}
