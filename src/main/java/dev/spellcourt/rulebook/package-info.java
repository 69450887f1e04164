/** Turns a folder of rules into a {@link dev.spellcourt.rulebook.Rulebook}, and keeps it current. */
package dev.spellcourt.rulebook;
