/** What changes a table: actions, edits of sheets, choices and undo. */
package dev.spellcourt.table.play;
