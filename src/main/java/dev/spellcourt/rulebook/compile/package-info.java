/** Compiles DRL to classes one file at a time, so that saving a file recompiles that file alone. */
package dev.spellcourt.rulebook.compile;
