/** Tables: the characters, clock, log and house rules of a group, and who may see and do what. */
package dev.spellcourt.table;
