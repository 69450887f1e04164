/** Appending to a table's log and reading it, and the rulings that wait in it. */
package dev.spellcourt.table.log;
