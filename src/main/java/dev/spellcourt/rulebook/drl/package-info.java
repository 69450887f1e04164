/** Reads DRL into an outline of its rules and types, without compiling or running any of it. */
package dev.spellcourt.rulebook.drl;
