/** Dice as data: what each face does, and the result of a throw. */
package dev.spellcourt.dice;
