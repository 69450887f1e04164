/** The pure function: rules, world, sheets, input, choices and dice in; a ruling out. */
package dev.spellcourt.ruling;
