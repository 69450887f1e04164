/** Keeps rules from doing anything but rule: what they may call, and how much they may work. */
package dev.spellcourt.rulebook.guard;
