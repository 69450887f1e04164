/** The files of a system that are spreadsheets: charts, lists, dice and units of time. */
package dev.spellcourt.rulebook.data;
