/** Reads charts and lists in the formats that people have. Each reader gives a table of cells, and all else is shared. */
package dev.spellcourt.authoring.imports;
