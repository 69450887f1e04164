/** The rules that a table plays under, their versions, and sheets as those rules read them. */
package dev.spellcourt.table.rules;
