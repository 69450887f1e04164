/** The text of a system's files, and faults that point into it. */
package dev.spellcourt.rulebook.source;
