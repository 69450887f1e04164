/** Keys, permissions and views: who may do what, and the one way out to a player. */
package dev.spellcourt.table.access;
