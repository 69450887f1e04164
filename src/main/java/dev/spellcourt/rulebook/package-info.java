/** Turns a folder of rules into a {@link dev.spellcourt.rulebook.Rulebook}. */
package dev.spellcourt.rulebook;
