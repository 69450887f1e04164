/** The sandbox for rules: checks on their text, an allow-list for their bytecode, and limits on time and memory. */
package dev.spellcourt.rulebook.guard;
