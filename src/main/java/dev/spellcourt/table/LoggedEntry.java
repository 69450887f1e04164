package dev.spellcourt.table;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

/** An entry, and whether a later one has taken it back. */
public record LoggedEntry(@JsonUnwrapped LogEntry entry, boolean undone) {}
