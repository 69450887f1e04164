/** The vocabulary that every DRL file uses without importing it. It is described for designers in docs/rules.md. */
package dev.spellcourt.facts;
