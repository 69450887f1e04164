/** A whole table as one file. */
package dev.spellcourt.table.transfer;
