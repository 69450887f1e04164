/** Exact odds, found by ruling on every result of the dice. */
package dev.spellcourt.odds;
